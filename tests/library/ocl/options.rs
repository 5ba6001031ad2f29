//! The texts for build options.

use gpucv::ffi::ocl::device::arithmetic::cv_ocl_device_preferred_vector_width_char;
use gpucv::ffi::ocl::options::*;

use super::support::*;

#[test]
fn types_have_opencvs_names() {
    for (depth, channels, names) in [
        (0, 1, ["uchar"; 3]),
        (0, 2, ["uchar2", "uchar2", "short"]),
        (0, 3, ["uchar3"; 3]),
        (1, 16, ["char16", "char16", "int4"]),
        (2, 2, ["ushort2", "ushort2", "int"]),
        (3, 16, ["short16", "short16", "int8"]),
        (5, 4, ["float4", "int4", "int4"]),
        (6, 1, ["double", "ulong", "ulong"]),
        (7, 2, ["half2", "short2", "short2"]),
    ] {
        let exports = [cv_ocl_type_to_str, cv_ocl_memop_type_to_str, cv_ocl_vecop_type_to_str];
        assert_eq!(exports.map(|export| text(get!(export(depth, channels)))), names);
    }
    assert_fails(get!(cv_ocl_type_to_str(0, 5)), Status::BadArgument, &["channels"]);
    assert_fails(get!(cv_ocl_vecop_type_to_str(-1, 2)), Status::BadArgument, &["depth"]);
    assert_eq!(text(get!(cv_ocl_get_opencl_error_string(-52))), "CL_INVALID_KERNEL_ARGS");
}

#[test]
fn conversions_round_and_saturate_where_they_must() {
    for (from, to, channels, name) in [
        (3, 3, 1, "noconvert"),
        (0, 5, 4, "convert_float4"),
        (0, 2, 1, "convert_ushort"),
        (1, 2, 1, "convert_ushort_sat"),
        (3, 4, 1, "convert_int"),
        (5, 4, 1, "convert_int_rte"),
        (6, 0, 3, "convert_uchar3_sat_rte"),
        (4, 0, 1, "convert_uchar_sat"),
    ] {
        assert_eq!(text(get!(cv_ocl_convert_type_str(from, to, channels))), name);
    }
}

#[test]
fn matrices_become_macros() {
    let values = [0.5, -120.0, 1e-7, 3e9];
    let matrix = Image::host(Size::new(2, 2), Depth::F64.channels(1), false).holding(bytemuck::cast_slice(&values));
    let digits = |depth| text(get!(cv_ocl_kernel_to_str(matrix.0, depth, c"K".as_ptr())));
    assert_eq!(digits(-1), " -D K=DIG(0.5)DIG(-120)DIG(1e-07)DIG(3000000000)");
    assert_eq!(digits(5), " -D K=DIG(0.5000000000f)DIG(-120.0000000f)DIG(1.000000012e-07f)DIG(3000000000.f)");
    assert_eq!(digits(0), " -D K=DIG(0)DIG(0)DIG(0)DIG(255)");
    assert_fails(get!(cv_ocl_kernel_to_str(matrix.0, 0, c"K -w".as_ptr())), Status::BadArgument, &["name"]);

    let colour = umat(&[1, 1], Depth::U8.channels(3));
    assert_eq!(
        text(get!(cv_ocl_build_options_add_matrix_description(c"-w".as_ptr(), c"src".as_ptr(), colour.0))),
        "-w -D src_T=uchar3 -D src_T1=uchar -D src_CN=3 -D src_TSIZE=3 -D src_T1SIZE=1 -D src_DEPTH=0"
    );
}

#[test]
fn the_vector_width_divides_every_row_offset_and_step() {
    let width = |list: &[&Image], mixed| {
        let handles: Vec<_> = list.iter().map(|image| image.0.cast_const()).collect();
        get!(cv_ocl_predict_optimal_vector_width(handles.as_ptr(), handles.len(), mixed)).unwrap()
    };
    let preferred =
        get!(cv_ocl_device_preferred_vector_width_char(get!(cv_ocl_device_get_default()).unwrap())).unwrap();
    let (wide, shorts) = (umat(&[2, 256], BYTE), umat(&[2, 130], Depth::U16.channels(1)));
    assert_eq!(width(&[&wide], 0), if preferred == 1 { 4 } else { preferred });
    assert_eq!([1, 2].map(|x| width(&[&wide, &wide.region(Rect::new(x, 0, 128, 2))], 0)), [1, 2]);
    assert_eq!([0, 1].map(|mixed| width(&[&wide, &shorts], mixed)), [1, 2]);
}
