//! What the arcade's labs, tests and benchmarks need beyond the documented API. It may change in any version.

pub mod for_labs {
    pub use crate::gfx::menu::Menu;
    pub use crate::gfx::terrain::{Style, last_tally};
    pub use crate::gfx::{canvas, chunk_map, materials::draw_shapes, wires};
    pub use crate::host::canvas::Quality;
    pub use crate::lab::{Lab, LabInput, LabKind, caption};
    pub use crate::sim::clock::{Clock, LONGEST_FRAME_S};
}

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub mod for_tests {
    pub use crate::any_game::kind_of;
    pub use crate::app::saves::kept::{KeptRun, Progress, Standing, Stop};
    pub use crate::app::saves::{runs::Runs, save::Save};
    pub use crate::app::{App, entry::RecordFile, entry::outputs, link};
    pub use crate::app::{setup::Outside, setup::Setup, target::Target};
    pub use crate::formats::replay::{MapId, Reason, Replay};
    pub use crate::formats::save_file::{SaveFile, Score};
    pub use crate::formats::{file_type, sheet as sprite_sheet, sound, text};
    pub use crate::game_loop::frame;
    pub use crate::gfx::{chunks, headless, mesh, terrain_picture};
    pub use crate::host::controls::{Action, Controls, Device, Direction, HandedIn};
    pub use crate::host::{audio, canvas::Canvas, devices::pad_button, files, latch::Latch, platform, window};
    pub use crate::marking::grades::{Grade, Homework, Judgement};
    pub use crate::marking::{MarkedFile, Marker, Verdict, is_litter, roster::Roster, sheet};
    pub use crate::sim::merit::Merit;
    pub use crate::sim::rules::{Rule, Rules, Type};
    pub use crate::sim::run::{MOST_HISTORY, MOST_TICKS, Run};
    pub use crate::{session::pilot::Pilot, sim::state::Kind};
}
