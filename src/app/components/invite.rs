use leptos::prelude::*;

use super::{
    caption::notice_text,
    controls::{Button, Look},
};
use crate::{GameState, browser::sharing, state::online, text::t};

/// A room's link, to share, copy or scan.
#[component]
pub fn InviteControl() -> impl IntoView {
    let state = GameState::from_context();

    view! {
        <div class="stack invite">
            <p>{t!(invite.about)}</p>
            <label for="invite">{t!(invite.link)}</label>
            <input id="invite" type="text" readonly prop:value=move || online::invite_link(state) />
            <div class="row">
                <Button
                    label=t!(invite.share)
                    icon="share"
                    look=Look::Primary
                    when=sharing::can_share()
                    on_press=move || sharing::share(&online::invite_link(state))
                />
                <Button label=t!(invite.copy) icon="link" on_press=move || online::copy_invite(state) />
            </div>
            // A sheet shuts the page's own live region out.
            <p class="sheet-notice" aria-live="polite" prop:textContent=move || notice_text(state).unwrap_or_default() />
            <svg class="qr" role="img" aria-label=t!(invite.qr_code) viewBox="0 0 1 1">
                <path d=move || online::qr_code(state) />
            </svg>
            <p class="tip">{t!(invite.privacy)}</p>
        </div>
    }
}
