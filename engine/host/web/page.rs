//! The bridge to the page's JavaScript. Its other end is `assets/web/bridge.js`.
//!
//! Only numbers can pass between the two. Anything longer travels as a message, a list of parts that are copied
//! one by one: text on the way out, and bytes on the way in.

// SAFETY: `main.js` supplies these with these signatures. The safe ones touch none of our memory.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub safe fn now_ms() -> f64;
    /// Never, if the time is infinite.
    pub safe fn wake_at(time_ms: f64);
    /// miniquad asks only once, but zooming changes it.
    pub safe fn pixels_per_point() -> f32;
    pub safe fn has_webgl() -> bool;
    pub safe fn has_gpu() -> bool;
    pub safe fn is_touch_screen() -> bool;
    pub safe fn suspend_audio(asleep: bool);
    /// For the sound file that starts at this address.
    pub safe fn sound_has_failed(start: usize) -> bool;
    pub safe fn set_fullscreen(on: bool);
    /// Whether full screen has ended, or been refused, since the last call.
    pub safe fn left_fullscreen() -> bool;
    /// Whether the browser's Back has been pressed since the last call.
    pub safe fn went_back() -> bool;
    /// One bit for each button that is down.
    pub safe fn pad_buttons(player: usize) -> u32;
    /// Axis 0 is the stick's right, and 1 its down.
    pub safe fn pad_axis(player: usize, axis: u32) -> f32;
    /// Whether a gamepad has been pulled out since the last call.
    pub safe fn pad_pulled_out() -> bool;

    /// Runs the function that the message sent names, and says whether it succeeded.
    safe fn run_function() -> bool;
    safe fn parts_waiting() -> usize;
    safe fn next_part_length() -> usize;
    fn receive_part(start: *mut u8, length: usize);
    fn send_part(start: *const u8, length: usize);
}

pub type Message = Vec<Vec<u8>>;

pub fn send(parts: &[impl AsRef<str>]) {
    for part in parts.iter().map(AsRef::as_ref) {
        // SAFETY: the page reads just these bytes, and keeps a copy.
        unsafe { send_part(part.as_ptr(), part.len()) }
    }
}

pub fn receive() -> Message {
    let receive_one = |_| {
        let mut part = vec![0; next_part_length()];
        // SAFETY: the page writes just these bytes, before it returns.
        unsafe { receive_part(part.as_mut_ptr(), part.len()) };
        part
    };
    (0..parts_waiting()).map(receive_one).collect()
}

/// Calls one of the `services` in `main.js`. What JavaScript throws comes back as the error.
pub fn call(function: &str, arguments: &[&str]) -> Result<Message, String> {
    send(&[function]);
    send(arguments);
    if run_function() { Ok(receive()) } else { Err(texts(receive()).concat()) }
}

pub fn text(part: &[u8]) -> String {
    String::from_utf8_lossy(part).into()
}

pub fn texts(message: Message) -> Vec<String> {
    message.iter().map(|part| text(part)).collect()
}

/// A file travels as three parts: its name, its problem (empty for none) and its bytes.
pub fn files(message: Message) -> Vec<crate::host::controls::File> {
    let mut parts = message.into_iter();
    let next_file = || {
        let (name, problem, bytes) = (parts.next()?, parts.next()?, parts.next()?);
        Some((text(&name), if problem.is_empty() { Ok(bytes) } else { Err(text(&problem)) }))
    };
    std::iter::from_fn(next_file).collect()
}
