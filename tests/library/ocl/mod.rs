//! The `cv::ocl` layer, through the C interface. It needs `clinfo`, and no file of the checkout.

#![allow(unused_unsafe, reason = "`get!` nests")]

/// The result of an export, given the arguments before its out-pointer.
macro_rules! get {
    ($export:ident($($argument:expr),*)) => {
        gpucv_kit::out(|result| unsafe { $export($($argument,)* result) })
    };
}

mod arguments;
mod clinfo;
mod devices;
mod environment;
mod images;
mod launches;
mod options;
mod programs;
mod support;
mod umats;
