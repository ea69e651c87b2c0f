//! The language that messages are given in. English is built in, and stands in for whatever
//! another catalogue lacks.

use std::cell::{Cell, RefCell};

use serde_json::Value;
use web_sys::js_sys::{Array, Intl::PluralRules, Object};

thread_local! {
    static CURRENT: Cell<Catalogue> = const { Cell::new(Catalogue::ENGLISH) };
    /// The current language's, once a message has needed them. They are slow to make.
    static PLURAL_RULES: RefCell<Option<PluralRules>> = const { RefCell::new(None) };
}

/// A language that has a file in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Self = Self {
        tag: "en",
        name: "English",
    };

    pub fn with_tag(tag: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.tag == tag)
    }

    pub fn current() -> Self {
        CURRENT.get().language
    }
}

#[derive(Clone, Copy)]
pub struct Catalogue {
    language: Language,
    groups: &'static Value,
}

impl Catalogue {
    pub const ENGLISH: Self = Self {
        language: Language::ENGLISH,
        groups: &Value::Null,
    };

    /// It is never freed, so that a message can be a `&'static str` in any language.
    pub fn parse(language: Language, json: &str) -> Option<Self> {
        let groups: Value = serde_json::from_str(json).ok()?;
        let is_ours = groups["language"]["name"].is_string();
        is_ours.then(|| Self {
            language,
            groups: Box::leak(Box::new(groups)),
        })
    }

    /// Messages come from this one from now on. Views that hold older ones must be built again.
    pub fn install(self) {
        CURRENT.set(self);
        PLURAL_RULES.take();
    }
}

pub(super) fn message(group: &str, key: &str, english: &'static str) -> &'static str {
    CURRENT.get().groups[group][key].as_str().unwrap_or(english)
}

/// A message with a count. Each language decides whether it needs more than one form.
pub(super) fn plural(group: &str, key: &str, count: u32, english: &'static str) -> &'static str {
    let Catalogue { language, groups } = CURRENT.get();
    let forms = &groups[group][key];
    if !forms.is_object() {
        return forms.as_str().unwrap_or(english);
    }
    let make_rules = || PluralRules::new(&Array::of1(&language.tag.into()), &Object::new());
    let category = PLURAL_RULES.with_borrow_mut(|rules| {
        String::from(rules.get_or_insert_with(make_rules).select(count.into()))
    });
    forms[category]
        .as_str()
        .or(forms["other"].as_str())
        .unwrap_or(english)
}
