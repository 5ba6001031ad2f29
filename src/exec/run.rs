//! Queues stages on a device.

use std::sync::Arc;

use smallvec::SmallVec;

use super::zeros::Zeros;
use crate::backend::Arg;
use crate::error::Result;
use crate::mat::GpuMat;
use crate::plan::{Draft, Expr, KernelLayout, Launch, Param, Stage};
use crate::runtime::{Access, COUNTERS, Queue};

pub fn run(stage: &Stage, queue: &Arc<Queue>) -> Result<()> {
    match stage {
        Stage::Map(outputs) => match Expr::tuned(outputs) {
            Some(tuned) => launch(&tuned.launch, queue),
            None => map(outputs, queue),
        },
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
    let kernel = queue.device().kernel(&draft.key(), || draft.source())?;
    let touched = draft.images().map(|(image, access)| (image.buffer().uses(), access));
    COUNTERS.launches.add(1);
    queue.submit(touched, |raw| draft.with_arguments(|groups, args| raw.launch(kernel, groups, args)))
}

fn launch(launch: &Launch, queue: &Arc<Queue>) -> Result<()> {
    let kernel = queue.device().kernel(&launch.key(), || launch.source())?;
    let wants_zeros = launch.params.iter().any(|param| matches!(param, Param::Zeros));
    let zeros = wants_zeros.then(|| Zeros::borrow(queue)).transpose()?;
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
            Param::Zeros => args.extend(zeros.iter().map(|zeros| Arg::Memory(zeros.memory()))),
        }
    }
    let touched = launch.images().map(|(image, access)| (image.buffer().uses(), access));
    let touched = touched.chain(zeros.iter().map(|zeros| (zeros.uses(), Access::Write)));
    COUNTERS.launches.add(1);
    queue.submit(touched, |raw| raw.launch(kernel, launch.groups, &args))
}
