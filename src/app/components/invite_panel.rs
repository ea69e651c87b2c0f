use leptos::{html, prelude::*};

use super::controls::Button;
use crate::{GameState, address, focus, live};

/// A room's link, to copy, share or scan.
#[component]
pub fn InvitePanel() -> impl IntoView {
    let state = GameState::from_context();
    let is_shown = move || state.is_online() && !state.is_joining() && !state.is_reviewing();

    // On a phone the panel is below the board, so go to it for the invite and come back to play.
    let panel = NodeRef::<html::Div>::new();
    let awaits_guest = Memo::new(move |_| state.awaits_guest());
    live::effect(move || {
        let is_waiting = awaits_guest.get();
        if let Some(panel) = panel.get_untracked() {
            request_animation_frame(move || focus::visit(&panel, is_waiting));
        }
    });

    view! {
        <div class="panel size-panel" node_ref=panel hidden=live::hidden_unless(is_shown)>
            <label for="invite">"Invite link"</label>
            <input
                id="invite"
                type="text" readonly
                prop:value=live::text(move || state.invite_link())
            />
            <div class="invite-actions">
                <Button label="Copy invite" on_press=move || state.copy_invite() />
                <Button
                    label="Share"
                    shown=address::can_share
                    on_press=move || address::share(&state.invite_link())
                />
            </div>
            <svg class="qr" role="img" aria-label="QR code of the invite link" viewBox="0 0 1 1">
                <path d=live::text(move || state.invite_qr_code()) />
            </svg>
            <p class="tip">
                "Moves travel encrypted through relays, "
                "which see your IP address and may keep the scrambled data."
            </p>
        </div>
    }
}
