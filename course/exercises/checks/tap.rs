//! Checks `../tap.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../tap.rs"]
mod student;

#[test]
fn tap() {
    for hz in [60_u32, 144, 30, 240] {
        let (mut waiting, mut shots) = (false, 0);
        for frame in 0..1300 {
            let ticks = (frame + 1) * 60 / hz - frame * 60 / hz;
            let seen = student::presses(&mut waiting, frame % 13 == 0, ticks);
            assert!(
                seen.len() == ticks as usize,
                "a frame of {ticks} ticks got {} answers: give one for each tick",
                seen.len()
            );
            shots += seen.iter().filter(|&&pressed| pressed).count();
        }
        assert!(
            shots >= 100,
            "at {hz} Hz, {} of 100 taps were lost: what becomes of a press in a frame with no tick?",
            100 - shots
        );
        assert!(
            shots <= 100,
            "at {hz} Hz, 100 taps fired {shots} times: the first tick that sees a press should use it up"
        );
    }
}
