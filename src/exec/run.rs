//! Queues stages on a device.

use std::sync::Arc;

use smallvec::SmallVec;

use super::zeros::Zeros;
use crate::backend::{Arg, Kernel, Prepared, Sequence};
use crate::error::{Error, Result};
use crate::mat::GpuMat;
use crate::plan::{Draft, Expr, KernelLayout, Launch, Param, Stage};
use crate::runtime::{Access, Bands, COUNTERS, Device, Load, Queue};

pub fn run(stage: &Stage, queue: &Arc<Queue>) -> Result<()> {
    match stage {
        Stage::Map(outputs) => match Expr::tuned(outputs) {
            Some(tuned) if can_run(&tuned.launch, queue.device())? => launch(&tuned.launch, queue),
            _ => map(outputs, queue),
        },
        Stage::Window(forms) => launch(&forms.0.launch, queue),
        Stage::Launch(described) => launch(described, queue),
        Stage::Copy(from, to) => from.copy_to(to, queue),
        Stage::Discard(_) => Ok(()),
        Stage::Library(library) => {
            let touched = library.images.iter().map(|(image, access)| (image.buffer().uses(), *access));
            queue.submit(touched, |_| (library.queue)(&library.images, queue))
        }
    }
}

fn map(outputs: &[(Expr, GpuMat)], queue: &Arc<Queue>) -> Result<()> {
    let mut draft = Draft::default();
    draft.lay_out(outputs);
    let device = queue.device();
    let touched = draft.images().map(|(image, access)| (image.buffer().uses(), access));
    draft.with_arguments(|groups, args| {
        let bands = device.bands(Load { groups, steps: 0, groups_meet: false });
        let kernel = device.kernel(&draft.key(), bands.variant, || draft.source())?;
        queue.submit(touched, |raw| bands.launch(raw, kernel, args))
    })
}

/// A kernel takes counters so that its last group knows itself.
pub fn wants_zeros(launch: &Launch) -> bool {
    launch.params.iter().any(|param| matches!(param, Param::Zeros))
}

#[inline]
fn prepare(launch: &Launch, groups_meet: bool, device: &Device) -> Result<(Bands, &'static Kernel)> {
    let bands = device.bands(Load { groups: launch.groups, steps: launch.steps, groups_meet });
    Ok((bands, device.kernel(&launch.key(), bands.variant, || launch.source())?))
}

/// Fails now, and not when it runs, if a launch's kernel is too large for the device.
pub fn require_fit(launch: &Launch, device: &Device) -> Result<()> {
    if device.may_refuse_kernels() { prepare(launch, wants_zeros(launch), device).map(drop) } else { Ok(()) }
}

/// False if a launch's kernel is too large for the device.
pub fn can_run(launch: &Launch, device: &Device) -> Result<bool> {
    match require_fit(launch, device) {
        Err(Error::KernelTooLarge(_)) => Ok(false),
        other => other.map(|()| true),
    }
}

/// Calls `give` with a launch's arguments.
fn with_arguments<T>(launch: &Launch, zeros: Option<&Zeros>, give: impl FnOnce(&[Arg<'_>]) -> T) -> T {
    let mut layouts: SmallVec<[KernelLayout; 8]> = SmallVec::new();
    launch.images().for_each(|(image, _)| layouts.push(image.layout().into()));
    let mut layouts = layouts.iter().map(|layout| Arg::Value(bytemuck::bytes_of(layout)));
    let mut args: SmallVec<[Arg<'_>; 16]> = SmallVec::new();
    for param in &launch.params {
        match param {
            Param::Image(image, _) => {
                args.push(Arg::Memory(image.buffer().memory()));
                args.push(layouts.next().expect("each image has a layout"));
            }
            Param::Allocation(image, _) => {
                layouts.next();
                args.push(Arg::Memory(image.buffer().memory()));
            }
            Param::Value(bytes) => args.push(Arg::Value(bytes)),
            Param::Zeros => args.extend(zeros.map(|zeros| Arg::Memory(zeros.memory()))),
        }
    }
    give(&args)
}

pub fn launch(launch: &Launch, queue: &Arc<Queue>) -> Result<()> {
    let wants_zeros = wants_zeros(launch);
    let (bands, kernel) = prepare(launch, wants_zeros, queue.device())?;
    let zeros = wants_zeros.then(|| Zeros::borrow(queue)).transpose()?;
    let touched = launch.images().map(|(image, access)| (image.buffer().uses(), access));
    let touched = touched.chain(zeros.iter().map(|zeros| (zeros.uses(), Access::Write)));
    let queued =
        with_arguments(launch, zeros.as_ref(), |args| queue.submit(touched, |raw| bands.launch(raw, kernel, args)));
    // The bands before a failed one leave their counts behind.
    queued.inspect_err(|_| zeros.iter().filter(|_| bands.variant.in_bands).for_each(Zeros::spoil))
}

/// A launch as a part of a sequence. None if the device must run it in bands.
pub fn prepared(launch: &Launch, zeros: Option<&Zeros>, device: &Device) -> Result<Option<Prepared>> {
    let (bands, kernel) = prepare(launch, wants_zeros(launch), device)?;
    Ok(with_arguments(launch, zeros, |args| Prepared::new(kernel, launch.groups, args))
        .filter(|_| !bands.variant.in_bands))
}

/// Queues a sequence whose arguments are all among `images` and `zeros`.
pub fn sequence<'a>(
    sequence: &mut Sequence,
    images: impl Iterator<Item = (&'a GpuMat, Access)> + Clone,
    zeros: Option<&'a Zeros>,
    queue: &Arc<Queue>,
) -> Result<()> {
    let touched = images.map(|(image, access)| (image.buffer().uses(), access));
    let touched = touched.chain(zeros.map(|zeros| (zeros.uses(), Access::Write)));
    queue.submit(touched, |raw| unsafe { sequence.run(raw) }.map(|launches| COUNTERS.launches.add(launches)))
}
