//! The files that people hand in where plain text was wanted.

/// How much of a file's start tells a picture or a document from text.
pub const START_BYTES: usize = 4096;

/// The error says what the file is, and what to do with it.
pub fn refuse(bytes: &[u8]) -> Result<(), String> {
    let start = &bytes[..bytes.len().min(START_BYTES)];
    let starts = |signature: &[u8]| start.starts_with(signature);
    let holds = |word: &[u8]| start.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word));
    let is_zip = starts(b"PK\x03\x04") || starts(b"PK\x05\x06");
    let what = if is_zip && (holds(b"xl/_rels") || holds(b"xl/work") || holds(b"opendocument.spreadsheet")) {
        "a spreadsheet. Save it as CSV UTF-8"
    } else if is_zip && (holds(b"[Content_Types]") || holds(b"word/document") || holds(b"opendocument")) {
        "a Word or other office file. Save its text as plain text"
    } else if starts(b"\xd0\xcf\x11\xe0") {
        "an old Word or Excel file. Save it as plain text"
    } else if is_zip {
        "a zip archive. Unpack it first"
    } else if starts(b"7z\xbc\xaf") || starts(b"Rar!") || starts(b"\x1f\x8b") {
        "an archive. Unpack it first"
    } else if starts(b"{\\rtf") {
        "rich text. Save it as plain text"
    } else if starts(b"%PDF") {
        "a PDF. The game reads only plain text"
    } else if starts(b"<") && holds(b"<html") {
        "a web page. Save the file itself, as plain text"
    } else {
        return Ok(());
    };
    Err(format!("it is {what}"))
}
