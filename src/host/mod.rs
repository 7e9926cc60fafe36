//! The outside world: devices, sound, files and saves. The desktop, the web and Android differ only in `platform`.

pub mod audio;
pub mod devices;
pub mod files;
pub mod kept;
pub mod key_places;
pub mod no_gamepads;
pub mod recorder;
pub mod runs;
pub mod save;
pub mod store;
pub mod timings;
pub mod window;

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(not(target_arch = "wasm32"))]
pub mod system_fonts;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
pub mod platform;
