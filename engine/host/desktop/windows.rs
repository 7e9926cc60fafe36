//! What miniquad leaves out on Windows. Its window's messages come here first.

use crate::formats::picture;
use crate::host::files;
use std::cell::{Cell, RefCell};
use std::ffi::{CStr, OsString};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Graphics::OpenGL::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Our own messages. The window is changed between frames, because miniquad hears of each change at once.
const SCALE: u32 = WM_APP;
const SET_FULLSCREEN: u32 = WM_APP + 1;

thread_local! {
    static MINIQUAD: Cell<WNDPROC> = const { Cell::new(None) };
    /// The window's place and style before full screen.
    static WINDOWED: Cell<Option<(WINDOWPLACEMENT, i32)>> = const { Cell::new(None) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

// SAFETY, for all of this file: these are Windows's own calls, on the window's thread, and each pointer is to a value of
// the size that it is given with.

fn window() -> HWND {
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

/// What would draw a window, before there is one. Only a context can say, so this makes one in a hidden window.
pub fn renderer() -> Option<String> {
    let format = PIXELFORMATDESCRIPTOR {
        nSize: size_of::<PIXELFORMATDESCRIPTOR>() as u16,
        nVersion: 1,
        dwFlags: PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
        cColorBits: 32,
        ..Default::default()
    };
    unsafe {
        // This must come before the first window.
        SetProcessDPIAware();
        let class = c"STATIC".as_ptr().cast();
        let hidden = CreateWindowExA(0, class, class, 0, 0, 0, 1, 1, null_mut(), null_mut(), null_mut(), null_mut());
        let device = GetDC(hidden);
        SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
        let context = wglCreateContext(device);
        let mut name = None;
        if !context.is_null() && wglMakeCurrent(device, context) != 0 {
            name = Some(CStr::from_ptr(glGetString(GL_RENDERER).cast()).to_string_lossy().into_owned());
            wglMakeCurrent(device, null_mut());
        }
        wglDeleteContext(context);
        DestroyWindow(hidden);
        name
    }
}

pub fn take_over(dpi: f32) {
    unsafe {
        let earlier = SetWindowLongPtrW(window(), GWLP_WNDPROC, handle as *const () as _);
        MINIQUAD.set(std::mem::transmute_copy(&earlier));
        PostMessageW(window(), SCALE, (100.0 * dpi) as WPARAM, 0);
    }
}

pub fn set_fullscreen(on: bool) {
    unsafe { PostMessageW(window(), SET_FULLSCREEN, on.into(), 0) };
}

pub fn take_dropped_files() -> Vec<(PathBuf, Result<Vec<u8>, String>)> {
    DROPPED.take().into_iter().map(|path| (path.clone(), files::read(&path, picture::LARGEST_FILE))).collect()
}

extern "system" fn handle(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    match message {
        SCALE => scale(window, word as f32 / 100.0),
        SET_FULLSCREEN if word != 0 => fill_monitor(window),
        SET_FULLSCREEN => restore(window),
        // miniquad tells nobody of a drop, and panics at a folder.
        WM_DROPFILES => note_drop(word as HDROP),
        _ => unsafe {
            // Otherwise a button that is let go outside the window would stay down.
            if message == WM_LBUTTONDOWN {
                SetCapture(window);
            } else if message == WM_LBUTTONUP {
                ReleaseCapture();
            }
            return CallWindowProcW(MINIQUAD.get(), window, message, word, long);
        },
    }
    0
}

fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) };
    monitor
}

fn size(area: RECT) -> glam::IVec2 {
    glam::ivec2(area.right - area.left, area.bottom - area.top)
}

/// The window opens in physical pixels. This scales it as far as the desktop has room, and puts it in the middle.
fn scale(window: HWND, dpi: f32) {
    let mut outer = RECT::default();
    let mut inner = RECT::default();
    unsafe {
        GetWindowRect(window, &mut outer);
        GetClientRect(window, &mut inner);
    }
    let desktop = monitor_of(window).rcWork;
    let frame = size(outer) - size(inner);
    let asked = size(inner).as_vec2();
    let room = (size(desktop) - frame).as_vec2();
    let new = (asked * dpi.min((room / asked).min_element())).as_ivec2() + frame;
    let margin = (size(desktop) - new) / 2;
    unsafe {
        SetWindowPos(window, null_mut(), desktop.left + margin.x, desktop.top + margin.y, new.x, new.y, SWP_NOZORDER)
    };
}

/// miniquad's own takes the first monitor, and forgets the window's size.
fn fill_monitor(window: HWND) {
    let area = monitor_of(window).rcMonitor;
    let mut place = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    unsafe {
        GetWindowPlacement(window, &mut place);
        let style = GetWindowLongW(window, GWL_STYLE);
        WINDOWED.set(Some((place, style)));
        SetWindowLongW(window, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE) as i32);
        SetWindowPos(window, HWND_TOP, area.left, area.top, size(area).x, size(area).y, SWP_FRAMECHANGED);
    }
}

fn restore(window: HWND) {
    let Some((place, style)) = WINDOWED.take() else { return };
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style & !WS_MAXIMIZE as i32);
        SetWindowPlacement(window, &place);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    }
}

fn note_drop(drop: HDROP) {
    const LONGEST_PATH: usize = 32_768;
    let mut path = vec![0; LONGEST_PATH];
    unsafe {
        for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
            let length = DragQueryFileW(drop, index, path.as_mut_ptr(), LONGEST_PATH as u32);
            DROPPED.with_borrow_mut(|dropped| dropped.push(OsString::from_wide(&path[..length as usize]).into()));
        }
        DragFinish(drop);
    }
}
