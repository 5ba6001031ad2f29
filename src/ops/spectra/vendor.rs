//! Stages that call cuBLAS and cuFFT.
//!
//! The libraries choose their algorithms by step and alignment, so they get only packed, aligned images. A view then
//! gives the same bits as a whole image. Whether to pack is decided when a stage runs, since a pipeline may run it on
//! other images.

use std::sync::{Arc, LazyLock};

use super::shape::Shape;
use crate::backend::cuda::blas::{self, Blas, Product};
use crate::backend::cuda::fft::{Domains, Plan, Problem};
use crate::backend::{self, Api, Context, Memory, is_switched_on};
use crate::error::Result;
use crate::exec::Call;
use crate::mat::{GpuMat, Layout};
use crate::plan::{Library, Stage};
use crate::runtime::{Access, Buffer, Queue};
use crate::types::Depth;

/// The alignment of every CUDA allocation.
const ALIGNMENT: usize = 256;

/// The context of the call's device, if NVIDIA's libraries may be used on it.
pub fn context(call: &Call<'_>) -> Option<Context> {
    static ALLOWED: LazyLock<bool> = LazyLock::new(|| !is_switched_on("GPUCV_NO_VENDOR_LIBRARIES"));
    (call.device().description().api == Api::Cuda && *ALLOWED).then(|| call.device().context())
}

/// How a library treats its images.
#[derive(Clone, Copy)]
struct Needs {
    spoils_inputs: bool,
    reads_output: bool,
    scratch_bytes: usize,
}

/// A stage in which `work` gets packed images, the inputs and then the output, and scratch memory of its own.
fn stage(
    name: &'static str,
    (inputs, output): (&[&GpuMat], &GpuMat),
    needs: Needs,
    work: impl Fn(&backend::Queue, &[GpuMat], &Memory) -> Result<()> + Send + Sync + 'static,
) -> Stage {
    let inputs = inputs.iter().map(|&input| (input.clone(), Access::Read));
    let images = inputs.chain([(output.clone(), Access::Write)]).collect();
    let queue = move |images: &[(GpuMat, Access)], queue: &Arc<Queue>| {
        let pack = |(image, access): &(GpuMat, Access)| {
            let is_input = *access == Access::Read;
            let is_aligned = image.buffer().memory().handle_at(image.offset).is_multiple_of(ALIGNMENT);
            if image.is_continuous() && is_aligned && !(is_input && needs.spoils_inputs) {
                return Ok(image.clone());
            }
            let packed = GpuMat::allocate(queue.device(), Layout::new(image.size, image.pixel, 0)?, Some(queue))?;
            if is_input || needs.reads_output {
                image.copy_to(&packed, queue)?;
            }
            Ok(packed)
        };
        let packed = images.iter().map(pack).collect::<Result<Vec<_>>>()?;
        let scratch = Buffer::new(queue.device(), needs.scratch_bytes.max(1), Some(queue))?;
        let copies = packed.iter().zip(images).filter(|(packed, (image, _))| !packed.shares_memory(image));
        let touched = copies.clone().map(|(packed, _)| packed.buffer()).chain([&scratch]);
        queue
            .submit(touched.map(|buffer| (buffer.uses(), Access::Write)), |raw| work(raw, &packed, scratch.memory()))?;
        let mut results = copies.filter(|(_, (_, access))| *access == Access::Write);
        results.try_for_each(|(packed, (image, _))| packed.copy_to(image, queue))
    };
    Stage::Library(Library { name: name.into(), images, queue: Arc::new(queue) })
}

/// The product of two matrices by cuBLAS.
pub fn gemm(blas: &'static Blas, product: Product, factors: [&GpuMat; 2], dst: &GpuMat) -> Stage {
    let needs = Needs { spoils_inputs: false, reads_output: product.accumulates, scratch_bytes: blas::WORKSPACE_BYTES };
    stage("cublas", (&factors, dst), needs, move |queue, images, scratch| {
        blas.multiply(queue, &product, [0, 1, 2].map(|index| images[index].device_rows()), scratch)
    })
}

/// cuFFT's plan for a transform between images like these, where it can make one.
pub fn plan(call: &Call<'_>, shape: Shape, src: &GpuMat, dst: &GpuMat) -> Option<Arc<Plan>> {
    let context = context(call).filter(|_| shape.points() > 1)?;
    let domains = match (src.channels(), dst.channels()) {
        (1, _) => Domains::RealToComplex,
        (_, 1) => Domains::ComplexToReal,
        _ => Domains::ComplexToComplex,
    };
    let (cols, rows) = if shape.is_column() { (shape.size.height, 1) } else { (shape.size.width, shape.size.height) };
    Plan::of(context, Problem { domains, doubles: src.depth() == Depth::F64, cols, rows, planar: shape.is_planar() })
}

/// An unscaled transform by cuFFT.
pub fn dft(plan: Arc<Plan>, inverse: bool, src: &GpuMat, dst: &GpuMat) -> Stage {
    let needs = Needs { spoils_inputs: dst.channels() == 1, reads_output: false, scratch_bytes: plan.work_bytes() };
    stage("cufft", (&[src], dst), needs, move |queue, images, scratch| {
        plan.run(queue, inverse, [0, 1].map(|index| images[index].device_rows()), scratch)
    })
}
