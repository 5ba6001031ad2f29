//! Sets the shared library's name, and generates the header and the bindings into `OUT_DIR/generated`.

use std::path::{Path, PathBuf};

use gpucv_generator::Model;

fn main() -> std::io::Result<()> {
    // Drivers and exit handlers hold pointers into the library, so it must never be unloaded.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libgpucv.so.0,-z,nodelete");

    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    match Model::read(Path::new(""), &out) {
        Ok(model) => {
            println!("cargo::rerun-if-changed=src/ffi");
            model.type_files.iter().for_each(|file| println!("cargo::rerun-if-changed={}", file.display()));
            gpucv_generator::generate(&model, &out.join("generated"))?;
        }
        Err(faults) => faults.lines().for_each(|fault| println!("cargo::error={fault}")),
    }
    Ok(())
}
