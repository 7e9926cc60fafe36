//! From a user's bytes to text, and from a place in that text to a message.

use std::borrow::Cow;

/// Reading TOML takes some 60 times a file's size in memory.
pub const LARGEST_FILE: usize = 8_000_000;

/// Takes UTF-8, with or without Notepad's mark, and PowerShell's UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    if bytes.len() > LARGEST_FILE {
        return Err("larger than the limit of 8 MB for a text file".into());
    }
    // encoding_rs does this in one call, but its tables of other encodings would be a sixth of the web game.
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    };
    if text.contains('\0') { Err("not a text file".into()) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

/// Puts the number of the line that holds byte `offset` in front of `problem`.
pub fn at_line(text: &str, offset: usize, problem: &str) -> String {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    format!("line {line}: {problem}")
}

/// The TOML reader's complaint on one line, with the text that it is about.
pub fn toml_problem(text: &str, error: &toml::de::Error) -> String {
    let Some(span) = error.span().filter(|span| span.end > 0) else { return error.message().into() };
    let start = text[..text.floor_char_boundary(span.start)].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    at_line(text, span.start, &format!("{} in `{}`", excerpt(error.message(), 200), excerpt(line.trim(), 60)))
}

/// A piece of a user's text that is fit to print: at most `most` characters, and none that controls a terminal.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = printable.by_ref().take(most).collect();
    if printable.next().is_some() { start + "…" } else { start }
}
