//! A device's compiled kernels: from memory, else from disk, else from the compiler.

use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::OnceLock;

use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;

use super::{COUNTERS, Device, DiskCache};
use crate::backend::{GROUP_SIZE, Kernel};
use crate::error::Result;

/// The bytes that a key feeds to a hasher. Comparing these lets keys of any type share a map, with no collisions.
#[derive(PartialEq, Eq)]
pub struct KeyBytes(Vec<u8>);

impl KeyBytes {
    /// The bytes of `key`.
    pub fn of(key: &impl Hash) -> Self {
        let mut bytes = Self(Vec::with_capacity(512));
        key.hash(&mut bytes);
        bytes
    }
}

impl Hasher for KeyBytes {
    // Keys are written a few bytes at a time. Inlining turns each write into one store.
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("the bytes are the key")
    }
}

/// One kernel, with its own lock: it is built only once, and building it does not hold up other kernels.
#[derive(Default)]
struct Slot {
    kernel: OnceLock<Kernel>,
    building: Mutex<()>,
}

#[derive(Default)]
pub struct Kernels(RwLock<FxHashMap<Box<[u8]>, &'static Slot>>);

impl Kernels {
    pub fn get(&self, device: &Device, key: &impl Hash, source: impl FnOnce() -> String) -> Result<&'static Kernel> {
        let bytes = KeyBytes::of(key);
        if let Some(kernel) = self.0.read().get(&*bytes.0).copied().and_then(|slot| slot.kernel.get()) {
            return Ok(kernel);
        }
        let slot = *self.0.write().entry(Box::from(&*bytes.0)).or_insert_with(|| Box::leak(Box::default()));
        let _turn = slot.building.lock();
        match slot.kernel.get() {
            Some(kernel) => Ok(kernel),
            None => build(device, &source()).map(|kernel| slot.kernel.get_or_init(|| kernel)),
        }
    }
}

fn build(device: &Device, portable: &str) -> Result<Kernel> {
    let (description, context) = (device.description(), device.context());
    let settings = format!("#define GROUP_SIZE {GROUP_SIZE}\n#define HAS_DOUBLE {}\n", u8::from(description.doubles));
    if let Some(folder) = std::env::var_os("GPUCV_DUMP_KERNELS") {
        let file = Path::new(&folder).join(DiskCache::entry(&[&settings, portable]).name()).with_extension("cl");
        std::fs::write(file, [&settings, portable].concat()).ok();
    }
    let source = [context.prelude(), &settings, portable].concat();
    let toolchain = [env!("CARGO_PKG_VERSION"), &description.name, &description.toolchain, &context.options()];
    let entry = DiskCache::built_in(&toolchain, &source);
    if let Some(kernel) = entry.read().and_then(|binary| context.load(&binary).ok()) {
        return Ok(kernel);
    }
    let (kernel, binary) = context.compile(&source)?;
    COUNTERS.compilations.add(1);
    entry.write(&binary);
    Ok(kernel)
}
