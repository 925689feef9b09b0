//! Fuzzes the command language, the editor's helpers and the rendering.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| kote::fuzzing::check_language(&String::from_utf8_lossy(bytes)));
