//! JSON read as far as it goes, so that damage costs only what it touches.
//!
//! `serde_json::Value` is all or nothing, and brings a B-tree and float printing with it.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Default)]
pub(super) enum Json {
    /// Absent, unreadable, or of a kind that no save holds.
    #[default]
    Missing,
    Flag(bool),
    Count(u64),
    Text(String),
    /// An object's fields, or an array's items under empty names.
    Members(Vec<(String, Json)>),
}

impl Json {
    /// The value up to its first syntax error, and whether there was none.
    pub fn read(text: &str) -> (Self, bool) {
        let mut json = Self::Missing;
        let mut parser = serde_json::Deserializer::from_str(text);
        let whole = json.deserialize(&mut parser).is_ok() && parser.end().is_ok();
        (json, whole)
    }

    pub fn field(&self, name: &str) -> &Self {
        let found = self.members().iter().find(|(key, _)| key == name);
        found.map_or(&Self::Missing, |(_, value)| value)
    }

    pub fn pair(&self) -> Option<[&Self; 2]> {
        match self.members() {
            [(_, first), (_, second)] => Some([first, second]),
            _ => None,
        }
    }

    pub const fn flag(&self) -> Option<bool> {
        match *self {
            Self::Flag(flag) => Some(flag),
            _ => None,
        }
    }

    pub fn count<T: TryFrom<u64>>(&self) -> Option<T> {
        match *self {
            Self::Count(count) => count.try_into().ok(),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    fn members(&self) -> &[(String, Self)] {
        match self {
            Self::Members(members) => members,
            _ => &[],
        }
    }

    /// Reads members until `next` finds no more. One that an error cuts short keeps what it had.
    fn collect<E>(
        &mut self,
        mut next: impl FnMut(&mut Self, &mut Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut members = Vec::new();
        let result = loop {
            let (mut name, mut value) = (Self::Missing, Self::Missing);
            let found = next(&mut name, &mut value);
            if !matches!(found, Ok(false)) {
                members.push((name.text().unwrap_or_default().to_owned(), value));
            }
            if !matches!(found, Ok(true)) {
                break found.map(drop);
            }
        };
        *self = Self::Members(members);
        result
    }
}

impl<'de> DeserializeSeed<'de> for &mut Json {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Json {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        *self = Json::Flag(flag);
        Ok(())
    }

    fn visit_u64<E>(self, count: u64) -> Result<(), E> {
        *self = Json::Count(count);
        Ok(())
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        *self = Json::Text(text.to_owned());
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.collect(|_, value| Ok(items.next_element_seed(value)?.is_some()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.collect(|name, value| Ok(fields.next_entry_seed(name, value)?.is_some()))
    }
}
