//! Fuzzes the judge's format of the problem that `KOTE_FUZZ_PROBLEM` names.
#![no_main]

use std::sync::LazyLock;

static PROBLEM: LazyLock<String> =
    LazyLock::new(|| std::env::var("KOTE_FUZZ_PROBLEM").expect("set KOTE_FUZZ_PROBLEM"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| kote::fuzzing::check_judge(&PROBLEM, bytes));
