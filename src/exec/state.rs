//! Images that an algorithm object keeps on a device from call to call.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use crate::error::{Error, Result};
use crate::mat::GpuMat;

/// The device images of one object, such as a background model. [`super::Call::with_state`] lends them.
///
/// Keep everything that changes between calls in these images, even counters: a pipeline repeats only device work.
#[derive(Clone, Default)]
pub struct State(Arc<Mutex<Vec<GpuMat>>>);

impl State {
    /// Only the holder of the guard may queue work on the images.
    pub(super) fn lock(&self) -> MutexGuard<'_, Vec<GpuMat>> {
        self.0.lock()
    }

    /// Several states are locked in the order of their addresses, which prevents deadlock.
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
    /// Locks the state. Fails if the object has replaced its images since the recording.
    pub fn lock(&self) -> Result<MutexGuard<'_, Vec<GpuMat>>> {
        let now = self.state.lock();
        if now.len() == self.images.len() && now.iter().zip(&self.images).all(|(now, then)| now.coincides(then)) {
            return Ok(now);
        }
        let why = "an object of this pipeline has started afresh for another size, type or device; record it again";
        Err(Error::Unsupported(why.into()))
    }
}
