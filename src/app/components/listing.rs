use leptos::{html, prelude::*};

use super::{masthead::Masthead, notice_line::Messages};
use crate::{GameState, browser::on_mutation, state::navigation};

/// A screen that is a list. Back returns to it where it was left.
#[component]
pub fn Listing(title: &'static str, children: Children) -> impl IntoView {
    let list = NodeRef::<html::Main>::new();
    let spot = StoredValue::new(navigation::spot(GameState::from_context()));
    let restore = move || {
        spot.try_update_value(|spot| spot.take_if(|spot| spot.restore().is_some()));
    };
    // Its rows may come later than it does.
    list.on_load(move |list| {
        restore();
        on_mutation(&list, move |_| restore());
    });

    view! {
        <div class="screen listing">
            <Masthead title />
            <Messages />
            <main class="stack" node_ref=list>
                {children()}
            </main>
        </div>
    }
}
