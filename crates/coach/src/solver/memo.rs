//! Answers already found. A newer one may push an older out, so memory stays fixed and nothing is ever wrong.

pub(super) struct Memo<T>(Vec<(u64, u64, T)>);

impl<T: Copy + Default> Memo<T> {
    /// `gaps` is never 0 in a question, so an unused slot matches none.
    pub fn new(bits: u32) -> Self {
        Self(vec![(0, 0, T::default()); 1 << bits])
    }

    #[inline]
    fn slot(&self, gaps: u64, rest: u64) -> usize {
        let mixed = (gaps ^ rest.wrapping_mul(0xD6E8_FEB8_6659_FD93)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, gaps: u64, rest: u64) -> Option<T> {
        let (known_gaps, known_rest, answer) = self.0[self.slot(gaps, rest)];
        ((known_gaps, known_rest) == (gaps, rest)).then_some(answer)
    }

    #[inline]
    pub fn put(&mut self, gaps: u64, rest: u64, answer: T) -> T {
        let slot = self.slot(gaps, rest);
        self.0[slot] = (gaps, rest, answer);
        answer
    }
}
