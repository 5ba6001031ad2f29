//! A user's kernel: its parameters are checked as they are set, and its launches are ordered with all other work.

use std::fmt::Display;
use std::sync::Arc;

use parking_lot::Mutex;

use super::context::default_queue;
use super::recorded::recorded;
use super::{Device, Program, Value};
use crate::backend::Raw;
use crate::backend::opencl::query::{Answer, names};
use crate::backend::opencl::user::{UserKernel, limits};
use crate::error::{Error, Result, require};
use crate::exec::{self, Stream};
use crate::runtime::{self, Access, COUNTERS, Queue};

/// The most work-items along one dimension, and in all.
const MAX_ITEMS_ALONG: usize = u32::MAX as usize;
const MAX_ITEMS: usize = 1 << 40;

struct State {
    raw: UserKernel,
    /// What each parameter is set to. That keeps its buffer from being reused.
    values: Vec<Option<Value>>,
}

/// One kernel of a program, and the values of its parameters.
pub struct Kernel {
    program: Program,
    name: String,
    device: &'static runtime::Device,
    declarations: Vec<String>,
    state: Mutex<State>,
}

/// The sizes of a launch.
pub struct Grid<'a> {
    global: Vec<usize>,
    /// Empty where the driver chooses.
    local: &'a [usize],
}

impl<'a> Grid<'a> {
    /// Exactly these sizes.
    pub fn exact(global: &[usize], local: &'a [usize]) -> Result<Self> {
        require!((1..=3).contains(&global.len()), "global", "1 to 3 sizes", global.len());
        let dims = global.len();
        require!(local.is_empty() || local.len() == dims, "local", format_args!("{dims} sizes or none"), local.len());
        for (name, sizes) in [("global", global), ("local", local)] {
            let items = sizes.iter().fold(1, |items: usize, &size| items.saturating_mul(size));
            let fits = items <= MAX_ITEMS && sizes.iter().all(|size| (1..=MAX_ITEMS_ALONG).contains(size));
            let expected = format_args!("sizes from 1 to {MAX_ITEMS_ALONG}, and at most {MAX_ITEMS} items");
            require!(fits, name, expected, format_args!("{sizes:?}"));
        }
        Ok(Self { global: global.into(), local })
    }

    /// The global sizes rounded up as OpenCV does: to the local sizes, or without those to its own multiples.
    pub fn rounded(global: &[usize], local: &'a [usize]) -> Result<Self> {
        let dims = Self::exact(global, local)?.global.len();
        let multiples = if local.is_empty() { [&[64][..], &[256, 8], &[8, 4, 4]][dims - 1] } else { local };
        let round =
            |(&size, &by): (&usize, &usize)| if size == 1 && local.is_empty() { 1 } else { size.next_multiple_of(by) };
        Self::exact(&global.iter().zip(multiples).map(round).collect::<Vec<_>>(), local)
    }
}

impl Kernel {
    /// The kernel of this name, with no parameter set.
    pub fn new(program: &Program, name: &str) -> Result<Self> {
        let (raw, declarations) = program.kernel(name)?;
        let state = Mutex::new(State { raw, values: vec![None; declarations.len()] });
        let (program, device) = (program.clone(), program.device());
        Ok(Self { program, name: name.into(), device, declarations: declarations.into(), state })
    }

    /// The `cl_kernel`.
    pub fn raw(&self) -> Raw {
        self.state.lock().raw.raw()
    }

    /// The driver's answer to one of `limits`.
    pub fn limit(&self, name: u32) -> Result<Answer> {
        self.state.lock().raw.limit(name)
    }

    /// The error for a parameter that exists.
    fn wrong(&self, index: usize, got: impl Display) -> Error {
        let expected = match &*self.declarations[index] {
            "" => format!("a value for parameter {index} of {}", self.name),
            declaration => format!("a value for `{declaration}`, parameter {index} of {}", self.name),
        };
        Error::argument("argument", expected, got)
    }

    fn too_many(&self, got: impl Display) -> Error {
        let (count, list) = (self.declarations.len(), self.declarations.join(", "));
        Error::argument("argument", format_args!("only the {count} parameters of {}({list})", self.name), got)
    }

    fn local_memory(&self) -> usize {
        Device::from(self.device).size(names::CL_DEVICE_LOCAL_MEM_SIZE)
    }

    fn check(&self, index: usize, value: &Value) -> Result<()> {
        let declaration =
            self.declarations.get(index).ok_or_else(|| self.too_many(format_args!("{value}, as parameter {index}")))?;
        let elsewhere = |device: Option<&runtime::Device>| {
            let device = device.filter(|&device| device != self.device)?;
            Some(format!("{value} on {device}, though the kernel is on {}", self.device))
        };
        let problem = match value {
            _ if !value.fits(declaration) => Some(value.to_string()),
            Value::Buffer(image, _) => elsewhere(image.device()),
            Value::Image(image) => elsewhere(Some(image.device())),
            Value::Local(bytes) if !(1..=self.local_memory()).contains(bytes) => {
                Some(format!("{value}, not 1 to {}", self.local_memory()))
            }
            Value::Bytes(bytes) if bytes.is_empty() => Some(value.to_string()),
            _ => None,
        };
        problem.map_or(Ok(()), |got| Err(self.wrong(index, got)))
    }

    /// Sets the parameters from `first` on, and gives the next index. A negative index is passed on, as in OpenCV.
    ///
    /// # Safety
    /// Where the driver gave no declarations, bytes for a pointer parameter must be a live `cl_mem`; so for a sampler.
    pub unsafe fn set(&self, first: i32, values: Vec<Value>) -> Result<i32> {
        let Ok(start) = usize::try_from(first) else { return Ok(first) };
        (start..).zip(&values).try_for_each(|(index, value)| self.check(index, value))?;
        let next = first + values.len() as i32;
        let state = &mut *self.state.lock();
        for (index, value) in (start..).zip(values) {
            let done = unsafe { value.set_in(&mut state.raw, index) };
            state.values[index] = None;
            done.map_err(|error| self.wrong(index, format_args!("{value} ({error})")))?;
            state.values[index] = Some(value);
        }
        Ok(next)
    }

    /// Fails unless the kernel has exactly `count` parameters.
    pub fn require_count(&self, count: i32) -> Result<()> {
        match usize::try_from(count) {
            Ok(count) if count == self.declarations.len() => Ok(()),
            Ok(count) if count < self.declarations.len() => Err(self.wrong(count, "none")),
            _ => Err(self.too_many(count)),
        }
    }

    fn require_here(&self, stream: &Stream) -> Result<()> {
        require!(stream.device() == self.device, "queue", format_args!("a queue of {}", self.device), stream.device());
        Ok(())
    }

    fn queue(&self, stream: Option<&Stream>) -> Result<Arc<Queue>> {
        let Some(stream) = stream else { return default_queue(self.device) };
        self.require_here(stream).and_then(|()| stream.running_queue().cloned())
    }

    fn require_ready(&self, State { raw, values }: &State) -> Result<()> {
        if let Some(unset) = values.iter().position(Option::is_none) {
            return Err(self.wrong(unset, "none"));
        }
        // A CPU driver aborts where a GPU's would refuse.
        let (needed, room) = (raw.limit(limits::CL_KERNEL_LOCAL_MEM_SIZE)?.number() as usize, self.local_memory());
        require!(needed <= room, "kernel", format_args!("at most {room} bytes of local memory in all"), needed);
        Ok(())
    }

    /// Adds the launch to a stream's recording, with the parameters as they are set now.
    unsafe fn record(&self, grid: &Grid<'_>, stream: &Stream) -> Result<()> {
        self.require_here(stream)?;
        let state = self.state.lock();
        self.require_ready(&state)?;
        let (own, values) = (self.program.kernel(&self.name)?.0, state.values.iter().flatten().cloned().collect());
        let work = unsafe { recorded(own, &self.name, values, [grid.global.clone(), grid.local.into()]) }?;
        exec::call(Some(stream), &[], |call| call.record_foreign("argument", work))
    }

    unsafe fn launch(&self, grid: &Grid<'_>, queue: &Arc<Queue>, timed: bool) -> Result<u64> {
        let state = &mut *self.state.lock();
        self.require_ready(state)?;
        let State { raw, values } = state;
        // Nothing holds a kernel to its arguments' flags, so each counts as written.
        for value in values.iter().flatten() {
            if let Value::Buffer(image, _) = value {
                image.check_recordings(Access::Write, None)?;
            }
        }
        let touched = values.iter().flatten().filter_map(|value| match value {
            Value::Buffer(image, _) if !image.is_empty() => Some((image.buffer().uses(), Access::Write)),
            Value::Image(image) => Some((image.uses(), Access::Write)),
            _ => None,
        });
        let (Grid { global, local }, mut nanoseconds) = (grid, 0);
        let explain = |error| match error {
            Error::Driver(text) => Error::Driver(format!("{}, global {global:?}, local {local:?}: {text}", self.name)),
            other => other,
        };
        queue.submit(touched, |on| {
            nanoseconds = unsafe { raw.launch(on, global, local, timed) }.map_err(explain)?;
            Ok(())
        })?;
        COUNTERS.launches.add(1);
        Ok(nanoseconds)
    }

    /// Launches it on `stream`, or on its device's default queue. With `sync` it waits for that whole queue.
    /// A stream that is recording records it.
    ///
    /// # Safety
    /// The kernel must stay inside its arguments.
    pub unsafe fn run(&self, grid: &Grid<'_>, sync: bool, stream: Option<&Stream>) -> Result<()> {
        if let Some(stream) = stream.filter(|stream| stream.is_recording()) {
            return unsafe { self.record(grid, stream) };
        }
        let queue = self.queue(stream)?;
        unsafe { self.launch(grid, &queue, false) }?;
        if sync { queue.finish() } else { queue.raw().flush() }
    }

    /// Waits for the queue, runs the kernel to its end, and gives the nanoseconds that it took.
    ///
    /// # Safety
    /// As for [`Self::run`].
    pub unsafe fn run_profiling(&self, grid: &Grid<'_>, stream: Option<&Stream>) -> Result<u64> {
        self.queue(stream)?.finish()?;
        let timed = self.device.create_queue(true)?;
        let nanoseconds = unsafe { self.launch(grid, &timed, true) };
        timed.finish().and(nanoseconds)
    }
}
