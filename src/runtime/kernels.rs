//! A device's compiled kernels: from memory, else from disk, else from the compiler.

use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::OnceLock;

use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;

use super::{COUNTERS, Device, DiskCache};
use crate::backend::{Api, Demands, GROUP_SIZE, Kernel, Smaller, Variant, is_switched_on};
use crate::error::{Error, Result};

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
    /// It holds the error if the kernel is too large for the device, which no second try would change.
    building: Mutex<Option<Error>>,
}

#[derive(Default)]
pub struct Kernels(RwLock<FxHashMap<Box<[u8]>, &'static Slot>>);

impl Kernels {
    pub fn get(
        &self,
        device: &Device,
        key: &impl Hash,
        variant: Variant,
        source: impl FnOnce() -> String,
    ) -> Result<&'static Kernel> {
        let bytes = KeyBytes::of(&(key, u8::from(variant.in_bands) | u8::from(variant.device_fence) << 1));
        if let Some(kernel) = self.0.read().get(&*bytes.0).copied().and_then(|slot| slot.kernel.get()) {
            return Ok(kernel);
        }
        let slot = *self.0.write().entry(Box::from(&*bytes.0)).or_insert_with(|| Box::leak(Box::default()));
        let mut too_large = slot.building.lock();
        match (slot.kernel.get(), &*too_large) {
            (Some(kernel), _) => Ok(kernel),
            (_, Some(error)) => Err(error.clone()),
            _ => match fitting(device, &source(), variant) {
                Err(error @ Error::KernelTooLarge(_)) => Err(too_large.insert(error).clone()),
                built => built.map(|kernel| slot.kernel.get_or_init(|| kernel)),
            },
        }
    }
}

/// The size of the driver's groups under `GPUCV_SMALL_KERNELS`.
const FORCED_GROUP_SIZE: usize = 64;

/// Builds a kernel, and a smaller variant if the driver says that the device cannot run a whole group of it.
fn fitting(device: &Device, portable: &str, variant: Variant) -> Result<Kernel> {
    let (description, context) = (device.description(), device.context());
    let too_large = |what: String| Error::KernelTooLarge(format!("{} cannot run this call: {what}", description.name));
    let largest_group = |kernel: &Kernel| match context.demands(kernel) {
        Some(Demands { local_bytes: [needed, there], .. }) if needed > there => {
            Err(too_large(format!("a kernel needs {needed} bytes of local memory, and it has {there}")))
        }
        demands => Ok(demands.map_or(GROUP_SIZE, |demands| demands.largest_group)),
    };
    let is_forced = description.api == Api::OpenCl && is_switched_on("GPUCV_SMALL_KERNELS");
    let mut refusal = None;
    if !is_forced {
        match build(device, portable, variant) {
            Ok(kernel) if largest_group(&kernel)? >= GROUP_SIZE => return Ok(kernel),
            Ok(_) => {}
            // A compiler may refuse a kernel that does not fit the group that it asks for.
            Err(error @ Error::Compile(_)) if device.may_refuse_kernels() => refusal = Some(error),
            Err(error) => return Err(error),
        }
    }
    let smaller = if portable.contains("sync_group()") { Smaller::Registers } else { Smaller::Groups };
    let kernel = build(device, portable, Variant { smaller: Some(smaller), ..variant });
    let kernel = kernel.map_err(|error| refusal.unwrap_or(error))?;
    match (smaller, largest_group(&kernel)?) {
        (Smaller::Groups, items) => {
            Ok(kernel.in_groups_up_to(if is_forced { items.min(FORCED_GROUP_SIZE) } else { items }))
        }
        (_, GROUP_SIZE..) => Ok(kernel),
        (_, items) => Err(too_large(format!("a kernel needs groups of {GROUP_SIZE}, and it runs only {items} items"))),
    }
}

fn build(device: &Device, portable: &str, variant: Variant) -> Result<Kernel> {
    let (description, context) = (device.description(), device.context());
    let [doubles, on_cpu] = [description.doubles, description.on_cpu()].map(u8::from);
    let settings = format!("#define GROUP_SIZE {GROUP_SIZE}\n#define HAS_DOUBLE {doubles}\n#define ON_CPU {on_cpu}\n");
    if let Some(folder) = std::env::var_os("GPUCV_DUMP_KERNELS") {
        let file = Path::new(&folder).join(DiskCache::entry(&[&settings, portable]).name()).with_extension("cl");
        std::fs::write(file, [&settings, portable].concat()).ok();
    }
    let source = [&variant.defines(), context.prelude(), &settings, portable].concat();
    let toolchain = [env!("CARGO_PKG_VERSION"), &description.name, &description.toolchain, &context.options()];
    let entry = DiskCache::built_in(&toolchain, &source);
    if let Some(kernel) = entry.read().and_then(|binary| context.load(&binary, variant).ok()) {
        return Ok(kernel);
    }
    let (kernel, binary) = context.compile(&source, variant)?;
    COUNTERS.compilations.add(1);
    entry.write(&binary);
    Ok(kernel)
}
