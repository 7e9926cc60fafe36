//! A small hash that is the same on every platform and Rust version, which the standard library's is not.

/// It notices differences, but it is no signature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Hash {
    /// Mixes a whole number in.
    pub fn add(&mut self, value: impl Into<u64>) {
        let mixed = (self.0 ^ value.into()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 29);
    }

    /// Mixes each byte in.
    pub fn add_text(&mut self, text: &str) {
        for byte in text.bytes() {
            self.add(byte);
        }
    }

    /// Mixes each number in.
    pub fn add_floats(&mut self, values: &[f32]) {
        for value in values {
            // Adding zero turns -0 into 0. Processors disagree on which of the two `max` returns.
            self.add((value + 0.0).to_bits());
        }
    }
}

impl std::fmt::Display for Hash {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
