//! The choices that open over a screen, one for each [`Sheet`].

mod backup;
mod join;
mod language;
mod settings;

use leptos::prelude::*;

use crate::{
    GameState,
    components::{
        BoardSizeControl, controls::Dialog, invite::InviteControl, level_choices::LevelChoices,
    },
    state::{mode::Sheet, navigation},
    text::t,
};
use join::Join;
use settings::Settings;

#[component]
pub fn Sheets() -> impl IntoView {
    let state = GameState::from_context();
    let open = move || navigation::sheet(state);

    view! {
        <For each=open key=|&sheet| sheet let(sheet)>
            <Dialog title=title(sheet) on_close=move || navigation::close_sheet(state)>
                {match sheet {
                    Sheet::Boards => BoardSizeControl().into_any(),
                    Sheet::Computer => LevelChoices().into_any(),
                    Sheet::Invite => InviteControl().into_any(),
                    Sheet::Join => Join().into_any(),
                    Sheet::Settings => Settings().into_any(),
                }}
            </Dialog>
        </For>
    }
}

fn title(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Boards => t!(size.choose),
        Sheet::Computer => t!(navigation.play_computer),
        Sheet::Invite => t!(invite.title),
        Sheet::Join => t!(join.title),
        Sheet::Settings => t!(settings.title),
    }
}
