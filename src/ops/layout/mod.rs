//! Operations that move pixels without changing them.
