//! Lists whose length depends on a caller's input. Where the host has no room, `vec!` and `collect` end the process.

use crate::error::{Error, Result};

fn no_room<T>(count: usize) -> Error {
    Error::OutOfMemory(format!("the host has no room for {} bytes", count.saturating_mul(size_of::<T>())))
}

/// `count` zeros.
pub fn zeros<T: bytemuck::Zeroable>(count: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(count).map_err(|()| no_room::<T>(count))
}

/// The items, in order.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let (items, mut list) = (items.into_iter(), Vec::new());
    let at_least = items.size_hint().0;
    list.try_reserve_exact(at_least).map_err(|_| no_room::<T>(at_least))?;
    for item in items {
        list.try_reserve(1).map_err(|_| no_room::<T>(2 * list.len()))?;
        list.push(item);
    }
    Ok(list)
}
