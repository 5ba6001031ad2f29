//! Handles: opaque pointers whose values are generation-checked keys into one table.

use std::any::Any;
use std::sync::{Arc, LazyLock};

use parking_lot::RwLock;
use slotmap::{DefaultKey, Key, KeyData, SlotMap};

use crate::error::{Error, Result};
use crate::runtime::COUNTERS;

/// An opaque C type, and what its pointers stand for. `handle_type!` implements it.
pub trait Handle {
    type Object: Any + Send + Sync;
    const NAME: &'static str;
}

struct Entry {
    object: Arc<dyn Any + Send + Sync>,
    kind: &'static str,
}

static TABLE: LazyLock<RwLock<SlotMap<DefaultKey, Entry>>> = LazyLock::new(RwLock::default);

/// The key that a pointer holds. Making a key sets a bit, so the round trip tells a real one.
fn key<H>(handle: *const H) -> DefaultKey {
    let key = KeyData::from_ffi(handle as u64);
    if key.as_ffi() == handle as u64 { key.into() } else { DefaultKey::null() }
}

/// A new handle that owns `object`.
pub fn insert<H: Handle>(object: H::Object) -> *mut H {
    COUNTERS.live_handles.add(1);
    TABLE.write().insert(Entry { object: Arc::new(object), kind: H::NAME }).data().as_ffi() as *mut H
}

/// The object behind the argument `name`. It stays alive through a release on another thread.
pub fn get<H: Handle>(name: &'static str, handle: *const H) -> Result<Arc<H::Object>> {
    let wrong = |got| Error::BadHandle { name, expected: H::NAME, got };
    let table = TABLE.read();
    let entry =
        table.get(key(handle)).ok_or_else(|| wrong(if handle.is_null() { "null" } else { "a released one" }))?;
    entry.object.clone().downcast().map_err(|_| wrong(entry.kind))
}

/// The same where null means none.
pub fn get_optional<H: Handle>(name: &'static str, handle: *const H) -> Result<Option<Arc<H::Object>>> {
    (!handle.is_null()).then(|| get(name, handle)).transpose()
}

/// Gives a handle up. Null and a released handle are ignored.
pub fn remove<H: Handle>(name: &'static str, handle: *const H) -> Result<()> {
    let mut table = TABLE.write();
    let Some(entry) = table.get(key(handle)) else { return Ok(()) };
    if !entry.object.is::<H::Object>() {
        return Err(Error::BadHandle { name, expected: H::NAME, got: entry.kind });
    }
    let entry = table.remove(key(handle));
    // Dropping the object may wait for a device, so the table is unlocked first.
    drop(table);
    drop(entry);
    COUNTERS.live_handles.subtract(1);
    Ok(())
}
