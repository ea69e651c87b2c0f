//! What lies under the tokens: the rules between the squares, their names, and lines that matter.

use leptos::prelude::*;
use ttt_engine::{Distances, Threat};
use ttt_game::Choice;
use ttt_rules::{Position, Round, Seat, Shape, Square, SquareSet};

use crate::text::advice::Tip;

/// What a board draws to explain itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// Lines that are one token short.
    pub threats: Vec<Threat>,
    /// Whether the last move is flagged. The square that is pointed at is then that player's.
    pub flags_last_move: bool,
    /// How soon each valued square ends the round.
    pub distances: Distances,
    /// The chance in percent of each square that has no proven value.
    pub estimates: Vec<(Square, u8)>,
    /// Whether values are seen as well as heard.
    pub shows_values: bool,
    /// Whether columns and rows are labelled, as they must be when words name a square.
    pub names_squares: bool,
}

impl Drawing {
    pub(crate) fn for_hint(hint: Option<Tip>) -> Self {
        Self {
            names_squares: hint.is_some(),
            threats: hint.map(|hint| hint.threats).unwrap_or_default(),
            ..Self::default()
        }
    }
}

#[component]
pub fn Underlay(
    round: Signal<Round>,
    size: ReadSignal<u8>,
    winning: ReadSignal<SquareSet>,
    drawing: Signal<Drawing>,
) -> impl IntoView {
    let threats_of = move |seat: Seat| {
        move || {
            through(
                drawing
                    .read()
                    .threats
                    .iter()
                    .filter(|threat| threat.seat == seat)
                    .map(|threat| threat.line),
            )
        }
    };
    // A nested board's row of three is plain from its covers.
    let won = move || {
        let position = (!winning.get().is_empty()).then(|| round.read().position());
        position.filter(|position| position.nest().is_none())
    };
    let winner = move || won().map(|position| position.to_move().other().key());
    let strike = move || through(won().iter().flat_map(Position::winning_lines));

    view! {
        <svg class="underlay" aria-hidden="true" viewBox=move || format!("0 0 {0} {0}", size.get())>
            <path class="rules" d=move || rules(size.get()) />
            <path class="threat" data-seat="one" d=threats_of(Seat::One) />
            <path class="threat" data-seat="two" d=threats_of(Seat::Two) />
            <path class="strike" data-seat=winner d=strike />
        </svg>
        <div class="names" aria-hidden="true" translate="no">
            {names("abcdefghi")}
        </div>
        <div class="names down" aria-hidden="true">
            {names("123456789")}
        </div>
    }
}

/// A smaller board cuts off the rest.
fn names(all: &str) -> impl IntoView + use<> {
    all.chars()
        .map(|name| view! { <span>{name}</span> })
        .collect_view()
}

/// The lines between squares or, on a nested board, between small boards, as path data with one unit to a square.
pub fn rules(size: u8) -> String {
    let end = size - 1;
    let apart = if size == Shape::ULTIMATE.size() { 3 } else { 1 };
    String::from_iter(
        (apart..size)
            .step_by(apart.into())
            .map(|at| format!("M{at} .08V{end}.92M.08 {at}H{end}.92")),
    )
}

/// The path data that moves to, or draws a line to, the middle of a square.
pub fn to_middle(command: char, square: Square) -> String {
    format!("{command}{}.5 {}.5", square.column(), square.row())
}

fn through(lines: impl Iterator<Item = SquareSet>) -> String {
    let ends = lines.filter_map(|line| line.iter().next().zip(line.iter().last()));
    String::from_iter(ends.map(|(from, to)| to_middle('M', from) + &to_middle('L', to)))
}
