//! Queues all the kernels of a pipeline as one sequence. A run prepares only the steps whose images have moved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::{Frame, Pipeline};
use crate::backend::{Raw, Sequence};
use crate::error::Result;
use crate::exec::zeros::Zeros;
use crate::exec::{Call, run};
use crate::mat::{GpuMat, Layout};
use crate::plan::{Schedule, Slot, Stage, Work};
use crate::runtime::Access;

/// The most queues whose sequences are kept.
const MAX_QUEUES: usize = 8;

/// Where the inputs, the outputs, the temporaries and the zeros of a run lie.
type Places = SmallVec<[(Raw, Layout); 8]>;

/// The sequence that last ran on one queue. The runs of one graph wait for each other, so each queue has its own.
struct Replay {
    queue: usize,
    places: Places,
    sequence: Sequence,
}

pub struct Replays {
    /// For each of the places, the steps that use it.
    users: Vec<Vec<usize>>,
    /// The steps whose numbers are read from the host at each run.
    changing: Vec<usize>,
    /// How the steps use each of the schedule's constants.
    constants: Vec<Access>,
    /// The least recently used comes first. One is taken out while it is queued.
    idle: Mutex<Vec<Replay>>,
    /// The device runs one of the steps in bands, which no sequence can hold.
    is_banded: AtomicBool,
}

impl Replays {
    /// None unless the schedule has several steps, and all are kernels.
    pub fn of(schedule: &Schedule) -> Option<Self> {
        let Schedule { steps, inputs, outputs, temporaries, constants, .. } = schedule;
        let ports = inputs.len() + outputs.len();
        let mut replays = Self {
            users: vec![Vec::new(); ports + temporaries.len() + 1],
            changing: Vec::new(),
            constants: vec![Access::Read; constants.len()],
            idle: Mutex::default(),
            is_banded: AtomicBool::new(false),
        };
        for (index, step) in steps.iter().enumerate() {
            match &step.work {
                Work::Map(map) => replays.changing.extend(map.reads_the_host().then_some(index)),
                Work::Launch(launch) => {
                    replays.users[ports + temporaries.len()].extend(run::wants_zeros(launch).then_some(index))
                }
                _ => return None,
            }
            for (binding, (_, access)) in step.bindings.iter().zip(step.work.clone().images_mut()) {
                match binding.slot {
                    Slot::Input(input) => replays.users[input].push(index),
                    Slot::Output(output) => replays.users[inputs.len() + output].push(index),
                    Slot::Temporary(temporary) => replays.users[ports + temporary].push(index),
                    Slot::Constant(constant) if access == Access::Write => replays.constants[constant] = access,
                    Slot::Constant(_) => {}
                }
            }
        }
        (steps.len() > 1).then_some(replays)
    }

    /// The steps that must be prepared again, when a run at the places `old` is followed by one at `new`.
    fn stale(&self, old: &Places, new: &Places) -> SmallVec<[usize; 16]> {
        let moved = self.users.iter().zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new);
        let mut stale: SmallVec<_> = moved.flat_map(|(users, _)| users).chain(&self.changing).copied().collect();
        stale.sort_unstable();
        stale.dedup();
        stale
    }

    fn take(&self, queue: usize) -> Option<Replay> {
        let mut idle = self.idle.lock();
        idle.iter().rposition(|replay| replay.queue == queue).map(|index| idle.remove(index))
    }

    fn put(&self, replay: Replay) {
        let mut idle = self.idle.lock();
        idle.push(replay);
        let oldest = (idle.len() > MAX_QUEUES).then(|| idle.remove(0));
        // It is released after the lock.
        drop((idle, oldest));
    }
}

impl Pipeline {
    /// Queues all the steps on the images of `frame`. False if they must be queued one by one.
    pub(super) fn replay(&self, call: &Call<'_>, frame: &mut Frame<'_>) -> Result<bool> {
        let Some(replays) = self.replays.as_ref().filter(|it| !it.is_banded.load(Ordering::Relaxed)) else {
            return Ok(false);
        };
        // The pool hands out first what it got back last, so in this order a buffer keeps its role from run to run.
        for (temporary, (layout, _)) in frame.temporaries.iter_mut().zip(&self.schedule.temporaries).rev() {
            *temporary = Some(call.allocate(*layout)?);
        }
        let zeros = replays
            .users
            .last()
            .is_some_and(|users| !users.is_empty())
            .then(|| Zeros::borrow(call.queue))
            .transpose()?;
        let images = frame.inputs.iter().chain(frame.outputs).chain(frame.temporaries.iter().flatten());
        let mut places: Places = images.map(|image| (image.buffer().memory().raw(), image.layout())).collect();
        places.extend(zeros.iter().map(|zeros| (zeros.memory().raw(), Layout::default())));

        let mut prepare = |index: usize| match self.stage(call, frame, &self.schedule.steps[index])? {
            Stage::Launch(launch) => run::prepared(&launch, zeros.as_ref(), self.device),
            _ => unreachable!("every step is a kernel"),
        };
        let (queue, mut is_banded) = (Arc::as_ptr(call.queue) as usize, false);
        let mut sequence = match replays.take(queue) {
            Some(Replay { places: old, mut sequence, .. }) => {
                for index in replays.stale(&old, &places) {
                    match prepare(index)? {
                        Some(launch) => sequence.set(index, launch)?,
                        None => is_banded = true,
                    }
                }
                sequence
            }
            None => {
                let launches = (0..self.schedule.steps.len()).map(prepare).collect::<Result<Option<_>>>()?;
                is_banded = launches.is_none();
                Sequence::new(self.device.context(), launches.unwrap_or_default())
            }
        };
        if is_banded {
            replays.is_banded.store(true, Ordering::Relaxed);
            return Ok(false);
        }
        let written =
            frame.outputs.iter().chain(frame.temporaries.iter().flatten()).map(|image| (image, Access::Write));
        let constants = self.schedule.constants.iter().zip(replays.constants.iter().copied());
        let images = frame.inputs.iter().map(|image: &GpuMat| (image, Access::Read)).chain(written).chain(constants);
        run::sequence(&mut sequence, images, zeros.as_ref(), call.queue)?;
        replays.put(Replay { queue, places, sequence });
        Ok(true)
    }
}
