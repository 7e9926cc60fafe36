//! A double click on Windows opens a console, which closes with the program and takes any message with it.

use std::io::IsTerminal;
use std::ptr::null_mut;
use std::sync::LazyLock;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};

/// True if the program is alone in its console and writes to it. A shell would share the console, and a script would
/// take the output.
static WAS_DOUBLE_CLICKED: LazyLock<bool> = LazyLock::new(|| {
    // SAFETY: the list has room for as many as it says.
    std::io::stderr().is_terminal() && unsafe { GetConsoleProcessList([0; 2].as_mut_ptr(), 2) } == 1
});

pub fn close() {
    if *WAS_DOUBLE_CLICKED {
        // SAFETY: it takes nothing, and Rust ignores what is written to a console that has gone.
        unsafe { FreeConsole() };
    }
}

pub fn tell(problem: &str, title: &str) {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().chain([0]));
    if *WAS_DOUBLE_CLICKED {
        let [text, title] = [problem, title].map(wide);
        // SAFETY: both texts end in a zero, and outlive the call.
        let show =
            move || unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_SETFOREGROUND) };
        // On the window's own thread, the box would hand it events in the middle of a frame.
        std::thread::spawn(show).join().ok();
    }
}
