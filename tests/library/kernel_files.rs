//! What the build makes of the files of `kernels/`.

use gpucv::exec;
use gpucv::plan::kernels::arithmetic::add;
use gpucv::types::{Depth, Size};

#[test]
fn a_compilers_error_names_the_file_and_the_line() {
    let source = include_str!("../../kernels/arithmetic/add.cl");
    let line = 1 + source.lines().position(|line| line.contains("TO_REAL(R")).unwrap();
    let failure = exec::call(None, &[], |call| {
        let image = &call.temporary(Size::new(4, 4), Depth::F32.channels(1))?;
        // The file has no arithmetic for an `R` that is not a float.
        let (r, a, b) = (Depth::U8, image.into(), image.into());
        call.evaluate(image.size, add::Function { r, subtracts: false, absolute: false, a, b }.expr(image.pixel))
    });
    let message = failure.err().unwrap().to_string();
    assert!([':', '('].iter().any(|mark| message.contains(&format!("arithmetic/add.cl{mark}{line}"))), "{message}");
}
