//! What sets a UMat apart from a GpuMat: it lives on OpenCL, has no padding, and may have more dimensions.

use std::any::Any;
use std::sync::Arc;

use super::{Array, ChooseDevice, Content, Held};
use crate::backend::Api;
use crate::error::{Result, require};
use crate::mat::{Axis, GpuMat, Layout, Volume};
use crate::runtime::{self, Device};
use crate::types::{PixelType, Range, Rect};

impl From<Volume> for Held {
    fn from(volume: Volume) -> Self {
        let stacked = volume.stacked().unwrap_or_else(|| GpuMat::empty(volume.pixel()));
        Self { volume: Some(Arc::new(volume)), ..Content::Device(stacked).into() }
    }
}

fn is_opencl(device: &Device) -> bool {
    device.description().api == Api::OpenCl
}

impl Array {
    /// A UMat over an image that is empty or on OpenCL.
    /// `choose_device` picks the device when an empty UMat is allocated.
    pub fn umat(image: GpuMat, choose_device: ChooseDevice) -> Self {
        Self::new(Content::Device(image).into(), Some(choose_device))
    }

    /// Whether it is a UMat.
    pub fn is_umat(&self) -> bool {
        self.0.choose_device.is_some()
    }

    /// An array over `image`: a UMat if this is one, else a GpuMat.
    pub(crate) fn like(&self, image: GpuMat) -> Self {
        Self::new(Content::Device(image).into(), self.0.choose_device)
    }

    /// Another array over the same pixels. Giving either new pixels leaves the other as it is.
    pub fn shared(&self) -> Self {
        Self::new(self.held(), self.0.choose_device)
    }

    /// Keeps `companion` until this array and its views have let go of their pixels.
    pub(crate) fn attach(&self, companion: impl Any + Send + Sync) {
        self.0.held.lock().companion = Some(Arc::new(companion));
    }

    /// The device for a call whose arrays are on none: the one that a UMat among them chooses, else the current one.
    pub(crate) fn device_for_new(arrays: &[Option<&Self>]) -> Result<&'static Device> {
        arrays
            .iter()
            .flatten()
            .find_map(|array| array.0.choose_device)
            .map_or_else(runtime::current_device, |choose_device| choose_device())
    }

    /// The device that a copy of `src` into this array goes to. An empty array takes the device of `src`, except in a
    /// copy between a GpuMat and a UMat, where it takes the default device for its own kind.
    pub(crate) fn device_for_copy(&self, src: &Self) -> Result<Option<&'static Device>> {
        match self.device() {
            None if self.is_umat() != src.is_umat() => Self::device_for_new(&[Some(self)]).map(Some),
            device => Ok(device.or(src.device())),
        }
    }

    /// The layout to allocate for the output `name` on `device`: `layout` for a GpuMat, and without padding for a UMat.
    pub(crate) fn layout_for_new(&self, name: &'static str, device: &Device, layout: Layout) -> Result<Layout> {
        if !self.is_umat() {
            return Ok(layout);
        }
        self.require_no_gaps(name)?;
        require!(is_opencl(device), name, format_args!("a GpuMat or a Mat, for a call on {device}"), "a UMat");
        Layout::new(layout.size, layout.pixel, 0)
    }

    /// Its shape, if it has more than two dimensions.
    pub fn volume(&self) -> Option<Arc<Volume>> {
        self.0.choose_device.and_then(|_| self.0.held.lock().volume.clone())
    }

    /// Like `volume`, but only if gaps between the planes prevent viewing them as one image.
    pub(crate) fn with_gaps(&self) -> Option<Arc<Volume>> {
        self.volume().filter(|volume| volume.stacked().is_none())
    }

    pub(crate) fn require_no_gaps(&self, name: &'static str) -> Result<()> {
        let expected = "an image, such as a clone of this view";
        require!(self.with_gaps().is_none(), name, expected, "a view with gaps between its planes");
        Ok(())
    }

    /// Lets `change` write the stacked planes in place, through a copy if they have gaps.
    pub(crate) fn without_gaps(&self, change: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let Some(volume) = self.with_gaps() else { return change(self) };
        let stacked = volume.gather()?;
        change(&self.like(stacked.clone())).and_then(|()| volume.scatter(&stacked))
    }

    /// Its dimensions, outermost first.
    pub fn axes(&self) -> Vec<Axis> {
        self.volume().map_or_else(|| Axis::of(&self.layout()).to_vec(), |volume| volume.axes())
    }

    fn sizes(&self) -> Vec<i32> {
        self.axes().iter().map(|axis| axis.size as i32).collect()
    }

    /// Splits the rows of a UMat into planes, if `sizes` are those of more than two dimensions.
    fn split(&self, sizes: &[i32]) {
        if let Content::Device(stacked) = self.content()
            && sizes.len() > 2
            && Volume::stacked_size(sizes).is_ok_and(|size| size == stacked.size && !size.is_empty())
        {
            self.hold(Volume::over(&stacked, sizes).into());
        }
    }

    /// Gives this array the dimensions of `other`, whose stacked planes it must hold a copy of.
    pub(crate) fn take_dimensions_of(&self, other: &Self) {
        other.volume().inspect(|_| self.split(&other.sizes()));
    }

    /// Gives a UMat these sizes and this type. New pixels are allocated unless the present ones already fit.
    pub fn create_with_sizes(&self, sizes: &[i32], pixel: PixelType) -> Result<()> {
        require!(self.is_umat(), "array", "a UMat", format_args!("a {:?}", self.kind()));
        let size = Volume::stacked_size(sizes)?;
        if sizes.len() <= 2 || size.is_empty() {
            return self.create(size, pixel, false);
        }
        if self.sizes() != sizes || self.layout().pixel != pixel {
            let device = self.device().map_or_else(|| Self::device_for_new(&[Some(self)]), Ok)?;
            self.hold(Volume::over(&GpuMat::allocate(device, Layout::new(size, pixel, 0)?, None)?, sizes).into());
        }
        Ok(())
    }

    /// A view of one range of each dimension.
    pub fn ranges(&self, ranges: &[Range]) -> Result<Self> {
        if let Some(volume) = self.volume() {
            let empty = || Content::Device(GpuMat::empty(volume.pixel())).into();
            return Ok(Self::new(volume.view(ranges)?.map_or_else(empty, Held::from), self.0.choose_device));
        }
        require!(ranges.len() == 2, "ranges", "2 ranges", ranges.len());
        let [rows, cols] = Axis::of(&self.layout());
        let ((y, height), (x, width)) = (rows.cut(ranges[0])?, cols.cut(ranges[1])?);
        self.region(Rect::new(x as i32, y as i32, width as i32, height as i32))
    }
}
