//! Prints the devices that gpucv finds, what is missing, and the cure. It fails if there is no device.

use std::process::ExitCode;

use gpucv::runtime;

fn main() -> ExitCode {
    print!("gpucv {}\n{}", env!("CARGO_PKG_VERSION"), runtime::devices_summary());
    if runtime::device_count().is_ok_and(|count| count > 0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
