//! Small zeroed buffers for kernels' counters.
//! Each kernel resets its counters to 0, which saves a launch to clear them.

use std::ops::Deref;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::backend::Rows;
use crate::error::Result;
use crate::plan::kernels::prelude::image::ZERO_WORDS;
use crate::runtime::{Buffer, Queue};

/// Once a device has this many spare buffers, a queue waits for a busy one instead of allocating another.
const ENOUGH: usize = 32;

static SPARE: Mutex<Vec<&'static Buffer>> = Mutex::new(Vec::new());

/// One such buffer, held while a launch on it is being queued.
pub struct Zeros(&'static Buffer);

impl Zeros {
    pub fn borrow(queue: &Arc<Queue>) -> Result<Self> {
        let mut spare = SPARE.lock();
        let mut here = (0..spare.len()).filter(|&index| spare[index].device() == queue.device());
        let free = here.clone().rfind(|&index| !spare[index].uses().is_busy_elsewhere(Some(queue)));
        let crowded = here.clone().count() >= ENOUGH;
        if let Some(index) = free.or_else(|| here.next().filter(|_| crowded)) {
            return Ok(Self(spare.remove(index)));
        }
        drop(spare);
        static ZEROS: [u8; ZERO_WORDS * 4] = [0; _];
        let (device, bytes) = (queue.device(), ZEROS.len());
        let memory = device.context().allocate(bytes)?;
        let rows = Rows { memory: &memory, offset: 0, step: bytes, row_bytes: bytes, count: 1 };
        device.synchronously(|own| own.raw().upload_static(&ZEROS, rows).and_then(|()| own.finish()))?;
        Ok(Self(Box::leak(Box::new(Buffer::adopted(device, memory)))))
    }
}

impl Deref for Zeros {
    type Target = Buffer;

    fn deref(&self) -> &Buffer {
        self.0
    }
}

impl Drop for Zeros {
    fn drop(&mut self) {
        SPARE.lock().push(self.0);
    }
}
