//! Reactive text, attributes, effects and listeners, each behind one type.
//!
//! Leptos compiles its update machinery once for every closure type it is given. Boxing the
//! closures lets them share a single copy, which keeps the download small.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// A value that the view works out again whenever a signal it reads changes.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

/// Text, or an attribute that is always present.
pub fn text<T: Into<String>>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<String> {
    Box::new(move || read().into())
}

/// An attribute that is left out on `None`.
pub fn optional(
    read: impl Fn() -> Option<&'static str> + Send + Sync + 'static,
) -> Live<Option<&'static str>> {
    Box::new(read)
}

/// An attribute that is `"true"` or absent. ARIA does not accept the empty string of a `bool`.
pub fn flag(read: impl Fn() -> bool + Send + Sync + 'static) -> Live<Option<&'static str>> {
    optional(move || read().then_some("true"))
}

/// The `hidden` attribute. Hiding a view takes far less code than rebuilding it.
pub fn hidden_unless(
    is_shown: impl Fn() -> bool + Send + Sync + 'static,
) -> Live<Option<&'static str>> {
    optional(move || (!is_shown()).then_some(""))
}

/// A list of views.
pub fn list<I, V>(read: impl Fn() -> I + Send + Sync + 'static) -> Live<Vec<AnyView>>
where
    I: IntoIterator<Item = V>,
    V: IntoView + 'static,
{
    Box::new(move || read().into_iter().map(IntoAny::into_any).collect())
}

/// A side effect that runs again whenever a signal it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// Listens on the window for as long as the calling component lives.
pub fn on_window<E: JsCast>(event: &str, listen: impl Fn(E) + 'static) {
    fn add(event: &str, listen: Box<dyn Fn(web_sys::Event)>) {
        let listener = window_event_listener_untyped(event, listen);
        on_cleanup(|| listener.remove());
    }
    add(event, Box::new(move |event| listen(event.unchecked_into())));
}
