//! Stages, and the kernel source that is made from them. Nothing here touches a device.

mod batch;
mod draft;
mod expr;
mod fusion;
mod graph;
mod grid;
mod launch;
mod map;
mod map_source;
mod schedule;
mod source;
mod stage;
mod state;

pub use batch::Batch;
pub use draft::Draft;
pub use expr::{Expr, Function, Kind, Numbers, Operand};
pub use grid::Grid;
pub use launch::{KernelLayout, Launch, Param, Program, ZERO_WORDS};
pub use map::Map;
pub use schedule::{Binding, Port, Schedule, Slot, Step, Work};
pub(crate) use source::kernel_file;
pub use source::{Define, Defines, REALS};
pub use stage::{Library, Stage};
