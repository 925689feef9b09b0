//! Go, Rust and PyPy from end to end, and what happens when a language or a helper is of no use.

use crate::desk::{Desk, WHEEL_PY, edited, report_of};

/// `source` passes, loses to a counterexample without `check`, and does not compile with a stray bracket.
fn check_language(desk: &Desk, name: &str, source: &str, check: &str) {
    desk.assert_passes(name, source);
    desk.write(name, edited(source, check, ""));
    assert_eq!(desk.stress("wheel", &[name])["case"], "wheel 2 1 A 1 A");
    desk.write(name, format!("{source})"));
    let report = desk.stress("wheel", &[name]);
    assert_eq!(report["verdict"], "compile-error");
    let message = report["error"]["message"].as_str().unwrap();
    assert!(message.contains(&format!("{name}:")) && !message.contains("kote"), "{message}");
}

#[test]
fn go() {
    let Some(desk) = Desk::for_language("go") else { return };
    let source = include_str!("../../examples/solutions/wheel.go");
    check_language(&desk, "my sol.go", source, " || bytes.Contains(wheel, letter)");
    desk.write("a.go", include_str!("../solutions/crane/passed/habits.go"));
    assert_eq!(desk.stress("crane", &["a.go", "--cases", "20"])["verdict"], "passed");
}

#[test]
fn rust() {
    let Some(desk) = Desk::for_language("rs") else { return };
    let source = include_str!("../../examples/solutions/wheel.rs");
    check_language(&desk, "my sol.rs", source, " || wheel.contains(&letter)");
}

#[test]
fn pypy() {
    let Some(desk) = Desk::for_language("pypy") else { return };
    let pypy = std::env::var_os("KOTE_TEST_PYPY").unwrap_or("pypy3".into());
    for (problem, source, verdict) in [
        ("wheel", WHEEL_PY, "passed"),
        ("wheel", "(", "compile-error"),
        ("crane", include_str!("../solutions/crane/passed/habits.py"), "passed"),
        ("crane", include_str!("../solutions/crane/wrong-answer/pairs.py"), "wrong-answer"),
        ("crane", include_str!("../solutions/crane/compile-error/misnamed.py"), "compile-error"),
    ] {
        desk.write("a.py", source);
        let mut command = desk.command(problem, &["a.py", "--cases", "20"]);
        let report = report_of(&command.env("KOTE_PYTHON", &pypy).output().unwrap());
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
fn a_function_in_another_language_has_to_read_stdin() {
    let desk = Desk::new();
    for name in ["a.rb", "a.rs"] {
        desk.write(name, "");
        let report = desk.stress("crane", &[name]);
        assert!(report["error"]["help"].as_str().unwrap().contains("has to read stdin"), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_broken_helper_is_not_the_solutions_fault() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new();
    desk.write("a.py", WHEEL_PY);
    desk.write("python", "#!/bin/sh\n[ \"$2\" = -c ] || { echo 'no module named sys' >&2; exit 1; }\n");
    std::fs::set_permissions(desk.path("work/python"), PermissionsExt::from_mode(0o755)).unwrap();
    let report =
        report_of(&desk.command("wheel", &["a.py"]).env("KOTE_PYTHON", "./python").output().unwrap());
    assert!(report["error"]["message"].as_str().unwrap().contains("kote's own helper failed"), "{report}");
}
