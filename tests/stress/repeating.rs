//! Going back to a failure: a bare command, `--keep` and `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;

use crate::desk::{Desk, WHEEL_PY};
use crate::lines::column;

const WRONG: &str = include_str!("../../examples/solutions/wheel_wrong.py");

#[test]
fn a_bare_command_repeats_the_last_and_starts_with_its_counterexample() {
    let Some(desk) = Desk::with_python_files(&[("a.py", WRONG)]) else { return };
    let reports = desk.json("stress wheel a.py --seed 1\nwheel 2 1 B\ntry\ntest\nstress").objects(1);
    let [found, _, tried, tested, again] = &reports[..] else { panic!("{reports:?}") };
    assert_eq!([&tried["input"], &tested["results"][0]["input"], &again["input"]], [&found["input"]; 3]);
    assert_eq!([&tried["file"], &tested["file"], &again["file"]], ["a.py"; 3]);
    desk.text("stress").shows(2, &["nothing to repeat"]);
}

#[test]
fn keep_adds_a_counterexample_once_and_changes_nothing_else() {
    let mine = "# 내 반례\r\nwheel 2 1 B => B?  # by hand";
    let Some(desk) = Desk::with_python_files(&[("a.py", WRONG), ("kept.kote", mine)]) else { return };
    let reports = desk.json(&"stress wheel a.py --seed 1 --keep kept.kote\n".repeat(2)).objects(1);
    assert_eq!(column(&reports, "case"), ["wheel 2 1 A 1 A"; 2]);
    assert_eq!(desk.read("kept.kote"), format!("{mine}\r\nwheel 2 1 A 1 A => !\r\n"));
    desk.text("run kept.kote").shows(0, &["2 passed"]);
    // With room for only the kept cases and a last one, the failure is still found.
    desk.text("stress wheel a.py --cases 3 --keep kept.kote").shows(1, &["wheel 2 1 A 1 A"]);
}

#[test]
fn keep_refuses_a_file_that_is_no_script() {
    let Some(desk) = Desk::with_python_files(&[("a.py", WRONG)]) else { return };
    assert_eq!(desk.text("stress wheel a.py --keep a.py").code, 2);
    assert_eq!(desk.read("a.py"), WRONG);
}

/// Ends the program even if the test fails, as it would otherwise watch for ever.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watch_follows_saves_in_place_and_by_renaming() {
    let Some(desk) = Desk::with_python_files(&[("a.py", WRONG)]) else { return };
    let mut kote =
        Running(desk.kote(&["stress", "wheel", "a.py", "--watch", "--cases", "30"]).spawn().unwrap());
    let mut lines = BufReader::new(kote.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_verdict = || lines.find(|line| line.starts_with(['✓', '✗'])).unwrap();
    let mut verdicts = vec![next_verdict()];

    desk.write("a.py", format!("{WRONG}\n# not it\n"));
    verdicts.extend([next_verdict(), next_verdict()]);
    desk.write("a.py.new", WHEEL_PY);
    // Wine refuses to replace a file at the moment that another program looks at it.
    assert!((0..1000).any(|_| fs::rename(desk.path("work/a.py.new"), desk.path("work/a.py")).is_ok()));
    verdicts.extend([next_verdict(), next_verdict()]);

    let words: Vec<&str> = verdicts.iter().map(|line| line.split("  ").next().unwrap()).collect();
    assert_eq!(words, ["✗ wrong answer", "✗ still fails", "✗ wrong answer", "✓ fixed", "✓ passed"]);
}
