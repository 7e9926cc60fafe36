//! A game's fields by name, as its `#[derive(Serialize)]` lists them.

use super::hash::Hash;
use serde_json::Value;
use std::collections::BTreeMap;

/// Each number, text and flag under its path, such as `ball.position[0]`. Whatever is zero, false or `None` is left
/// out, so a new field changes nothing until it is used.
pub struct Fields(BTreeMap<String, Value>);

impl Fields {
    pub fn of(game: &impl serde::Serialize) -> Self {
        let tree = serde_json::to_value(game).unwrap_or_else(|error| error.to_string().into());
        let mut fields = Self(BTreeMap::new());
        fields.add(String::new(), tree);
        fields
    }

    /// Why the fields could not be listed, if they could not. Then they all count as one that never changes.
    pub fn problem(&self) -> Option<&str> {
        self.0.get("")?.as_str()
    }

    fn add(&mut self, path: String, value: Value) {
        match value {
            Value::Object(parts) => {
                let dot = if path.is_empty() { "" } else { "." };
                parts.into_iter().for_each(|(name, part)| self.add(format!("{path}{dot}{name}"), part));
            }
            Value::Array(items) => {
                items.into_iter().enumerate().for_each(|(index, item)| self.add(format!("{path}[{index}]"), item));
            }
            _ if value.is_null() || value == false || value == 0.0 || value == "" => {}
            _ => drop(self.0.insert(path, value)),
        }
    }

    pub fn hash(&self) -> Hash {
        let mut hash = Hash::default();
        for (path, value) in &self.0 {
            hash.add_text(path);
            // By its bits, because the way in which a library writes a number may change.
            match value.as_f64().filter(|_| value.is_f64()) {
                Some(number) => hash.add(number.to_bits()),
                None => hash.add_text(&value.to_string()),
            }
        }
        hash
    }

    /// The paths at which the two have different values.
    pub fn differences<'a>(&'a self, other: &'a Fields) -> impl Iterator<Item = &'a String> {
        let changed = self.0.keys().filter(|&path| self.0.get(path) != other.0.get(path));
        changed.chain(other.0.keys().filter(|&path| !self.0.contains_key(path)))
    }
}
