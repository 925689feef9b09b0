//! A problem's reference, checker, validator and generator, when they work and when they do not.

use crate::desk::Desk;

const LAYOUT: &str = "input\n  N\n  A[N]\nlimits\n  1 <= N <= 1,000\n  -9 <= A <= 9\n";
const READ: &str = "import sys\nn = int(input())\na = list(map(int, input().split()))\n";

/// The problem `p` with these further keys, and programs that start by reading `n` and `a`.
fn desk(keys: &str, programs: &[(&str, &str)]) -> Option<Desk> {
    let desk = Desk::with_python_files(&[("p.problem", &format!("{LAYOUT}{keys}\n"))])?;
    programs.iter().for_each(|(name, rest)| desk.write(name, format!("{READ}{rest}\n")));
    Some(desk)
}

const MAX: (&str, &str) = ("max.py", "print(max(a))");
const FROM_ZERO: (&str, &str) = ("zero.py", "print(max(a + [0]))");

#[test]
fn a_counterexample_is_shrunk_kept_and_replayed_in_a_fresh_shell() {
    let Some(desk) = desk("reference max.py", &[MAX, FROM_ZERO]) else { return };
    let found = &desk.json("stress p zero.py --seed 1 --keep kept.kote").objects(1)[0];
    assert_eq!([&found["case"], &found["expected"], &found["actual"]], ["p 1 -1", "-1", "0"]);
    desk.text("run kept.kote").shows(0, &["1 passed"]);
    desk.text("test p zero.py --with kept.kote").shows(1, &["✗ kept.kote:1"]);
}

#[test]
fn a_reference_that_is_wrong_or_crashes_is_never_the_solutions_fault() {
    let crashes = ("crash.py", "print(max(a) if n != 2 else 1 // 0)");
    let Some(desk) = desk("", &[MAX, FROM_ZERO, crashes]) else { return };
    desk.text("stress p max.py --reference crash.py").shows(2, &["reference `crash.py` failed", "input 2 "]);
    std::fs::create_dir(desk.path("work/p")).unwrap();
    desk.write("p/1.in", "1\n-5\n");
    desk.write("p/1.out", "-5\n");
    desk.text("stress p max.py --reference zero.py").shows(2, &["`zero.py` is wrong on the sample p/1.in"]);
    // With no reference at all, a sample still has its answer.
    desk.text("try zero.py p 1 -5").shows(1, &["expected -5"]);
}

#[test]
fn beyond_a_slow_references_reach_crashes_are_still_found() {
    let slow = ("slow.py", "while n > 30:\n    pass\nprint(max(a))");
    let small = ("small.py", "assert n < 700\nprint(max(a))");
    let Some(desk) = desk("reference slow.py", &[MAX, slow, small]) else { return };
    let passed = &desk.json("stress p max.py --seed 1 --cases 100").objects(0)[0];
    assert!((1..100).contains(&passed["compared"].as_u64().unwrap()), "{passed}");
    assert!(passed["notes"][0].as_str().unwrap().contains("too large for the reference"));
    let crash = &desk.json("stress p small.py --seed 1 --cases 100").objects(1)[0];
    assert!(crash["input"].as_str().unwrap().starts_with("700\n") && crash["expected"].is_null(), "{crash}");
}

#[test]
fn with_no_reference_nothing_is_compared_and_answer_rules_stop_all_runs() {
    let Some(desk) = desk("", &[FROM_ZERO]) else { return };
    desk.text("stress p zero.py --cases 20").shows(0, &["no answer was compared"]);
    desk.write("p.problem", format!("{LAYOUT}  answer >= 0\n"));
    desk.text("stress p zero.py --cases 20").shows(2, &["nothing was run"]);
}

#[test]
fn inputs_that_break_an_answer_rule_or_the_validator_accuse_no_one() {
    let validator = ("valid.py", "sys.exit(max(a) < 0)");
    let Some(desk) = desk("  answer >= 0\nreference max.py", &[MAX, FROM_ZERO, validator]) else { return };
    desk.text("stress p zero.py --cases 60").shows(0, &["passed"]);
    desk.write("p.problem", format!("{LAYOUT}reference max.py\nvalidator valid.py\n"));
    desk.text("stress p zero.py --cases 60").shows(0, &["passed"]);
}

#[test]
fn a_checker_decides_among_several_right_answers() {
    let programs = [
        ("first.py", "print(a.index(max(a)))"),
        ("last.py", "print(n - 1 - a[::-1].index(max(a)))"),
        ("none.py", "print(0)"),
    ];
    let Some(desk) = desk("reference first.py\nchecker check.py", &programs) else { return };
    let checker = "import sys\ngiven, _, actual = [open(path).read().split() for path in sys.argv[1:]]\n\
        a = list(map(int, given[1:]))\nsys.exit(a[int(actual[0])] != max(a))\n";
    desk.write("check.py", checker);
    desk.text("stress p last.py --cases 20").shows(0, &["passed"]);
    desk.text("stress p none.py --seed 1").shows(1, &["wrong answer"]);
    for broken in ["raise SystemExit(3)", "import no_such_module"] {
        desk.write("check.py", broken);
        desk.text("stress p first.py --cases 20").shows(2, &["the checker `check.py`"]);
    }
}

#[test]
fn the_classic_three_programs_need_no_problem_file() {
    let Some(desk) = desk("", &[MAX, FROM_ZERO]) else { return };
    desk.write("gen.py", "import sys\nn = 3 - int(sys.argv[1]) % 3\nprint(n)\nprint(*[-1] * n)\n");
    let line = "stress zero.py --reference max.py --generator gen.py --seed 1";
    let found = &desk.json(line).objects(1)[0];
    assert_eq!(found["input"], "1\n-1\n");
    assert!(found["notes"].to_string().contains("layout"));

    desk.write("gen.py", "print(1)\nprint(10)\n");
    desk.text("stress p max.py --reference max.py --generator gen.py").shows(2, &["printed a bad input"]);
    desk.write("gen.py", "print(1 / 0)\n");
    desk.text(line).shows(2, &["the generator `gen.py` failed"]);
}

#[test]
fn a_pass_on_answers_that_are_all_alike_says_so() {
    let Some(desk) = desk("reference no.py", &[("no.py", "print('NO')")]) else { return };
    desk.text("stress p no.py --cases 40").shows(0, &["nearly all answers were the same"]);
}
