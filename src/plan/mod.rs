//! Stages, and the kernel source that is made from them. Nothing here touches a device.

mod expr;
mod grid;
mod launch;
mod map;
mod map_source;
mod source;
mod stage;

pub use expr::{Expr, Function, Kind, Numbers, Operand};
pub use grid::Grid;
pub use launch::{Launch, Param, Program, ZERO_WORDS};
pub use map::Map;
pub(crate) use source::kernel_file;
pub use source::{Define, Defines};
pub use stage::{Library, Stage};
