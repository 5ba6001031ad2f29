//! Streams, which run stages or record them, and the frame that every operation runs in.

mod call;
mod loops;
mod pipeline;
mod recording;
mod run;
mod sharing;
mod state;
mod stream;
mod tables;
mod zeros;

pub use call::{Call, List, call, call_with_halves};
pub use pipeline::Pipeline;
pub use sharing::{Loan, hand_over};
pub use state::{State, call_on_state};
pub use stream::{Event, Stream};

/// Releases the tables and the loops' sequences that are kept for later calls, on all devices.
pub fn forget_kept() {
    tables::forget();
    loops::forget();
}
