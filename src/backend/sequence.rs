//! Launches that are queued again and again: on CUDA as one graph, and elsewhere in turn.

use smallvec::SmallVec;

use super::faults::Step;
use super::{Arg, Context, Graph, Kernel, Queue};
use crate::error::Result;

/// With fewer launches than this, the pause between two graphs costs the device more than a graph saves the host.
const LEAST_FOR_GRAPH: usize = 4;

/// One launch, with a copy of its arguments. Its allocations are only addresses, which it does not keep alive.
#[derive(Clone)]
pub struct Prepared {
    pub(super) kernel: &'static Kernel,
    pub(super) groups: usize,
    bytes: SmallVec<[u8; 256]>,
    /// Where each argument ends in `bytes`.
    ends: SmallVec<[u16; 24]>,
}

impl Prepared {
    /// The launch of `groups` groups. None if those are too many.
    pub fn new(kernel: &'static Kernel, groups: usize, args: &[Arg<'_>]) -> Option<Self> {
        let mut prepared = Self { kernel, groups, bytes: SmallVec::new(), ends: SmallVec::new() };
        for arg in args {
            prepared.bytes.extend_from_slice(arg.bytes());
            prepared.ends.push(prepared.bytes.len() as u16);
        }
        (groups <= i32::MAX as usize).then_some(prepared)
    }

    pub(super) fn arguments(&self) -> impl Iterator<Item = &[u8]> {
        let starts = [&0].into_iter().chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.bytes[start.into()..end.into()])
    }

    /// What sets it apart from the launches of other loops.
    pub fn shape(&self) -> (usize, usize) {
        (self.kernel.raw, self.groups)
    }
}

/// Launches in order, any of which may be replaced between runs.
pub struct Sequence {
    context: Context,
    launches: Vec<Prepared>,
    runs: u64,
    graph: Option<Box<dyn Graph>>,
}

impl Sequence {
    /// A sequence that has not run yet.
    pub fn new(context: Context, launches: Vec<Prepared>) -> Self {
        Self { context, launches, runs: 0, graph: None }
    }

    /// Replaces one launch. Runs that are already queued keep the old one.
    pub fn set(&mut self, index: usize, launch: Prepared) -> Result<()> {
        let old = &mut self.launches[index];
        if old.shape() == launch.shape() && old.bytes == launch.bytes {
            return Ok(());
        }
        *old = launch;
        self.graph.as_mut().map_or(Ok(()), |graph| self.context.start(Step::Creation, |_| graph.set(index, old)))
    }

    /// Queues them all, and gives the number of launches that this took.
    ///
    /// # Safety
    /// Every allocation among their arguments must be live.
    pub unsafe fn run(&mut self, queue: &Queue) -> Result<usize> {
        self.runs += 1;
        // Making a graph takes as long as several runs, so a sequence that runs once has none.
        if self.runs == 2 && self.launches.len() >= LEAST_FOR_GRAPH {
            self.graph = self.context.start(Step::Creation, |driver| driver.graph(&self.launches))?;
        }
        if let Some(graph) = &self.graph
            && self.context.start(Step::Launch, |_| unsafe { graph.launch(queue.raw()) })?
        {
            return Ok(1);
        }
        for launch in &self.launches {
            let args: SmallVec<[Arg<'_>; 24]> = launch.arguments().map(Arg::Value).collect();
            queue.launch(launch.kernel, launch.groups, &args)?;
        }
        Ok(self.launches.len())
    }
}
