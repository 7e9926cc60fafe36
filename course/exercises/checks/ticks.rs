//! Checks `../ticks.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../ticks.rs"]
mod student;

#[test]
fn ticks() {
    for hz in [144, 240, 60, 50, 24] {
        let mut accumulator_s = 0.0;
        let ticks: u32 = (0..10 * hz).map(|_| student::ticks_due(&mut accumulator_s, 1.0 / f64::from(hz))).sum();
        let ratio = f64::from(ticks) / 600.0;
        assert!(
            ticks <= 601,
            "at {hz} Hz your ship went {ratio:.1} times too far: a short frame may run no tick at all"
        );
        assert!(
            ticks >= 599,
            "at {hz} Hz your ship went only {:.0}% of the way: carry the rest over, and allow several ticks",
            100.0 * ratio
        );
    }
    let mut accumulator_s = 0.0;
    let ticks: u32 = [5.0, 0.0, 0.0].map(|frame_s| student::ticks_due(&mut accumulator_s, frame_s)).iter().sum();
    assert!((5..=6).contains(&ticks), "a stall of five seconds ran {ticks} ticks: count it as LONGEST_FRAME_S");
}
