//! Checks `../pool.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../pool.rs"]
mod student;

use glam::vec2;

#[test]
fn pool() {
    let (mut pool, muzzle) = ([None; 5], |shot: usize| vec2(shot as f32, 400.0));
    for shot in 0..5 {
        let fired = student::fire(&mut pool, muzzle(shot));
        let started = pool.iter().filter(|&&slot| slot == Some(muzzle(shot))).count();
        assert!(
            started == 1,
            "one press started {started} missiles at the muzzle: take one free slot, then stop looking"
        );
        assert!(
            pool.iter().flatten().count() == shot + 1,
            "a missile in flight vanished: use only a slot that is free"
        );
        assert!(fired, "a missile started, so return true");
    }
    let full = pool;
    assert!(!student::fire(&mut pool, muzzle(5)) && pool == full, "with five in the air, fire should do nothing");
    pool[2] = None;
    student::fire(&mut pool, muzzle(6));
    assert!(pool[2] == Some(muzzle(6)), "slot 2 came free and was not used again: missiles do not end in order");
}
