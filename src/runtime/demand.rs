//! How much memory the pool's users have needed lately, which decides how much the pool keeps.
//!
//! Time is counted in requests, so a loop behaves the same at any speed.

use std::collections::VecDeque;

/// Requests in a period. The recent peak is the largest use in the current period and the one before it.
const PERIOD: u64 = 256;
/// The pool may always hold this much more than the peak calls for.
const FLOOR_BYTES: usize = 32 << 20;
/// How many freed blocks are remembered.
const MAX_FREED: usize = 1024;

/// What the pool knows of one block's use.
#[derive(Clone, Copy, Default)]
pub struct History {
    /// The bytes of the request that it was allocated for, before rounding.
    made_for: usize,
    last_taken: u64,
    /// For this long after it was last taken, it is kept even as surplus.
    time_to_keep: u64,
}

#[derive(Default)]
pub struct Demand {
    now: u64,
    peak: usize,
    previous_peak: usize,
    /// The blocks that were freed as surplus, oldest first.
    freed: VecDeque<History>,
}

impl Demand {
    /// Counts a request that took a block, after which `in_use` bytes are in use. Says whether a period has ended.
    pub fn count(&mut self, block: &mut History, in_use: usize) -> bool {
        self.now += 1;
        block.last_taken = self.now;
        self.peak = self.peak.max(in_use);
        let has_ended = self.now.is_multiple_of(PERIOD);
        if has_ended {
            self.previous_peak = std::mem::replace(&mut self.peak, in_use);
        }
        has_ended
    }

    /// The most bytes worth holding, idle and in use, given that `in_use` are in use now. The rest is surplus.
    pub fn worth_holding(&self, in_use: usize) -> usize {
        2 * self.peak.max(self.previous_peak).max(in_use) + FLOOR_BYTES
    }

    /// Whether a loop is likely to ask for this block again.
    pub fn expects(&self, block: &History) -> bool {
        self.now < block.last_taken + block.time_to_keep
    }

    /// Notes that a block was freed as surplus.
    pub fn note_freed(&mut self, block: History) {
        if self.freed.len() == MAX_FREED {
            self.freed.pop_front();
        }
        self.freed.push_back(block);
    }

    /// The history of a new block for a request of `bytes`.
    ///
    /// If one that was made for exactly this size has been freed, a loop is repeating itself, and will again.
    pub fn note_allocated(&mut self, bytes: usize) -> History {
        let earlier = self.freed.iter().position(|freed| freed.made_for == bytes).and_then(|at| self.freed.remove(at));
        let time_to_keep = earlier.map_or(0, |earlier| 2 * (self.now - earlier.last_taken) + PERIOD);
        History { made_for: bytes, last_taken: self.now, time_to_keep }
    }
}
