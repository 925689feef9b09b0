//! Every sample solution gets its verdict, and the same counterexample warm and cold.

use std::fs;
use std::path::{Path, PathBuf};

use crate::desk::{Desk, files_in};

#[test]
fn python() {
    check_language(&["py"]);
}

#[test]
fn java() {
    check_language(&["java"]);
}

#[test]
fn c() {
    check_language(&["c"]);
}

#[test]
fn cpp() {
    check_language(&["cpp"]);
}

#[test]
fn javascript() {
    check_language(&["js", "mjs"]);
}

struct Sample {
    path: PathBuf,
    problem: String,
    verdict: String,
}

fn check_language(extensions: &[&str]) {
    let Some(desk) = Desk::for_language(extensions[0]) else { return };
    let mut samples = [test_samples(), examples()].into_iter().flatten().collect::<Vec<_>>();
    samples.retain(|sample| extensions.iter().any(|wanted| sample.path.extension().unwrap() == *wanted));
    for wanted in ["passed", "wrong-answer", "compile-error"] {
        assert!(samples.iter().any(|sample| sample.verdict == wanted), "no sample is {wanted}");
    }
    for sample in samples {
        check(&desk, &sample);
    }
}

fn check(desk: &Desk, Sample { path, problem, verdict }: &Sample) {
    let name = name_of(path);
    desk.write(&name, fs::read(path).unwrap());
    let options: &[&str] = match verdict.as_str() {
        "passed" => &["--cases", "20"],
        "time-limit" => &["--time-limit", "0.2"],
        _ => &[],
    };
    let warm = desk.stress(problem, &[&[&*name], options].concat());
    let cold = desk.stress(problem, &[&[&name, "--cold"], options].concat());
    assert_eq!(warm["verdict"], *verdict, "{path:?}: {warm}");
    for key in ["verdict", "input", "expected"] {
        assert_eq!(warm[key], cold[key], "{path:?}: {key}");
    }
    if verdict == "wrong-answer" {
        assert_eq!(warm["actual"], cold["actual"], "{path:?}");
    }
    if verdict == "compile-error" && problem == "wheel" {
        assert!(warm.to_string().contains(&name), "{path:?}: {warm}");
    }
}

fn test_samples() -> Vec<Sample> {
    let mut samples = Vec::new();
    for problem in files_in(Path::new("tests/solutions")).iter().filter(|path| path.is_dir()) {
        for verdict in files_in(problem) {
            let sample = |path| Sample { path, problem: name_of(problem), verdict: name_of(&verdict) };
            samples.extend(files_in(&verdict).into_iter().map(sample));
        }
    }
    samples
}

fn examples() -> Vec<Sample> {
    let known = [
        ("wheel.py", "wheel", "passed"),
        ("wheel.cpp", "wheel", "passed"),
        ("Wheel.java", "wheel", "passed"),
        ("wheel_wrong.py", "wheel", "wrong-answer"),
        ("transpose_wrong.py", "transpose", "crash"),
        ("crane_wrong.js", "crane", "wrong-answer"),
    ];
    let folder = Path::new("examples/solutions");
    let samples = known.map(|(name, problem, verdict)| Sample {
        path: folder.join(name),
        problem: problem.into(),
        verdict: verdict.into(),
    });
    samples.into()
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().into()
}
