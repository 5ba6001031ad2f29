//! Builds, their logs and their caches.

use std::ptr::null_mut;

use super::support::*;

const STORE: &str = "__kernel void k(__global int* out) { out[0] = VALUE; }";

fn stored(kernel: &Kernel) -> i32 {
    let out = umat(&[1], INT);
    kernel.matrix(0, WRITE_ONLY | PTR_ONLY, &out).unwrap();
    kernel.task().unwrap();
    ints(&out)[0]
}

#[test]
fn a_failed_build_gives_its_log_every_time() {
    for _ in 0..2 {
        assert_fails(
            Kernel::build("__kernel void k(void) { no_such_name = 1; }", ""),
            Status::Compile,
            &["no_such_name"],
        );
    }
    assert_fails(Kernel::build("__kernel void other(void) {}", ""), Status::BadArgument, &["name", "other"]);
    assert_fails(Kernel::build("", ""), Status::BadArgument, &["code"]);
    assert_eq!(stored(&Kernel::build(STORE, "-D VALUE=4").unwrap()), 4);
}

#[test]
fn a_context_remembers_programs_by_source_and_options() {
    let (context, source) =
        (get!(cv_ocl_context_get_default()).unwrap(), get!(cv_ocl_program_source_new(c(STORE).as_ptr())).unwrap());
    assert_eq!(text(get!(cv_ocl_program_source_source(source))), STORE);
    let build = |options| get!(cv_ocl_context_get_prog(context, source, c(options).as_ptr())).unwrap();
    let raw = |program| get!(cv_ocl_program_ptr(program)).unwrap();
    let first = build("-D VALUE=1");
    assert_eq!(raw(first), raw(build("-D VALUE=1")));
    assert_eq!(stored(&Kernel(get!(cv_ocl_kernel_new(c"k".as_ptr(), build("-D VALUE=2"))).unwrap())), 2);
    check(cv_ocl_program_unload(first)).unwrap();
    assert_ne!(raw(first), raw(build("-D VALUE=1")));
}

#[test]
fn a_programs_binary_builds_again() {
    let source = get!(cv_ocl_program_source_new(c(STORE).as_ptr())).unwrap();
    let program = get!(cv_ocl_program_new(source, c"-D VALUE=9".as_ptr())).unwrap();
    let mut binary = vec![0; get!(cv_ocl_program_get_binary(program, null_mut(), 0)).unwrap()];
    get!(cv_ocl_program_get_binary(program, binary.as_mut_ptr(), binary.len())).unwrap();
    let source = get!(cv_ocl_program_source_from_binary(binary.as_ptr(), binary.len(), c"".as_ptr())).unwrap();
    assert_eq!(stored(&Kernel(get!(cv_ocl_kernel_from_source(c"k".as_ptr(), source, c"".as_ptr())).unwrap())), 9);
}

#[test]
fn a_later_process_loads_the_program_and_still_knows_its_parameters() {
    let folder = tempfile::tempdir().unwrap();
    let with =
        |value| [("GPUCV_CACHE_DIR", folder.path().to_str().unwrap()), ("OPENCV_OPENCL_BUILD_EXTRA_OPTIONS", value)];
    alone(&[&with("-D VALUE=1"), &with("-D VALUE=1"), &with("-D VALUE=2")], |case| {
        let kernel = Kernel::new(STORE);
        assert_eq!((statistics().compilations, stored(&kernel)), [(1, 1), (0, 1), (1, 2)][case]);
        assert_fails(kernel.int(0, 1), Status::BadArgument, &["`__global int* out`"]);
    });
}

#[test]
fn a_changed_include_is_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let variables = [("GPUCV_CACHE_DIR", folder.path().to_str().unwrap())];
    alone(&[&variables, &variables], |case| {
        let folder = std::env::var("GPUCV_CACHE_DIR").unwrap();
        std::fs::write(format!("{folder}/value.h"), format!("#define VALUE {case}\n")).unwrap();
        Kernel::build(&format!("#include \"value.h\"\n{STORE}"), &format!("-I {folder}")).unwrap();
        assert_eq!(statistics().compilations, 1);
    });
}
