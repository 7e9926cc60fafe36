//! Turns a height map's terraces into slopes. An 8-bit map that uses few of its shades would be a flight of stairs
//! once it is stretched to full height.
//!
//! Only whole numbers are used, so that every machine gets the same ground.

/// One shade of an 8-bit picture, in 16-bit samples.
const SHADE: u16 = 257;
/// With this many shades or more, the steps are too low to show.
const ENOUGH_SHADES: u16 = 128;

/// The smoothed samples, or `None` if there are no terraces to smooth.
pub fn smoothed(samples: &[u16], width: usize, range: u16) -> Option<Vec<u16>> {
    if range >= ENOUGH_SHADES * SHADE || samples.iter().any(|sample| sample % SHADE != 0) {
        return None;
    }
    let mut radius = terrace_width(samples, width)? / 2;
    if radius == 0 {
        return None;
    }
    // A wide blur makes slopes of the wide terraces, and then narrower ones mend what that did to steep ground.
    let mut smooth = samples.to_vec();
    while radius > 1 {
        blur(&mut smooth, width, radius);
        // The true height was within half a shade of the stored one.
        keep_near(&mut smooth, samples, SHADE / 2);
        radius /= 3;
    }
    // This takes off the last small steps, but must not wear down a cliff.
    blur(&mut smooth, width, 1);
    keep_near(&mut smooth, samples, SHADE);
    Some(smooth)
}

fn keep_near(values: &mut [u16], stored: &[u16], reach: u16) {
    for (value, stored) in values.iter_mut().zip(stored) {
        *value = (*value).clamp(stored.saturating_sub(reach), stored.saturating_add(reach));
    }
}

/// The mean distance between steps, in samples. `None` if most are cliffs, which someone has painted on purpose.
fn terrace_width(samples: &[u16], width: usize) -> Option<usize> {
    let mut steps = 0;
    let mut cliffs = 0;
    for (row, below) in samples.chunks(width).zip(samples[width..].chunks(width)) {
        for x in 0..width - 1 {
            let rise = row[x].abs_diff(row[x + 1]).max(row[x].abs_diff(below[x]));
            steps += usize::from(rise == SHADE);
            cliffs += usize::from(rise > SHADE);
        }
    }
    (steps > cliffs).then(|| (samples.len() / (steps + cliffs)).min(width / 2).min(samples.len() / width / 2))
}

/// Each value becomes the mean of those within `radius` of it. Beyond the map's edges, the last values go on.
fn blur(values: &mut [u16], width: usize, radius: usize) {
    for row in values.chunks_mut(width) {
        // A row is as a map of one column.
        blur_columns(row, 1, radius);
    }
    blur_columns(values, width, radius);
}

/// The sums run along, so a wide blur costs no more than a narrow one. All the columns go side by side, because memory
/// is quick only along a row.
#[inline(always)]
fn blur_columns(values: &mut [u16], width: usize, radius: usize) {
    let span = 2 * radius + 1;
    let padded =
        [&values[..width].repeat(radius), &*values, &values[values.len() - width..].repeat(radius + 1)].concat();
    let mut sums = vec![0; width];
    for row in padded.chunks(width).take(span) {
        for x in 0..width {
            sums[x] += u32::from(row[x]);
        }
    }
    for (y, row) in values.chunks_mut(width).enumerate() {
        let leaving = &padded[y * width..];
        let entering = &padded[(y + span) * width..];
        for x in 0..width {
            row[x] = (sums[x] / span as u32) as u16;
            sums[x] = sums[x] + u32::from(entering[x]) - u32::from(leaving[x]);
        }
    }
}
