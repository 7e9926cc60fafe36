//! Reads a seed as people give it: a whole number, or a student number such as `B11902042`.

use super::text;
use crate::sim::{hash::Hash, seed::Seed};

/// The largest whole number that TOML holds.
const LARGEST: u64 = i64::MAX as u64;
const MOST_CHARACTERS: usize = 40;

impl Seed {
    /// For a file's name, which cannot hold `/`, and whose parts lie between `_`.
    pub(crate) fn to_name(&self) -> String {
        self.typed.replace('/', "+").replace('_', "~")
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        name.replace('+', "/").replace('~', "_").parse().ok()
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
