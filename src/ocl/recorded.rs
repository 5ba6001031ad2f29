//! A user's kernel as a step of a pipeline. Each run gives it that run's matrices, with their steps and offsets.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Value;
use super::argument::Passed;
use crate::backend::opencl::user::UserKernel;
use crate::error::{Error, Result, require};
use crate::mat::{GpuMat, Layout};
use crate::plan::Library;
use crate::runtime::{Access, COUNTERS, Queue};

/// A parameter that is a matrix.
struct Matrix {
    index: usize,
    passed: Passed,
    recorded: Layout,
}

impl Matrix {
    /// The values of its parameters, for `image` in its place.
    fn values(&self, image: &GpuMat, name: &str) -> Result<Vec<Value>> {
        let (buffer, place) = (Value::Buffer(image.clone(), self.passed), [image.step, image.offset]);
        if !self.passed.with_place {
            let Layout { step, offset, .. } = self.recorded;
            let expected = format_args!("step {step} and offset {offset}, since {name} gets only its pointer");
            require!(place == [step, offset], "images", expected, format_args!("{} and {}", place[0], place[1]));
            return Ok(vec![buffer]);
        }
        let too_large = |_| {
            Error::argument("images", format_args!("a step and an offset that fit the ints of {name}"), image.layout())
        };
        let [step, offset] = place.map(|number| i32::try_from(number).map_err(too_large));
        Ok(vec![buffer, Value::Int(step?, "a step"), Value::Int(offset?, "an offset")])
    }
}

/// The stage that launches `kernel`, which nothing else may use, with `values` over the global and the local sizes.
///
/// # Safety
/// The kernel must stay inside its arguments.
pub unsafe fn recorded(
    mut kernel: UserKernel,
    name: &str,
    values: Vec<Value>,
    [global, local]: [Vec<usize>; 2],
) -> Result<Library> {
    let (mut matrices, mut read, mut given) = (Vec::new(), Vec::new(), Vec::new());
    for (index, value) in values.iter().enumerate() {
        match value {
            Value::Image(_) => {
                return Err(Error::Unsupported(format!(
                    "{name} takes an Image2D, so it cannot be recorded; pass the matrix"
                )));
            }
            Value::Buffer(image, passed) if !image.is_empty() => {
                let expected =
                    "a matrix that starts at its buffer's start, to record a kernel that gets only its pointer";
                require!(
                    passed.with_place || image.offset == 0,
                    "argument",
                    expected,
                    format_args!("offset {}", image.offset)
                );
                matrices.push(Matrix { index, passed: *passed, recorded: image.layout() });
                given.push((image.clone(), if passed.is_read_only { Access::Read } else { Access::Write }));
                // A kernel need not write all of a matrix, so its old pixels count as read.
                read.extend((!passed.is_read_only).then(|| (image.clone(), Access::Read)));
            }
            _ => unsafe { value.set_in(&mut kernel, index) }?,
        }
    }
    let (kernel, own_name, first_given) = (Mutex::new(kernel), name.to_string(), read.len());
    let queue = move |images: &[(GpuMat, Access)], queue: &Arc<Queue>| {
        let mut kernel = kernel.lock();
        for (matrix, (image, _)) in matrices.iter().zip(&images[first_given..]) {
            for (index, value) in (matrix.index..).zip(matrix.values(image, &own_name)?) {
                unsafe { value.set_in(&mut kernel, index) }?;
            }
        }
        unsafe { kernel.launch(queue.raw(), &global, &local, false) }.map(|_| COUNTERS.launches.add(1))
    };
    Ok(Library { name: name.into(), images: [read, given].concat(), queue: Arc::new(queue) })
}
