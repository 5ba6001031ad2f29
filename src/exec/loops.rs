//! The loops of iterative operations. A loop that comes again, in this call or a later one, replays as one sequence.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::run;
use super::zeros::Zeros;
use crate::backend::{Prepared, Sequence};
use crate::error::Result;
use crate::mat::GpuMat;
use crate::plan::Launch;
use crate::runtime::{Access, KeyBytes, Queue};

/// A longer loop is cut, so that the device starts before the host has prepared all of it.
const MAX_LAUNCHES: usize = 128;
const MAX_SEQUENCES: usize = 128;

/// The least recently used comes first. A sequence is taken out while it is queued.
static SEQUENCES: Mutex<VecDeque<(KeyBytes, Sequence)>> = Mutex::new(VecDeque::new());

fn run_part(launches: &[Launch], queue: &Arc<Queue>) -> Result<()> {
    let zeros = launches.iter().any(run::wants_zeros).then(|| Zeros::borrow(queue)).transpose()?;
    let prepared = launches.iter().map(|launch| run::prepared(launch, zeros.as_ref(), queue.device()));
    let Some(prepared) = prepared.collect::<Result<Option<Vec<_>>>>()? else {
        return launches.iter().try_for_each(|launch| run::launch(launch, queue));
    };
    // The runs of one graph wait for each other, so each queue has its own.
    let key = KeyBytes::of(&(Arc::as_ptr(queue), Vec::from_iter(prepared.iter().map(Prepared::shape))));
    let known = {
        let mut sequences = SEQUENCES.lock();
        sequences.iter().rposition(|(known, _)| *known == key).and_then(|index| sequences.remove(index))
    };
    let mut sequence = match known {
        Some((_, mut sequence)) => {
            prepared.into_iter().enumerate().try_for_each(|(index, launch)| sequence.set(index, launch))?;
            sequence
        }
        None => Sequence::new(queue.device().context(), prepared),
    };
    let mut images: Vec<(&GpuMat, Access)> = Vec::new();
    for (image, access) in launches.iter().flat_map(Launch::images) {
        if !images.iter().any(|known| std::ptr::eq(known.0.buffer(), image.buffer()) && known.1 == access) {
            images.push((image, access));
        }
    }
    run::sequence(&mut sequence, images.into_iter(), zeros.as_ref(), queue)?;
    let mut sequences = SEQUENCES.lock();
    sequences.push_back((key, sequence));
    let oldest = if sequences.len() > MAX_SEQUENCES { sequences.pop_front() } else { None };
    // It is released after the lock.
    drop((sequences, oldest));
    Ok(())
}

pub fn run(launches: &[Launch], queue: &Arc<Queue>) -> Result<()> {
    launches.chunks(MAX_LAUNCHES).try_for_each(|part| run_part(part, queue))
}

pub fn forget() {
    drop(std::mem::take(&mut *SEQUENCES.lock()));
}
