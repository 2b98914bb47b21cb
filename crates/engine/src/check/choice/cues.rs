//! What words say about the list after them.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::check) struct Cues {
    pub answer: bool,
    pub retry: bool,
    pub example: bool,
    pub excerpt: bool,
    pub plan: bool,
    /// The number of discs that they speak of.
    pub discs: Option<u32>,
}

impl Cues {
    pub(in crate::check) fn is_notable(self) -> bool {
        self.answer || self.retry || self.example || self.discs.is_some()
    }

    pub(super) fn after(self, earlier: Self) -> Self {
        Self {
            answer: self.answer
                || earlier.answer && !self.excerpt && !self.example && self.discs.is_none(),
            retry: self.retry || earlier.retry,
            example: self.example || earlier.example && self.discs.is_none(),
            excerpt: self.excerpt || earlier.excerpt,
            plan: self.plan,
            discs: self.discs.or(earlier.discs),
        }
    }
}
