//! The code around every operation: it picks the device, uploads host arrays, resolves overlap and commits the outputs.

mod list;
mod submit;

use std::cell::RefCell;
use std::hash::Hash;
use std::sync::Arc;

use smallvec::SmallVec;

pub use self::list::List;
use super::recording::{Calls, Read};
use super::{Stream, tables};
use crate::error::{Error, Result, require};
use crate::mat::{Array, Content, GpuMat, Layout, Length, Mat, RecordingId, WatchedMat, not_an_image};
use crate::plan::{Expr, Stage};
use crate::runtime::{self, Access, Device, Queue};
use crate::types::{Depth, PixelType, Size};

/// Queues an operation on `stream`. Without a stream, runs it and waits for it to finish.
///
/// The device is that of the first of `arrays` that is on one; else the stream's; else the default device.
pub fn call<T>(
    stream: Option<&Stream>,
    arrays: &[Option<&Array>],
    operation: impl FnOnce(&mut Call<'_>) -> Result<T>,
) -> Result<T> {
    call_on(device_of(arrays, stream)?, stream, operation)
}

/// Like `call`, for an operation that takes and gives 16F too. Any other refuses that depth.
pub fn call_with_halves<T>(
    stream: Option<&Stream>,
    arrays: &[Option<&Array>],
    operation: impl FnOnce(&mut Call<'_>) -> Result<T>,
) -> Result<T> {
    call(stream, arrays, |call| {
        call.has_halves = true;
        operation(call)
    })
}

fn device_of(arrays: &[Option<&Array>], stream: Option<&Stream>) -> Result<Option<&'static Device>> {
    match arrays.iter().flatten().find_map(|array| array.device()) {
        None if stream.is_none() => Array::device_for_new(arrays).map(Some),
        held => Ok(held),
    }
}

/// Like `call`, where `held` is the device of the operation's images, if they are on one.
pub(super) fn call_on<T>(
    held: Option<&'static Device>,
    stream: Option<&Stream>,
    operation: impl FnOnce(&mut Call<'_>) -> Result<T>,
) -> Result<T> {
    let (mut operation, mut value) = (Some(operation), None);
    run_on(held, stream, &mut |call| operation.take().expect("it runs once")(call).map(|it| value = Some(it)))?;
    Ok(value.expect("it has run"))
}

/// An operation of any type, so that the library holds one copy of the code around it.
type Operation<'a> = &'a mut dyn FnMut(&mut Call<'_>) -> Result<()>;

fn run_on(held: Option<&'static Device>, stream: Option<&Stream>, operation: Operation<'_>) -> Result<()> {
    let Some(stream) = stream else {
        let device = held.map_or_else(runtime::current_device, Ok)?;
        return device.synchronously(|queue| Call::new(queue, None).complete(operation).map(drop));
    };
    if let Some(device) = held {
        require!(device == stream.device(), "stream", format_args!("a stream of {device}"), stream.device());
    }
    let recording = stream.recording.lock().as_ref().map(|recording| recording.uses.id());
    match Call::new(&stream.queue, recording).complete(operation)? {
        Some(calls) => drop(stream.recording.lock().as_mut().map(|recording| recording.add(calls))),
        None => stream.queue.raw().flush()?,
    }
    Ok(())
}

/// What is left to do for an output once the operation has succeeded.
enum Delivery {
    Replace(Array, GpuMat),
    CopyBack { from: GpuMat, to: GpuMat },
    Download { from: GpuMat, to: Mat, replaced: Option<Array> },
    List(Array, GpuMat, Length),
}

/// One operation in progress. Check and take all inputs first, then the outputs, and then submit stages.
pub struct Call<'a> {
    pub(super) queue: &'a Arc<Queue>,
    pub(super) recording: Option<RecordingId>,
    recorded: Option<RefCell<Calls>>,
    inputs: SmallVec<[GpuMat; 4]>,
    outputs: SmallVec<[GpuMat; 2]>,
    deliveries: SmallVec<[Delivery; 1]>,
    /// The operation knows 16F.
    pub(super) has_halves: bool,
}

impl<'a> Call<'a> {
    fn new(queue: &'a Arc<Queue>, recording: Option<RecordingId>) -> Self {
        let (inputs, outputs, deliveries, has_halves) = Default::default();
        let recorded = recording.map(|_| RefCell::default());
        Self { queue, recording, recorded, inputs, outputs, deliveries, has_halves }
    }

    fn complete(mut self, operation: Operation<'_>) -> Result<Option<Calls>> {
        self.device().context().require_alive()?;
        operation(&mut self)?;
        for delivery in std::mem::take(&mut self.deliveries) {
            match delivery {
                Delivery::Replace(array, image) => {
                    self.note(|calls| calls.replaced.push(array.clone()));
                    array.replace(Content::Device(image));
                }
                Delivery::CopyBack { from, to } => self.submit(Stage::map(Expr::copy(from.pixel, &from), &to))?,
                Delivery::Download { from, to, replaced } => {
                    match from.buffer().is_in_host_memory() {
                        true => from.refresh(&to, Access::Write, self.queue)?,
                        false => from.download(&to, self.queue)?,
                    }
                    replaced.inspect(|array| array.replace(Content::Host(to)));
                }
                Delivery::List(array, image, length) => self.deliver_list(&array, image, length)?,
            }
        }
        Ok(self.recorded.map(RefCell::into_inner))
    }

    /// Adds to what is recorded, if the stream is recording.
    pub(super) fn note(&self, add: impl FnOnce(&mut Calls)) {
        if let Some(calls) = &self.recorded {
            add(&mut calls.borrow_mut());
        }
    }

    /// The device that it runs on.
    pub fn device(&self) -> &'static Device {
        self.queue.device()
    }

    /// Like [`Depth::real_for`], but always 32F on a device without doubles. It is for kernels that need native floats.
    pub fn real_depth(&self, depths: &[Depth]) -> Depth {
        if self.device().description().doubles { Depth::real_for(depths) } else { Depth::F32 }
    }

    /// Fails if `depth` is 64F on a device without doubles. Maps are checked for this when they are submitted.
    pub fn require_arithmetic(&self, depth: Depth) -> Result<()> {
        if depth == Depth::F64 && !self.device().description().doubles {
            let device = self.device();
            return Err(Error::Unsupported(format!("{device} has no doubles, so it cannot compute with a 64F image")));
        }
        Ok(())
    }

    /// Whether the stages are being recorded. If so, host data that the call reads now may be different at each run.
    pub fn is_recording(&self) -> bool {
        self.recorded.is_some()
    }

    /// Fails while the stream is recording. `instead` ends the error message, and tells the user what to do instead.
    pub fn require_running(&self, instead: &str) -> Result<()> {
        let refusal = || Error::Unsupported(format!("this call needs the host, so it cannot be recorded; {instead}"));
        if self.recorded.is_some() { Err(refusal()) } else { Ok(()) }
    }

    fn require_here(&self, name: &'static str, image: &GpuMat) -> Result<()> {
        let (here, there) = (self.device(), image.device().unwrap_or(self.device()));
        require!(here == there, name, format_args!("an image on {here}"), format_args!("one on {there}"));
        Ok(())
    }

    fn require_known(&self, name: &'static str, pixel: PixelType) -> Result<()> {
        require!(self.has_halves || pixel.depth != Depth::F16, name, "a depth other than 16F, such as 32F", pixel);
        Ok(())
    }

    /// An image that the operation reads, on the device. It must not be empty.
    pub fn input(&mut self, name: &'static str, array: &Array) -> Result<GpuMat> {
        self.optional(name, Some(array))?.ok_or_else(|| Error::argument(name, "an image with pixels", "an empty one"))
    }

    /// Like `input`, for an image that may be absent or empty.
    pub fn optional(&mut self, name: &'static str, array: Option<&Array>) -> Result<Option<GpuMat>> {
        let Some(array) = array else { return Ok(None) };
        array.require_no_gaps(name)?;
        self.take(name, array, self.settled(name, array)?)
    }

    /// `content` is what `array` holds.
    fn take(&mut self, name: &'static str, array: &Array, content: Content) -> Result<Option<GpuMat>> {
        match content {
            Content::Scalar(_) => Err(not_an_image(name)),
            Content::Device(image) if !image.is_empty() => {
                self.require_here(name, &image)?;
                self.require_known(name, image.pixel)?;
                image.check_recordings(Access::Read, self.recording)?;
                self.note(|calls| calls.reads.push(Read { name, array: array.clone(), image: image.clone() }));
                if image.allows_wide_loads() {
                    self.inputs.push(image.clone());
                    return Ok(Some(image));
                }
                let padded = self.temporary(image.size, image.pixel)?;
                self.submit(Stage::Copy(image, padded.clone()))?;
                Ok(Some(padded))
            }
            Content::Host(image) if !image.is_empty() => {
                self.require_known(name, image.pixel)?;
                self.require_running(&format!("upload {name} to a GpuMat before recording"))?;
                if let Some(shared) = image.shared_with(self.device())? {
                    shared.refresh(&image, Access::Read, self.queue)?;
                    self.inputs.push(shared.clone());
                    return Ok(Some(shared));
                }
                let staged = self.continuous_temporary(image.size, image.pixel)?;
                staged.upload(&image, self.queue)?;
                Ok(Some(staged))
            }
            _ => Ok(None),
        }
    }

    /// Watches a small Mat that a recorded call reads on the host, so that the pipeline can read it again at each run.
    pub fn watch(&self, mat: &Mat) -> Result<Arc<WatchedMat>> {
        let watched = Arc::new(WatchedMat::new(mat)?);
        self.note(|calls| calls.watched.push(watched.clone()));
        Ok(watched)
    }

    /// An optional 8UC1 mask of `size`.
    pub fn mask(&mut self, array: Option<&Array>, size: Size) -> Result<Option<GpuMat>> {
        let mask = self.optional("mask", array)?;
        if let Some(mask) = &mask {
            mask.require("mask", &[Depth::U8], &[1])?;
            mask.require_size("mask", size)?;
        }
        Ok(mask)
    }

    /// The old pixels of an output, as an input. None if the output has another size or type, and so will be replaced.
    pub fn previous(
        &mut self,
        name: &'static str,
        array: &Array,
        size: Size,
        pixel: PixelType,
    ) -> Result<Option<GpuMat>> {
        let now = self.settled(name, array)?;
        if Array::from(now.clone()).layout().has_shape(size, pixel) { self.take(name, array, now) } else { Ok(None) }
    }

    /// An uninitialised image for the operation's own use. Its rows are aligned to 16 bytes unless it is one column.
    pub fn temporary(&self, size: Size, pixel: PixelType) -> Result<GpuMat> {
        self.allocate(Layout::pitched(size, pixel)?).map(|image| self.discarded(image))
    }

    /// Like `temporary`, without padding between the rows.
    pub fn continuous_temporary(&self, size: Size, pixel: PixelType) -> Result<GpuMat> {
        self.allocate(Layout::new(size, pixel, 0)?).map(|image| self.discarded(image))
    }

    pub(super) fn allocate(&self, layout: Layout) -> Result<GpuMat> {
        GpuMat::allocate(self.device(), layout, Some(self.queue))
    }

    fn discarded(&self, image: GpuMat) -> GpuMat {
        self.note(|calls| calls.stages.push(Stage::Discard(image.clone())));
        image
    }

    /// A cached, continuous, read-only device copy of the Mat that `make` returns.
    /// `key` must name the table and include everything that its contents depend on.
    pub fn table(&self, key: &impl Hash, make: impl FnOnce() -> Result<Mat>) -> Result<GpuMat> {
        tables::table(self.device(), key, make)
    }

    /// The image to write an output to. The operation must write all of it. It overlaps no input and no other output.
    pub fn output(&mut self, name: &'static str, array: &Array, size: Size, pixel: PixelType) -> Result<GpuMat> {
        self.place(name, array, size, pixel, Layout::pitched, |_| false).map(|image| self.discarded(image))
    }

    /// Like `output`, but a newly allocated image has no padding. An existing image that is reused may have some.
    pub fn continuous_output(
        &mut self,
        name: &'static str,
        array: &Array,
        size: Size,
        pixel: PixelType,
    ) -> Result<GpuMat> {
        self.place(name, array, size, pixel, |size, pixel| Layout::new(size, pixel, 0), |_| false)
            .map(|image| self.discarded(image))
    }

    /// Chooses the image that an output is written to. `in_place` says whether an image may be written while exactly
    /// the same pixels are an input. `lay_out` gives the layout if a new image is needed.
    fn place(
        &mut self,
        name: &'static str,
        array: &Array,
        size: Size,
        pixel: PixelType,
        lay_out: fn(Size, PixelType) -> Result<Layout>,
        in_place: impl Fn(&GpuMat) -> bool,
    ) -> Result<GpuMat> {
        require!(!size.checked("size")?.is_empty(), name, "a result with pixels", format_args!("size {size}"));
        self.require_known(name, pixel)?;
        let (from, delivery) = match array.to_overwrite() {
            Content::Scalar(_) => return Err(not_an_image(name)),
            Content::Device(to) if to.has_shape(size, pixel) => {
                self.require_here(name, &to)?;
                to.check_recordings(Access::Write, self.recording)?;
                self.note(|calls| calls.writes.push(to.clone()));
                if self.claim(&to, in_place) && to.allows_wide_loads() {
                    return Ok(to);
                }
                let from = self.temporary(size, pixel)?;
                (from.clone(), Delivery::CopyBack { from, to })
            }
            Content::Device(_) => {
                let image = self.allocate(array.layout_for_new(name, self.device(), lay_out(size, pixel)?)?)?;
                self.note(|calls| calls.writes.push(image.clone()));
                (image.clone(), Delivery::Replace(array.clone(), image))
            }
            Content::Host(old) => {
                self.require_running(&format!("make {name} a GpuMat, and download it after the pipeline has run"))?;
                let replaced = (!old.has_shape(size, pixel)).then(|| array.clone());
                let to = if replaced.is_some() { Mat::allocate(size, pixel, old.is_pinned())? } else { old };
                let shared = to.shared_with(self.device())?.filter(|shared| self.claim(shared, in_place));
                let from = shared.map_or_else(|| self.continuous_temporary(size, pixel), Ok)?;
                (from.clone(), Delivery::Download { from, to, replaced })
            }
        };
        self.deliveries.push(delivery);
        Ok(from)
    }

    /// Notes an output, and says whether kernels may write straight to it.
    fn claim(&mut self, to: &GpuMat, in_place: impl Fn(&GpuMat) -> bool) -> bool {
        let clashes = |input: &GpuMat| input.overlaps(to) && !(input.coincides(to) && in_place(to));
        let is_free = !self.inputs.iter().any(clashes) && !self.outputs.iter().any(|other| other.overlaps(to));
        self.outputs.push(to.clone());
        is_free
    }

    /// Writes an expression to an output. That may overwrite an input in place, so no later stage may read the inputs.
    pub fn store(&mut self, name: &'static str, array: &Array, size: Size, expr: Expr) -> Result<()> {
        let image = self.place(name, array, size, expr.pixel(), Layout::pitched, |image| !expr.samples(image))?;
        self.submit(Stage::map(expr, &image))
    }

    /// Like `store`, for several outputs of one size, in one kernel.
    pub fn store_all(&mut self, size: Size, outputs: &[(&'static str, &Array, Expr)]) -> Result<()> {
        let in_place = |image: &GpuMat| !outputs.iter().any(|(_, _, expr)| expr.samples(image));
        let placed = outputs.iter().map(|(name, array, expr)| {
            Ok((expr.clone(), self.place(name, array, size, expr.pixel(), Layout::pitched, in_place)?))
        });
        let stage = Stage::Map(placed.collect::<Result<_>>()?);
        self.submit(stage)
    }

    /// Like [`Self::store`], where `mask` is not 0. Elsewhere a reused output keeps its pixels, and a new one is 0.
    pub fn store_masked(
        &mut self,
        name: &'static str,
        array: &Array,
        size: Size,
        expr: Expr,
        mask: Option<&GpuMat>,
    ) -> Result<()> {
        let Some(mask) = mask else { return self.store(name, array, size, expr) };
        let previous = self.previous(name, array, size, expr.pixel())?;
        self.store(name, array, size, expr.masked(mask, previous.as_ref()))
    }

    /// Writes an expression to a new temporary.
    pub fn evaluate(&mut self, size: Size, expr: Expr) -> Result<GpuMat> {
        let image = self.temporary(size, expr.pixel())?;
        self.submit(Stage::map(expr, &image)).map(|()| image)
    }

    /// Copies an image that is on the host to an output.
    pub fn store_host(&mut self, name: &'static str, array: &Array, image: &Mat) -> Result<()> {
        self.require_running("upload before recording")?;
        self.output(name, array, image.size, image.pixel)?.upload(image, self.queue)
    }

    /// Copies a device image to an output. If the output is a Mat, this is only a download, with no kernel.
    pub fn store_copy(&mut self, name: &'static str, array: &Array, image: &GpuMat) -> Result<()> {
        // An image in the host's memory may overlap the Mat.
        let (Content::Host(old), false) = (array.to_overwrite(), image.buffer().is_in_host_memory()) else {
            return self.store(name, array, image.size, Expr::copy(image.pixel, image));
        };
        self.require_running("download after the pipeline has run")?;
        let replaced = (!old.has_shape(image.size, image.pixel)).then(|| array.clone());
        let to = if replaced.is_some() { Mat::allocate(image.size, image.pixel, old.is_pinned())? } else { old };
        self.deliveries.push(Delivery::Download { from: image.clone(), to, replaced });
        Ok(())
    }

    /// Waits for an image and brings it to the host. `instead` is as in [`Self::require_running`].
    pub fn read(&self, image: &GpuMat, instead: &str) -> Result<Mat> {
        self.require_running(instead)?;
        let host = Mat::allocate(image.size, image.pixel, false)?;
        image.download(&host, self.queue).map(|()| host)
    }
}
