//! Texts and numbers for a user's build options.

use super::Device;
use crate::backend::opencl::query::names;
use crate::error::{Error, Result, require};
use crate::mat::{Array, Layout};
use crate::types::{Depth, lists};

const NAMES: [&str; 8] = ["uchar", "char", "ushort", "short", "int", "float", "double", "half"];
const INTEGER_NAMES: [&str; 8] = ["uchar", "char", "ushort", "short", "int", "int", "ulong", "short"];

fn index(name: &'static str, depth: i32) -> Result<usize> {
    require!((0..8).contains(&depth), name, "a depth from 0 to 7", depth);
    Ok(depth as usize)
}

fn vector(element: &str, channels: i32) -> Result<String> {
    require!([1, 2, 3, 4, 8, 16].contains(&channels), "channels", "1, 2, 3, 4, 8 or 16", channels);
    Ok(if channels == 1 { element.into() } else { format!("{element}{channels}") })
}

/// The type of a pixel in OpenCL C.
pub fn type_name(depth: i32, channels: i32) -> Result<String> {
    vector(NAMES[index("depth", depth)?], channels)
}

/// An integer type with the same elements' sizes.
pub fn memop_type_name(depth: i32, channels: i32) -> Result<String> {
    vector(INTEGER_NAMES[index("depth", depth)?], channels)
}

/// An integer type of the same size, whose small elements are joined into larger ones.
pub fn vecop_type_name(depth: i32, channels: i32) -> Result<String> {
    let plain = memop_type_name(depth, channels)?;
    if depth > Depth::S16 as i32 || channels % 2 == 1 {
        return Ok(plain);
    }
    match Depth::ALL[depth as usize].bytes() as i32 * channels {
        2 => vector("short", 1),
        bytes => vector("int", bytes / 4),
    }
}

/// The function that converts a pixel from one depth to another as OpenCV does.
pub fn conversion_name(sdepth: i32, ddepth: i32, channels: i32) -> Result<String> {
    let (from, to) = (index("sdepth", sdepth)?, index("ddepth", ddepth)?);
    let target = type_name(ddepth, channels)?;
    let suffix = match (from, to) {
        _ if from == to => return Ok("noconvert".into()),
        (_, 5..) | (0, 2) | (0 | 1, 3) | (0..=3, 4) => "",
        (5.., 4) => "_rte",
        (5.., _) => "_sat_rte",
        _ => "_sat",
    };
    Ok(format!("convert_{target}{suffix}"))
}

/// C's `%.10g`, or with `keep_zeros` its `%#.10g`.
fn ten_digits(value: f64, keep_zeros: bool) -> String {
    let scientific = format!("{value:.9e}");
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    let (digits, suffix) = match exponent.parse::<i32>().unwrap_or(0) {
        exponent @ -4..9 => (format!("{value:.*}", (9 - exponent) as usize), String::new()),
        9 => (format!("{value:.0}."), String::new()),
        exponent => (digits.into(), format!("e{exponent:+03}")),
    };
    if keep_zeros { digits + &suffix } else { digits.trim_end_matches('0').trim_end_matches('.').to_string() + &suffix }
}

fn require_identifier(name: &str) -> Result<()> {
    let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    require!(is_word, "name", "letters, digits and underscores", format_args!("{name:?}"));
    Ok(())
}

/// An option that defines `name` as `DIG(x)` for each element of `kernel`, converted to `depth` if that is given.
pub fn coefficients(kernel: &Array, depth: Option<Depth>, name: &str) -> Result<String> {
    require_identifier(name)?;
    let area = kernel.layout().size.area();
    require!((1..=1 << 20).contains(&area), "kernel", "1 to 1048576 pixels", area);
    let host = kernel.to_host("kernel")?;
    let depth = depth.unwrap_or(host.depth());
    let literal = |value: f64| match depth.decode(&depth.encode(value)) {
        value if value.is_nan() => "NAN".into(),
        value if value.is_infinite() => if value < 0.0 { "-INFINITY" } else { "INFINITY" }.into(),
        value if depth == Depth::F32 => ten_digits(value, true) + "f",
        value => ten_digits(value, false),
    };
    let digits = host.to_numbers()?.into_iter().flat_map(|value| format!("DIG({})", literal(value)).into_bytes());
    let text = lists::collect(format!(" -D {name}=").bytes().chain(digits))?;
    String::from_utf8(text).map_err(|error| Error::Internal(error.to_string()))
}

/// `options` and six macros that describe the type of `matrix`.
pub fn with_description(options: &str, name: &str, matrix: &Array) -> Result<String> {
    require_identifier(name)?;
    let pixel = matrix.layout().pixel;
    let (depth, channels) = (pixel.depth as i32, pixel.channels as i32);
    let (whole, element, space) =
        (type_name(depth, channels)?, type_name(depth, 1)?, if options.is_empty() { "" } else { " " });
    let (bytes, element_bytes) = (pixel.bytes(), pixel.depth.bytes());
    Ok(format!(
        "{options}{space}-D {name}_T={whole} -D {name}_T1={element} -D {name}_CN={channels} -D {name}_TSIZE={bytes} \
         -D {name}_T1SIZE={element_bytes} -D {name}_DEPTH={depth}"
    ))
}

/// The most elements that a kernel on `device` should load at once from each of the matrices that are not empty.
pub fn vector_width(device: Device, matrices: &[Array], mixed_types: bool) -> i32 {
    let layouts: Vec<Layout> = matrices.iter().map(Array::layout).filter(|layout| !layout.is_empty()).collect();
    if !mixed_types && layouts.iter().any(|layout| layout.pixel != layouts[0].pixel) {
        return 1;
    }
    let width = |layout: &Layout| {
        let (element, row) = (layout.depth().bytes(), layout.cols() * layout.channels());
        let mut width = match layout.depth() {
            _ if device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR) == 1 => (4 / element).max(1),
            Depth::U8 | Depth::S8 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR),
            Depth::U16 | Depth::S16 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT),
            Depth::S32 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT),
            Depth::F16 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF),
            Depth::F32 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT),
            Depth::F64 => device.size(names::CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE),
        };
        if width == 0 || row < width {
            return 1;
        }
        while width > 1 && [row * element, layout.offset, layout.step].iter().any(|n| n % (width * element) != 0) {
            width /= 2;
        }
        width
    };
    layouts.iter().map(width).min().unwrap_or(1) as i32
}
