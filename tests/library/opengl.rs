//! OpenGL buffers as images, in a headless EGL context.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use gpucv::ffi::arithmetic::cudainvoke_add;
use gpucv::ffi::opengl::*;
use gpucv_kit::process::alone;
use gpucv_kit::{Image, Rect, Stream, check, out, statistics};
use libloading::Library;

type Pointer = *mut c_void;
const ARRAY_BUFFER: u32 = 0x8892;

macro_rules! inferred {
    ($argument:expr) => {
        _
    };
}

/// Calls a function of EGL or OpenGL.
macro_rules! call {
    ($egl:expr, $name:ident($($argument:expr),*) -> $result:ty) => {{
        let find = unsafe { $egl.get::<unsafe extern "C" fn(*const u8) -> Option<_>>(b"eglGetProcAddress") }.unwrap();
        let function: unsafe extern "C" fn($(inferred!($argument)),*) -> $result =
            unsafe { find(concat!(stringify!($name), "\0").as_ptr()) }.unwrap();
        unsafe { function($($argument),*) }
    }};
}

/// Makes a context of the first EGL device current.
fn make_context(egl: &Library) {
    const PLATFORM_DEVICE: u32 = 0x313f;
    const OPENGL_API: u32 = 0x30a2;
    let (mut device, mut count, none): (Pointer, i32, Pointer) = (null_mut(), 0, null_mut());
    assert_eq!(call!(egl, eglQueryDevicesEXT(1i32, &raw mut device, &raw mut count) -> u32), 1);
    let display = call!(egl, eglGetPlatformDisplayEXT(PLATFORM_DEVICE, device, none) -> Pointer);
    assert_eq!(call!(egl, eglInitialize(display, none, none) -> u32), 1);
    assert_eq!(call!(egl, eglBindAPI(OPENGL_API) -> u32), 1);
    let context = call!(egl, eglCreateContext(display, none, none, none) -> Pointer);
    assert_eq!(call!(egl, eglMakeCurrent(display, none, none, context) -> u32), 1);
}

#[test]
fn a_buffer_is_mapped_changed_and_given_back() {
    alone(&[&[]], |_| {
        let register = |name, rows| out(|result| unsafe { gpucv_gl_buffer_new(name, rows, 7, 0, 3, result) });
        check(cudainvoke_set_gl_device(0)).unwrap();
        assert!(register(1, 5).unwrap_err().message.contains("no current OpenGL context"));

        let egl = &*Box::leak(Box::new(unsafe { Library::new("libEGL.so.1") }.unwrap()));
        make_context(egl);
        let (mut name, mut pixels): (u32, Vec<u8>) = (0, (0..105).collect());
        call!(egl, glGenBuffers(1i32, &raw mut name) -> ());
        call!(egl, glBindBuffer(ARRAY_BUFFER, name) -> ());
        call!(egl, glBufferData(ARRAY_BUFFER, 105isize, pixels.as_ptr(), 0x88e8u32) -> ());
        assert!(register(name + 1, 5).unwrap_err().message.contains("a buffer of the current OpenGL context"));
        assert!(register(name, 6).unwrap_err().message.contains("expected at least 126 bytes, got 105"));

        let (buffer, image, stream) = (register(name, 5).unwrap(), Image::empty(), Stream::new(false));
        for round in 1..=2 {
            let copies = statistics().copies;
            check(gpucv_gl_buffer_map(buffer, image.0)).unwrap();
            let is_cuda = gpucv::runtime::DeviceProperties::of(0).unwrap().is_cuda == 1;
            assert_eq!(statistics().copies - copies, u64::from(!is_cuda));
            assert!(check(gpucv_gl_buffer_map(buffer, image.0)).is_err());
            check(cudainvoke_add(image.0, Image::scalar([10.0; 4]).0, image.0, null(), -1, stream.0)).unwrap();
            let view = image.region(Rect::new(0, 0, 1, 1));
            assert!(check(gpucv_gl_buffer_unmap(buffer)).unwrap_err().message.contains("1 view(s)"));
            drop(view);
            check(gpucv_gl_buffer_unmap(buffer)).unwrap();
            assert_eq!(image.info().rows, 0);
            call!(egl, glGetBufferSubData(ARRAY_BUFFER, 0isize, 105isize, pixels.as_mut_ptr()) -> ());
            assert_eq!(pixels, (0..105).map(|value| value + 10 * round).collect::<Vec<u8>>());
        }
        check(gpucv_gl_buffer_release(buffer)).unwrap();
        assert_eq!(call!(egl, glGetError() -> u32), 0);
    });
}
