//! From a user's bytes to text, and from that text to a message.

use super::documents;
use std::borrow::Cow;
use std::ffi::OsStr;

/// Room for a replay of two hours in which every tick differs.
pub const LARGEST_FILE: usize = 20_000_000;

/// Takes UTF-8, with or without Notepad's mark, and PowerShell's UTF-16. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    documents::refuse(bytes)?;
    if bytes.len() > LARGEST_FILE {
        return Err("larger than the limit of 20 MB for a text file".into());
    }
    #[cfg(not(target_arch = "wasm32"))]
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    // The page has had the browser run that very algorithm, which spares the download 120 kB of tables.
    #[cfg(target_arch = "wasm32")]
    let text = String::from_utf8_lossy(bytes);
    if text.contains('\0') {
        return Err("not a text file".into());
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text })
}

/// With ASCII in place of the look-alikes that word processors and East Asian keyboards type.
pub fn plain(text: &str) -> String {
    let plain_letter = |letter: char| match letter {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Some('"'),
        '‘' | '’' | '‚' => Some('\''),
        '‐'..='—' | '−' => Some('-'),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(plain_letter).collect()
}

/// Puts the number of the line that holds byte `offset` in front of `problem`.
pub fn at_line(text: &str, offset: usize, problem: &str) -> String {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    format!("line {line}: {problem}")
}

/// A piece of a user's text that is fit to print: at most `most` characters, and none that controls a terminal.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = printable.by_ref().take(most).collect();
    if printable.next().is_some() { start + "…" } else { start }
}

/// A byte that is not UTF-8 shows as its number, so that two such names stay apart.
pub fn path(path: impl AsRef<OsStr>) -> String {
    let chunks = path.as_ref().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
