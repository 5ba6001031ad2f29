//! Writes the C header and the language bindings from the exports.
