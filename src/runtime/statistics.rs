//! Counters that show hidden costs and leaks.

use std::sync::atomic::{AtomicU64, Ordering};

/// What the library has done and holds, over all devices and threads.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Kernels launched. A CUDA graph counts as one.
    pub launches: u64,
    /// Kernels compiled from source, not found in a cache.
    pub compilations: u64,
    /// Allocations that the pool asked a driver for.
    pub allocations: u64,
    /// Copies to, from and within a device.
    pub copies: u64,
    /// Device bytes that live images hold.
    pub bytes_in_use: u64,
    /// Device bytes that the pool keeps for reuse.
    pub bytes_pooled: u64,
    /// Handles not yet released.
    pub live_handles: u64,
    /// Host bytes that live Mats own.
    pub host_bytes: u64,
}

/// One number of [`Statistics`].
pub struct Counter(AtomicU64);

impl Counter {
    /// Counts up.
    pub fn add(&self, amount: usize) {
        self.0.fetch_add(amount as u64, Ordering::Relaxed);
    }

    /// Counts down.
    pub fn subtract(&self, amount: usize) {
        self.0.fetch_sub(amount as u64, Ordering::Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// The live form of [`Statistics`].
#[allow(missing_docs)]
pub struct Counters {
    pub launches: Counter,
    pub compilations: Counter,
    pub allocations: Counter,
    pub copies: Counter,
    pub bytes_in_use: Counter,
    pub bytes_pooled: Counter,
    pub live_handles: Counter,
    pub host_bytes: Counter,
}

/// The process's counters.
pub static COUNTERS: Counters = Counters {
    launches: Counter(AtomicU64::new(0)),
    compilations: Counter(AtomicU64::new(0)),
    allocations: Counter(AtomicU64::new(0)),
    copies: Counter(AtomicU64::new(0)),
    bytes_in_use: Counter(AtomicU64::new(0)),
    bytes_pooled: Counter(AtomicU64::new(0)),
    live_handles: Counter(AtomicU64::new(0)),
    host_bytes: Counter(AtomicU64::new(0)),
};

impl Statistics {
    /// The counters as they stand.
    pub fn now() -> Self {
        Self {
            launches: COUNTERS.launches.get(),
            compilations: COUNTERS.compilations.get(),
            allocations: COUNTERS.allocations.get(),
            copies: COUNTERS.copies.get(),
            bytes_in_use: COUNTERS.bytes_in_use.get(),
            bytes_pooled: COUNTERS.bytes_pooled.get(),
            live_handles: COUNTERS.live_handles.get(),
            host_bytes: COUNTERS.host_bytes.get(),
        }
    }
}
