//! The last read and write of one allocation on each queue, by which queues wait for each other.

use std::sync::Arc;

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::Queue;
use crate::error::Result;

/// How work touches memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It only reads.
    Read,
    /// It writes, and may read.
    Write,
}

/// When more queues than this have used the memory, the finished ones are found by polling, and forgotten.
const MAX_QUEUES: usize = 8;

struct Use {
    queue: Arc<Queue>,
    /// The ticket of the queue's last read or write of the memory.
    last: u64,
    /// The ticket of its last write.
    last_write: u64,
    /// `State::writes` when this queue last waited for the others. While the two are equal, a read need not wait.
    writes_seen: u64,
}

impl Use {
    /// Whether this may still be pending, and must be over before `access` starts.
    fn blocks(&self, access: Access) -> bool {
        !self.queue.has_completed(if access == Access::Write { self.last } else { self.last_write })
    }
}

#[derive(Default)]
struct State {
    uses: SmallVec<[Use; 2]>,
    /// How many writes have been queued, on all queues.
    writes: u64,
}

impl State {
    fn of(&mut self, queue: &Arc<Queue>) -> &mut Use {
        let index = self.uses.iter().position(|known| Arc::ptr_eq(&known.queue, queue)).unwrap_or_else(|| {
            self.uses.push(Use { queue: queue.clone(), last: 0, last_write: 0, writes_seen: 0 });
            self.uses.len() - 1
        });
        &mut self.uses[index]
    }

    fn note(&mut self, queue: &Arc<Queue>, ticket: u64, access: Access) {
        let own = self.of(queue);
        own.last = own.last.max(ticket);
        if access == Access::Write {
            own.last_write = own.last_write.max(ticket);
            own.writes_seen += 1;
            self.writes += 1;
        }
    }
}

/// Orders the work of different queues, and of the host, on one allocation.
#[derive(Default)]
pub struct Uses(Mutex<State>);

impl Uses {
    /// Makes `queue` wait, on the device, for the other queues' work that `access` must follow.
    pub(super) fn order(&self, queue: &Arc<Queue>, access: Access) -> Result<()> {
        let mut state = self.0.lock();
        let is_other = |known: &Use| !Arc::ptr_eq(&known.queue, queue);
        if !state.uses.iter().any(is_other) {
            return Ok(());
        }
        // Only host memory is used by several devices, and their queues cannot wait for each other.
        if state.uses.iter().any(|known| known.queue.device() != queue.device() && known.blocks(access)) {
            drop(state);
            return self.wait(access);
        }
        let writes = state.writes;
        if access == Access::Read && state.of(queue).writes_seen == writes {
            return Self::forget_finished(&mut state, queue);
        }
        for other in state.uses.iter().filter(|known| is_other(known) && known.blocks(access)) {
            queue.raw().wait_for(&other.queue.raw().record(false)?)?;
        }
        state.of(queue).writes_seen = writes;
        if access == Access::Write {
            // This queue now waits for all the others, so later work need only wait for this one.
            state.uses.retain(|known| !is_other(known));
            state.note(queue, queue.ticket(), access);
        }
        Self::forget_finished(&mut state, queue)
    }

    fn forget_finished(state: &mut State, keep: &Arc<Queue>) -> Result<()> {
        if state.uses.len() > MAX_QUEUES {
            for known in state.uses.iter().filter(|known| known.blocks(Access::Write)) {
                known.queue.poll()?;
            }
        }
        state.uses.retain(|known| Arc::ptr_eq(&known.queue, keep) || known.blocks(Access::Write));
        Ok(())
    }

    pub(super) fn note(&self, queue: &Arc<Queue>, ticket: u64, access: Access) {
        self.0.lock().note(queue, ticket, access);
    }

    /// Waits on the host for the work that `access` must follow.
    pub fn wait(&self, access: Access) -> Result<()> {
        let pending: SmallVec<[Arc<Queue>; 2]> =
            self.0.lock().uses.iter().filter(|known| known.blocks(access)).map(|known| known.queue.clone()).collect();
        pending.iter().try_for_each(|queue| queue.finish_submitted())
    }

    /// Whether all the work is done. This asks the driver, and does not wait.
    pub(super) fn have_ended(&self) -> bool {
        let has_ended =
            |known: &Use| !known.blocks(Access::Write) || known.queue.is_done().is_ok() && !known.blocks(Access::Write);
        self.0.lock().uses.iter().all(has_ended)
    }

    /// Whether a queue other than `queue` may still have work pending.
    pub fn is_busy_elsewhere(&self, queue: Option<&Queue>) -> bool {
        let is_other = |known: &Use| queue.is_none_or(|queue| !std::ptr::eq(&*known.queue, queue));
        self.0.lock().uses.iter().any(|known| is_other(known) && known.blocks(Access::Write))
    }
}
