//! The images that recordings in progress have used. Recorded calls do not run, so other calls must not depend on them.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use parking_lot::Mutex;

use super::GpuMat;
use crate::error::{Error, Result};
use crate::runtime::Access;

/// Tells one recording from all others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RecordingId(u64);

struct Use {
    recording: RecordingId,
    image: GpuMat,
    access: Access,
    /// A call outside the recording has written the image since this use was recorded.
    was_changed: bool,
}

static USES: Mutex<Vec<Use>> = Mutex::new(Vec::new());
/// The length of `USES`, so that calls take no lock while nothing is being recorded.
static COUNT: AtomicUsize = AtomicUsize::new(0);

/// One recording's entries in the list. Dropping it removes them.
pub struct RecordedUses(RecordingId);

impl Default for RecordedUses {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(RecordingId(NEXT.fetch_add(1, Ordering::Relaxed)))
    }
}

impl RecordedUses {
    /// What the recording's own calls give to [`GpuMat::check_recordings`].
    pub fn id(&self) -> RecordingId {
        self.0
    }

    /// Notes that a recorded call reads or writes an image.
    pub fn add(&self, image: &GpuMat, access: Access) {
        let mut uses = USES.lock();
        if !uses.iter().any(|known| (known.recording, known.access) == (self.0, access) && known.image.contains(image))
        {
            uses.push(Use { recording: self.0, image: image.clone(), access, was_changed: false });
            COUNT.store(uses.len(), Ordering::Relaxed);
        }
    }
}

impl Drop for RecordedUses {
    fn drop(&mut self) {
        let mut uses = USES.lock();
        let own: Vec<Use> = uses.extract_if(.., |known| known.recording == self.0).collect();
        COUNT.store(uses.len(), Ordering::Relaxed);
        // Dropping an image may wait for a device, so the list is unlocked first.
        drop(uses);
        drop(own);
    }
}

impl GpuMat {
    /// Fails if using the image now would give a different result than if all recorded calls had really run.
    ///
    /// `own` is the recording that the use belongs to, if it is being recorded itself.
    pub fn check_recordings(&self, access: Access, own: Option<RecordingId>) -> Result<()> {
        if COUNT.load(Ordering::Relaxed) == 0 || own.is_some() && access == Access::Write {
            return Ok(());
        }
        let refusal = |why: &str| Err(Error::Unsupported(format!("the {} image {why}", self.layout())));
        for known in USES.lock().iter_mut().filter(|known| known.image.overlaps(self)) {
            let is_own = own == Some(known.recording);
            if known.access == Access::Write && !is_own {
                return refusal(
                    "is written by a call in a stream's recording, which has not run. Give this call that stream, or \
                     end the recording and run its pipeline first",
                );
            }
            if known.was_changed && is_own {
                return refusal(
                    "was changed outside the recording after a recorded call read it, and a pipeline reads it only \
                     as it is at each run. Use another image, or record the change",
                );
            }
            known.was_changed |= access == Access::Write;
        }
        Ok(())
    }
}
