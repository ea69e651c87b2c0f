use leptos::{html, prelude::*};

use crate::{
    GameState,
    browser::{focus, sharing},
    components::controls::Button,
    state::online,
    text::t,
};

/// A room's link, to copy, share or scan.
#[component]
pub fn InvitePanel() -> impl IntoView {
    let state = GameState::from_context();

    // On a phone the panel is below the board, so go to it for the invite and come back to play.
    let panel = NodeRef::<html::Div>::new();
    let awaits_guest = Memo::new(move |_| state.with(|now| now.awaits_guest()));
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            focus::visit(&panel, awaits_guest.get());
        }
    });

    view! {
        <div class="panel size-panel" node_ref=panel>
            <label for="invite">{t!(invite.link)}</label>
            <input id="invite" type="text" readonly prop:value=move || online::invite_link(state) />
            <div class="invite-actions">
                <Button label=t!(invite.copy) on_press=move || online::copy_invite(state) />
                <Show when=sharing::can_share>
                    <Button
                        label=t!(invite.share)
                        on_press=move || sharing::share(&online::invite_link(state))
                    />
                </Show>
            </div>
            <svg class="qr" role="img" aria-label=t!(invite.qr_code) viewBox="0 0 1 1">
                <path d=move || online::qr_code(state) />
            </svg>
            <p class="tip">{t!(invite.privacy)}</p>
        </div>
    }
}
