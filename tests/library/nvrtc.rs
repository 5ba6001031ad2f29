//! Compiles as CUDA, with no card, each kernel that other runs left in the folder `GPUCV_DUMP_KERNELS`.
//!
//! Each gets a `.cubin` beside it, for `cuobjdump`, and is not compiled again.

use std::fs;

use gpucv::backend::cuda::{PRELUDE, nvrtc::Nvrtc};

#[test]
#[ignore = "it needs NVRTC, and the kernels of an earlier run"]
fn every_dumped_kernel_compiles_as_cuda() {
    let compiler = Nvrtc::find(i32::MAX, 90).unwrap();
    let folder = std::env::var_os("GPUCV_DUMP_KERNELS").expect("GPUCV_DUMP_KERNELS names a folder");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "cl")).collect();
    assert!(!sources.is_empty(), "no kernels were dumped");
    for source in sources.iter().filter(|source| !source.with_extension("cubin").exists()) {
        let cubin = compiler.cubin(&(PRELUDE.to_string() + &fs::read_to_string(source).unwrap()), 90);
        fs::write(
            source.with_extension("cubin"),
            cubin.unwrap_or_else(|error| panic!("{}: {error}", source.display())),
        )
        .unwrap();
    }
}
