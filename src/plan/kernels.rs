//! A module for each file of `kernels/`, which `kernels/generator` writes from the file's header and entry point.
//!
//! A file with a `KERNEL` has the struct `Kernel`, whose `launch` gives a stage. One with an `APPLY` has `Function`,
//! whose `expr` gives an expression. Their fields are the file's macros and parameters, and those of its includes.

#![allow(missing_docs, dead_code, unused_imports, unused_parens, clippy::all, reason = "it is generated")]

use super::expr::{Code, Kind};
use super::launch::Program;
use super::source::{Define, Defines};
use super::{Expr, Input, Launch, List, Numbers, Operand, kernels};
use crate::backend::GROUP_SIZE;
use crate::mat::GpuMat;
use crate::runtime::Access;
use crate::types::{Depth, PixelType};

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));
