//! The handles and integer types that several families share. `GpucvX` holds the values of the enum `X`.

use crate::exec::{Event, Stream};
use crate::mat::Array;

/// A GpuMat, a Mat, a UMat or a scalar.
pub struct GpucvArray(());
handle_type!(GpucvArray, Array);

/// An ordered line of work on one device.
pub struct GpucvStream(());
handle_type!(GpucvStream, Stream);

/// A point in a stream's work.
pub struct GpucvEvent(());
handle_type!(GpucvEvent, Event);

/// 0 for success, or what went wrong.
pub type GpucvStatus = i32;
/// 0 is false, and anything else true.
pub type GpucvBool = i32;
/// The type of one channel of one pixel.
pub type GpucvDepthType = i32;
/// How an image is sampled between its pixels.
pub type GpucvInter = i32;
/// What lies outside an image.
pub type GpucvBorderType = i32;
/// What an array handle holds.
pub type GpucvArrayKind = i32;
