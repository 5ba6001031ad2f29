//! Compiles libtiff, and the C files that call it and libjpeg.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// libtiff's files, less those for the file system and for codecs that need further libraries.
const LIBTIFF: &str = "aux close codec color compress dir dirinfo dirread dirwrite dumpmode error extension fax3 \
    fax3sm flush getimage hash_set jpeg luv lzw next ojpeg open packbits predict print read strip swab thunder tile \
    warning write zip";

fn variable(name: &str) -> std::ffi::OsString {
    env::var_os(name).unwrap_or_else(|| panic!("cargo sets {name}"))
}

/// Asks cargo where it unpacked libtiff-sys.
fn libtiff_source() -> PathBuf {
    let mut cargo = Command::new(variable("CARGO"));
    let output = cargo.args(["metadata", "--format-version=1"]).stderr(Stdio::inherit()).output().expect("cargo runs");
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).expect("cargo lists the packages");
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest =
        packages.find(|package| package["name"] == "libtiff-sys").and_then(|it| it["manifest_path"].as_str());
    Path::new(manifest.expect("libtiff-sys is a dependency")).with_file_name("libtiff/libtiff")
}

fn main() {
    println!("cargo::rerun-if-changed=c");
    let source = libtiff_source();
    let mut build = cc::Build::new();
    build.include("c/libtiff-config").include(&source).include(variable("DEP_Z_INCLUDE"));
    build.includes(env::split_paths(&variable("DEP_JPEG_INCLUDE"))).define("NDEBUG", None);

    let files = LIBTIFF.split_whitespace().map(|name| source.join(format!("tif_{name}.c")));
    let libtiff = build.clone().warnings(false).files(files).compile_intermediates();
    build.files(["c/jpeg.c", "c/tiff.c", "c/tiff_platform.c"]).objects(libtiff).compile("gpucv_codecs");
}
