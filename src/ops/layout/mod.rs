//! Operations that move pixels without changing them.

mod channels;
mod placement;
mod transpose;
mod views;

pub use channels::*;
pub use placement::*;
pub use transpose::*;
pub use views::*;
