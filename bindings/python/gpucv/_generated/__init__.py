# Generated from src/ffi by scripts/generate. Do not edit.
