//! The outside world: the window, devices, sound and files. Most of what differs by system is in `platform`.

pub mod audio;
pub mod canvas;
pub mod controls;
pub mod devices;
pub mod files;
mod key_places;
pub mod latch;
pub mod letters;
pub mod problems;
pub mod stalls;
pub mod timings;
pub mod window;
pub mod zones;

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod system_fonts;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
pub mod platform;
