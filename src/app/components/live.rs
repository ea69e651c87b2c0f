//! Reactive text and attributes, each behind one type.
//!
//! Leptos compiles its update machinery once for every closure type that a view holds. Boxing the
//! closures lets them share a single copy, which keeps the download small.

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
