use leptos::prelude::*;
use ttt_backup::{Plan, protocol::Restoration};
use ttt_game::{Choice, Game, Opponent};
use ttt_rules::{Score, Seat};

use crate::{
    GameState,
    browser::clock,
    components::controls::{Button, Dialog, Look, prose},
    state::backup,
    text::{dates, names, t},
};

/// Says all that a restore would replace, add and remove, and asks.
#[component]
pub fn RestoreQuestion(plan: Plan, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let state = GameState::from_context();
    let lines = state.with(|now| describe(&plan, now.local));
    let loss = (!plan.dropped.is_empty()).then(|| t!(backup.drops, dropped = plan.dropped.len()));
    let plan = StoredValue::new(plan);

    view! {
        <Dialog title=t!(backup.question) on_close>
            {lines.into_iter().map(|line| view! { <p use:prose=line /> }).collect_view()}
            {loss.map(|loss| view! { <p class="refusal">{loss}</p> })}
            <div class="row">
                <Button label=t!(button.cancel) on_press=on_close />
                <Button
                    label=t!(backup.restore)
                    look=Look::Primary
                    on_press=move || backup::restore(state, plan.get_value())
                />
            </div>
        </Dialog>
    }
}

fn describe(plan: &Plan, here: &Game) -> Vec<String> {
    let Restoration {
        rounds,
        puzzles,
        rooms,
        additions,
    } = &plan.restoration;
    let game = additions.save.game();
    let [name, other] = game.players().0.map(|player| player.name);
    let date = plan
        .date
        .map(|time| t!(backup.date, date = dates::in_full(clock::day_at(time))));
    let scores = Opponent::ALL.iter().filter_map(|&opponent| {
        let [theirs, ours] = [game, here].map(|game| game.score_against(opponent));
        (opponent == Opponent::Friend || theirs.rounds() + ours.rounds() > 0).then(|| {
            let opponent = names::opponent(opponent);
            t!(
                backup.scores,
                opponent,
                theirs = score(theirs),
                ours = score(ours)
            )
        })
    });
    let replaced = date
        .into_iter()
        .chain([t!(backup.replaces, name, other)])
        .chain(scores);
    let added = [
        t!(backup.rounds, held = rounds[0], added = rounds[1]),
        t!(backup.puzzles, held = puzzles[0], added = puzzles[1]),
        t!(backup.rooms, held = rooms[0], added = rooms[1]),
        t!(backup.merges).to_owned(),
    ];
    replaced.chain(added).collect()
}

fn score(Score { wins, draws }: Score) -> String {
    t!(
        backup.score,
        won = wins[Seat::One],
        lost = wins[Seat::Two],
        draws
    )
}
