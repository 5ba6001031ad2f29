//! A kernel file that does not say what it needs fails the build, and one that does gets named, typed arguments.

use gpucv_kernel_generator::{Enums, generate};

const HELPER: &str = "// @uses T\n// @macro GAIN: count. A factor.\nFN T scaled(T v) { return v * GAIN; }\n";
const KERNEL: &str = r#"// @macro T: depth. The elements.
// @shared SIDE
#include "a/helper.cl"
#define SIDE 32
typedef struct { int left; float weight; } Shape;
KERNEL entry(INPUT(src), OUTPUT(dst), Shape shape) {
    begin_kernel();
    T v = scaled(SIDE);
}
"#;

fn generated(kernel: &str) -> Result<String, String> {
    let files = [
        ("a/helper.cl", HELPER),
        ("a/kernel.cl", kernel),
        ("prelude/cuda.cl", "#define KERNEL\n#define FN\n"),
        ("prelude/image.cl", "#define INPUT(name)\n#define OUTPUT(name)\n"),
        ("prelude/opencl.cl", ""),
    ];
    generate(&files.map(|(path, text)| (path.into(), text.into())), &Enums::new())
}

#[test]
fn an_entry_point_gets_a_field_for_each_macro_and_parameter() {
    let rust = generated(KERNEL).unwrap();
    for expected in [
        "pub t: Depth",
        "pub src: &'a GpuMat",
        "pub shape: kernels::a::kernel::Shape",
        "pub weight: f32",
        "pub helper_macros: kernels::a::helper::Macros",
        "pub const SIDE: usize = 32",
        "launch.add_image(self.dst, Access::Write)",
        r#"#line 4 \"kernels/a/kernel.cl\"\n#define SIDE"#,
    ] {
        assert!(rust.contains(expected), "{expected} is not in:\n{rust}");
    }
}

#[test]
fn a_fault_is_named_with_its_file() {
    for (from, to, expected) in [
        ("scaled(SIDE)", "scaled(WIDTH)", "WIDTH is not defined"),
        ("// @macro T: depth. The elements.\n", "", "a/helper.cl uses T"),
        ("// @shared", "// @macro SPARE: flag. Nothing.\n// @shared", "nothing uses the macro SPARE"),
        ("// @shared", "// @macro GAIN: flag. Again.\n// @shared", "GAIN is declared twice"),
        ("T: depth", "T: width", "unknown type width"),
        ("a/helper.cl", "a/absent.cl", "no file a/absent.cl"),
        ("    begin_kernel();\n", "", "first statement"),
        ("Shape shape", "Form shape", "unknown type Form"),
        ("INPUT(src)", "float* src", "is no INPUT"),
        ("float weight", "T weight", "mixes the type T"),
        ("@shared SIDE", "@shared SIZE", "no constant or struct SIZE"),
    ] {
        let fault = generated(&KERNEL.replace(from, to)).unwrap_err();
        assert!(fault.starts_with("kernels/a/kernel.cl: ") && fault.contains(expected), "{fault}");
    }
}
