//! OpenGL buffers as images.
