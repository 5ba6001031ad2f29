//! When an iteration stops.

/// When an iteration stops: after a count of steps, once a step is small enough, or at whichever comes first.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TermCriteria {
    /// Which of the other two fields count: 1 for `max_iter`, 2 for `epsilon`, 3 for both.
    pub kind: i32,
    /// The most steps.
    pub max_iter: i32,
    /// A step of this size or less is the last.
    pub epsilon: f64,
}

impl TermCriteria {
    /// The most steps, if that counts.
    pub fn iterations(self) -> Option<i32> {
        (self.kind & 1 != 0).then_some(self.max_iter)
    }

    /// The size of a last step, if that counts.
    pub fn accuracy(self) -> Option<f64> {
        (self.kind & 2 != 0).then_some(self.epsilon)
    }
}
