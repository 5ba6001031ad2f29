//! Arithmetic on each element.

mod bitwise;
mod comparison;
mod pair;
mod polar;
mod product;
mod sum;
mod threshold;
mod unary;

pub use bitwise::*;
pub use comparison::*;
pub use polar::*;
pub use product::*;
pub use sum::*;
pub use threshold::*;
pub use unary::*;

use crate::plan::{Function, Kind, REALS};

/// A function of each element, which may use `TO_REAL`.
const fn element(name: &'static str, sources: &'static [&'static str]) -> Function {
    Function::new(name, Kind::Element, sources).with_libraries(REALS)
}
