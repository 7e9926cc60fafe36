//! TOML as people type it, and what to tell them when it is wrong.

use super::text;
use std::ops::Range;
use toml::Spanned;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

/// The TOML reader takes up to a kilobyte for each token. The game's own files have some 5,000 at most, inputs aside.
const MOST_TOKENS: usize = 100_000;

/// A file's text, with look-alike characters made plain outside its strings and comments.
pub fn read(bytes: &[u8]) -> Result<String, String> {
    let text = text::decode(bytes)?;
    Ok(if text.is_ascii() { text.into() } else { change_words(&text, text::plain) })
}

/// With its keys and bare words, such as `True`, in lower case. No byte moves, so a problem's place still holds.
pub fn in_lower_case(text: &str) -> String {
    change_words(text, str::to_ascii_lowercase)
}

fn change_words(text: &str, change: fn(&str) -> String) -> String {
    let mut changed = String::with_capacity(text.len());
    for (kind, place) in tokens(text) {
        match kind {
            TokenKind::Atom => changed += &change(&text[place]),
            _ => changed += &text[place],
        }
    }
    changed
}

/// Each word, string, sign or gap, with its place. They take no memory, however many there are.
pub fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    toml_parser::Source::new(text).lex().map(|token| (token.kind(), token.span().start()..token.span().end()))
}

/// The lines that are neither blank nor a comment.
pub fn statements(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The place of the value of a key that stands before any table, even if the rest is not good TOML.
pub fn find_value(text: &str, key: &str) -> Option<Range<usize>> {
    let mut tokens = tokens(text).filter(|(kind, _)| !matches!(kind, TokenKind::Whitespace | TokenKind::Comment));
    loop {
        let (kind, name) = tokens.find(|(kind, _)| *kind != TokenKind::Newline)?;
        if kind == TokenKind::LeftSquareBracket {
            return None;
        }
        let (kind, equals) = tokens.next()?;
        if kind == TokenKind::Newline {
            continue;
        }
        let value = rest_of_statement(&mut tokens);
        if kind == TokenKind::Equals && text[name].trim_matches(['"', '\'']).eq_ignore_ascii_case(key) {
            return Some(value.unwrap_or(equals.end..equals.end));
        }
    }
}

/// The place of all up to the end of the line, or of a list that goes on over several lines.
fn rest_of_statement(tokens: &mut impl Iterator<Item = (TokenKind, Range<usize>)>) -> Option<Range<usize>> {
    let mut rest: Option<Range<usize>> = None;
    let mut depth = 0;
    for (kind, place) in tokens {
        match kind {
            TokenKind::Eof => break,
            TokenKind::Newline if depth <= 0 => break,
            TokenKind::LeftSquareBracket => depth += 1,
            TokenKind::RightSquareBracket => depth -= 1,
            _ => {}
        }
        let start = rest.map_or(place.start, |so_far| so_far.start);
        rest = Some(start..place.end);
    }
    rest
}

pub fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, String> {
    if tokens(text).nth(MOST_TOKENS).is_some() {
        return Err(format!("past the limit of {MOST_TOKENS} words and signs"));
    }
    DeTable::parse(text).map_err(|error| problem(text, &error))
}

/// The TOML reader's complaint on one line, with the text that it is about.
pub fn problem(text: &str, error: &toml::de::Error) -> String {
    let Some(span) = error.span().filter(|span| span.end > 0) else { return error.message().into() };
    let start = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let statement = line.split('#').next().unwrap_or_default();
    let value = statement.split_once('=').map_or("", |(_, value)| value);
    let advice = match statement.chars().find(|letter| !letter.is_ascii()) {
        Some(char::REPLACEMENT_CHARACTER) => ". The line is not UTF-8: type it again, or save the file as UTF-8".into(),
        Some(letter) => format!(". It has `{letter}` (U+{:04X}): type plain ASCII in its place", letter as u32),
        None => number_advice(value),
    };
    let complaint = format!("{} in `{}`{advice}", text::excerpt(error.message(), 200), text::excerpt(line.trim(), 60));
    text::at_line(text, span.start, &complaint)
}

/// A sentence on how TOML writes a number such as `0,5` or `.5`, or else nothing.
pub fn number_advice(value: &str) -> String {
    let Some((whole, fraction)) = value.trim().split_once([',', '.']) else { return String::new() };
    let whole = if whole.is_empty() { "0" } else { whole };
    let written = format!("{whole}.{fraction}");
    if written == value.trim() || whole.parse::<i32>().is_err() || fraction.parse::<u64>().is_err() {
        String::new()
    } else {
        format!(". Write {}", thousands_or_fraction(value).unwrap_or(written))
    }
}

/// The two readings of a number such as `1,000`, if it has two.
pub fn thousands_or_fraction(value: &str) -> Option<String> {
    let (whole, fraction) = value.trim().split_once(',')?;
    let is_ambiguous = fraction.len() == 3 && whole.parse::<i32>().is_ok_and(|whole| whole != 0);
    is_ambiguous.then(|| format!("{whole}{fraction} or {whole}.{fraction}"))
}
