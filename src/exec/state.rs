//! Images that an algorithm object keeps on a device from call to call.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use crate::error::{Error, Result};
use crate::mat::GpuMat;

/// The device images of one object, such as a background model. [`super::Call::with_state`] lends them.
///
/// Keep all that changes from call to call in them, counters too: a pipeline repeats only a call's device work.
#[derive(Clone, Default)]
pub struct State(Arc<Mutex<Vec<GpuMat>>>);

impl State {
    /// Whoever holds the guard may queue work on the images, and no one else.
    pub(super) fn lock(&self) -> MutexGuard<'_, Vec<GpuMat>> {
        self.0.lock()
    }

    /// Locking several states in the order of this keeps two threads from waiting for each other.
    pub(super) fn address(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }
}

/// A state, with the images that it had when a call on it was recorded.
#[derive(Clone)]
pub(super) struct RecordedState {
    pub state: State,
    pub images: Vec<GpuMat>,
}

impl RecordedState {
    /// The state's lock, unless the object has other images by now.
    pub fn lock(&self) -> Result<MutexGuard<'_, Vec<GpuMat>>> {
        let now = self.state.lock();
        if now.len() == self.images.len() && now.iter().zip(&self.images).all(|(now, then)| now.coincides(then)) {
            return Ok(now);
        }
        let why = "an object of this pipeline has started afresh for another size, type or device; record it again";
        Err(Error::Unsupported(why.into()))
    }
}
