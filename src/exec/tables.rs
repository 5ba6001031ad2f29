//! Tables that the host computes for kernels, kept on the device so that a loop uploads each once.

use std::collections::VecDeque;
use std::hash::Hash;

use parking_lot::Mutex;

use crate::error::Result;
use crate::mat::{GpuMat, Layout, Mat};
use crate::runtime::{Device, KeyBytes};

const MAX_TABLES: usize = 64;
const MAX_BYTES: usize = 32 << 20;

/// The least recently used comes first.
static TABLES: Mutex<VecDeque<(KeyBytes, GpuMat)>> = Mutex::new(VecDeque::new());

pub fn table(device: &'static Device, key: &impl Hash, make: impl FnOnce() -> Result<Mat>) -> Result<GpuMat> {
    let key = KeyBytes::of(&(std::ptr::from_ref(device), key));
    let mut tables = TABLES.lock();
    if let Some(entry) = tables.iter().rposition(|(known, _)| *known == key).and_then(|index| tables.remove(index)) {
        let table = entry.1.clone();
        tables.push_back(entry);
        return Ok(table);
    }
    drop(tables);
    let host = make()?;
    // The upload uses a separate queue, so that it does not wait for the caller's stream.
    let table = device.synchronously(|queue| {
        let table = GpuMat::allocate(device, Layout::new(host.size, host.pixel, 0)?, Some(queue))?;
        table.upload(&host, queue).map(|()| table)
    })?;
    let mut tables = TABLES.lock();
    tables.push_back((key, table.clone()));
    while tables.len() > MAX_TABLES || tables.iter().map(|(_, table)| table.end()).sum::<usize>() > MAX_BYTES {
        tables.pop_front();
    }
    Ok(table)
}

pub fn forget() {
    TABLES.lock().clear();
}
