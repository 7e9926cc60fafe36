//! A seed as people give it: a whole number, or a student number such as `B11902042`.

use super::hash::Hash;
use super::text;

/// The largest whole number that TOML holds.
const LARGEST: u64 = i64::MAX as u64;
const MOST_CHARACTERS: usize = 40;

/// Two are the same if they give the same game, however they were typed.
#[derive(Clone, Debug)]
pub struct Seed {
    /// What the random numbers start from.
    pub number: u64,
    typed: String,
}

impl Seed {
    /// Whether the number alone says how it was typed.
    pub fn is_plain(&self) -> bool {
        self.typed == self.number.to_string()
    }

    /// For a file's name, which cannot hold `/`, and whose parts lie between `_`.
    pub fn to_name(&self) -> String {
        self.typed.replace('/', "+").replace('_', "~")
    }

    pub fn from_name(name: &str) -> Option<Self> {
        name.replace('+', "/").replace('~', "_").parse().ok()
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { number, typed: number.to_string() }
    }
}

impl std::str::FromStr for Seed {
    type Err = String;

    /// It needs a digit, so that a student who types their name hears of it at once.
    fn from_str(typed: &str) -> Result<Self, String> {
        let plain = text::plain(typed);
        let typed = plain.trim().trim_start_matches('+');
        // Some spreadsheets add `.0` to a whole number.
        let typed = typed.strip_suffix(".0").filter(|whole| whole.parse::<u64>().is_ok()).unwrap_or(typed);
        let is_seed = typed.contains(|c: char| c.is_ascii_digit())
            && typed.starts_with(char::is_alphanumeric)
            && typed.ends_with(char::is_alphanumeric)
            && typed.chars().all(|c| c.is_alphanumeric() || "-./_".contains(c))
            && typed.chars().count() <= MOST_CHARACTERS;
        if !is_seed {
            return Err(format!(
                "write a whole number, or a student number such as B11902042, in at most {MOST_CHARACTERS} characters with no spaces"
            ));
        }
        let number = match typed.parse() {
            Ok(number @ ..=LARGEST) => number,
            _ if typed.bytes().all(|byte| byte.is_ascii_digit()) => number_for(typed.trim_start_matches('0')),
            _ => number_for(&typed.to_uppercase()),
        };
        Ok(Self { number, typed: typed.into() })
    }
}

/// Replays depend on this, so it must never change.
fn number_for(text: &str) -> u64 {
    let mut hash = Hash::default();
    hash.add_text(text);
    hash.0 & LARGEST
}

impl PartialEq for Seed {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.typed)
    }
}

impl serde::Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_plain() { serializer.serialize_u64(self.number) } else { serializer.serialize_str(&self.typed) }
    }
}
