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
