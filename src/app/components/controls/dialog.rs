use leptos::{html, prelude::*};

use super::Button;
use crate::text::t;

/// A native modal dialog, which traps focus, closes on Escape and hands focus back.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: Children) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });

    view! {
        <dialog class="dialog" aria-label=title node_ref=element on:close=move |_| _ = open.try_set(false)>
            <h2>{title}</h2>
            {children()}
        </dialog>
    }
}

/// A button that asks before it acts. "Cancel" comes first, so it has the focus.
#[component]
pub fn ConfirmButton(
    label: &'static str,
    question: &'static str,
    consequence: &'static str,
    confirm_label: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let confirm = move || {
        open.set(false);
        on_confirm.run(());
    };

    view! {
        <Button label on_press=move || open.set(true) />
        <Dialog title=question open>
            <p>{consequence}</p>
            <div class="dialog-actions">
                <Button label=t!(button.cancel) on_press=move || open.set(false) />
                <Button label=confirm_label primary=true on_press=confirm />
            </div>
        </Dialog>
    }
}
