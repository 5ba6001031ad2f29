//! Sets the shared library's name, and keeps it loaded.

fn main() {
    // Drivers and exit handlers hold pointers into the library, so it must never be unloaded.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libgpucv.so.0,-z,nodelete");
    println!("cargo::rerun-if-changed=build.rs");
}
