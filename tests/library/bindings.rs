//! The committed header and bindings are current, cover the library, and keep what a release promised.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const GENERATED: &str = concat!(env!("OUT_DIR"), "/generated");

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every symbol that the shared library defines. Cargo builds it beside the tests.
fn symbols() -> BTreeSet<String> {
    let library = env::current_exe().unwrap().with_file_name("libgpucv.so");
    let listing = output_of(Command::new("nm").args(["--dynamic", "--defined-only", "--portability"]).arg(library));
    let symbols: BTreeSet<_> = listing.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect();
    assert!(symbols.contains("cudainvoke_add"));
    symbols
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

fn assert_none<T: std::fmt::Debug>(complaint: &str, items: impl IntoIterator<Item = T>) {
    let items: Vec<_> = items.into_iter().collect();
    assert!(items.is_empty(), "{complaint}: {items:#?}");
}

#[test]
fn committed_files_are_current() {
    let generated = files(GENERATED);
    let committed = generated.iter().map(|path| (path, path.strip_prefix(GENERATED).unwrap()));
    let stale = committed.filter(|(fresh, committed)| fs::read(committed).ok() != Some(fs::read(fresh).unwrap()));
    assert_none("stale; run `make generate`", stale.map(|(_, committed)| committed));

    let is_marked = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap_or_default();
        text.lines().take(5).any(|line| line.contains("Generated from src/ffi by scripts/generate"))
    };
    let folders: BTreeSet<_> =
        generated.iter().filter_map(|path| path.strip_prefix(GENERATED).ok()?.parent()).collect();
    let neighbours = folders.iter().flat_map(fs::read_dir).flatten().map(|entry| entry.unwrap().path());
    let orphans = neighbours.filter(|path| !Path::new(GENERATED).join(path).exists()).filter(is_marked);
    assert_none("no longer generated; run `make generate`", orphans);
}

#[test]
fn the_header_declares_exactly_the_librarys_symbols() {
    let header = fs::read_to_string("include/gpucv.h").unwrap();
    let code = header.lines().filter(|line| !line.trim_start().starts_with("//"));
    let declared = code.filter_map(|line| Some(words(line.split_once('(')?.0).last()?.to_owned())).collect();
    assert_none("in only one of the two", symbols().symmetric_difference(&declared));
}

#[test]
fn every_binding_has_every_export() {
    for language in ["csharp", "java", "python", "ruby"] {
        let folder = format!("{GENERATED}/bindings/{language}");
        let text: String = files(folder).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
        let named = words(&text).map(str::to_owned).collect();
        assert_none(&format!("not in the {language} binding"), symbols().difference(&named));
    }
}

/// C++ has OpenCV's `cv::ocl`, and reaches the exports that exist for other languages' versions of it through C.
#[test]
fn cpp_wraps_every_export_outside_the_ocl_layer() {
    let text: String = files("include/gpucv").iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let named = words(&text).map(str::to_owned).collect();
    assert_none("not in the C++ layer", symbols().difference(&named).filter(|name| !name.starts_with("cv_ocl_")));
}

#[test]
fn the_c_interface_keeps_its_baseline() {
    let now: BTreeSet<_> = include_str!(concat!(env!("OUT_DIR"), "/interface.txt")).lines().collect();
    let promised: BTreeSet<_> = include_str!("../baselines/c.txt").lines().collect();
    assert!(!promised.is_empty());
    assert_none("changed or gone, which breaks compiled programs", promised.difference(&now));
}
