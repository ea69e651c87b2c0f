//! Parts of the [`Situation`], each in a signal that is written only when its value differs.
//!
//! A memo would hold the same value, but it wakes its readers on every move, to ask it.

use leptos::prelude::*;

use super::situation::Situation;

/// Brings one signal up to date, and says whether it is still alive.
type Selector = Box<dyn Fn(Situation) -> bool + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Selectors(StoredValue<Vec<Selector>>);

impl Selectors {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    /// The signal lasts as long as the calling component.
    pub fn add<T: PartialEq + Send + Sync + 'static>(
        self,
        now: Situation,
        select: impl Fn(Situation) -> T + Send + Sync + 'static,
    ) -> ReadSignal<T> {
        let (value, set_value) = signal(select(now));
        let selector = move |now: Situation| replace(set_value, select(now));
        self.0.write_value().push(Box::new(selector));
        value
    }

    pub fn update(self, now: Situation) {
        self.0.write_value().retain(|selector| selector(now));
    }
}

fn replace<T: PartialEq + Send + Sync + 'static>(signal: WriteSignal<T>, next: T) -> bool {
    let replace = |value: &mut T| (std::mem::replace(value, next) != *value, ());
    signal.try_maybe_update(replace).is_some()
}
