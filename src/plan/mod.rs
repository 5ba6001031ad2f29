//! Stages, and the kernel source that is made from them. Nothing here touches a device.

mod batch;
mod draft;
mod expr;
mod function_source;
mod fusion;
mod graph;
mod grid;
mod inset;
pub mod kernels;
mod launch;
mod map;
mod map_source;
mod operand;
mod schedule;
mod source;
mod stage;
mod state;
mod tuning;

pub use batch::Batch;
pub use draft::Draft;
pub use expr::Expr;
pub use grid::Grid;
pub use launch::{KernelLayout, Launch, Param};
pub use map::Map;
pub use operand::{Input, List, Numbers, Operand, Picture};
pub use schedule::{Binding, Port, Schedule, Slot, Step, Work};
pub use stage::{Library, Stage};
pub use tuning::{Tuned, without_tuned_kernels};
