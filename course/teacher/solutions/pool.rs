//! Lesson 4: the missile pool. Check it with `cargo test --test pool`.

use glam::Vec2;

/// A slot is `None` when it is free, and `Some(position)` while its missile flies. Start one missile at `muzzle`
/// and return true, or return false if every slot is in use.
pub fn fire(pool: &mut [Option<Vec2>], muzzle: Vec2) -> bool {
    for slot in pool {
        if slot.is_none() {
            *slot = Some(muzzle);
            return true;
        }
    }
    false
}
