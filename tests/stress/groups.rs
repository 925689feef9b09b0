//! `try` on one case, `test` on the known ones, and several solutions at once.

use crate::desk::{Desk, WHEEL_PY, python_ending};
use crate::lines::column;

const WRONG: &str = include_str!("../../examples/solutions/wheel_wrong.py");

#[test]
fn try_shows_everything_that_a_solution_printed() {
    let chatty = python_ending("print('thinking', file=sys.stderr)\nprint(solve())");
    let function = "def solution(board, moves):\n    print('moves are', moves)\n    return 7\n";
    let Some(desk) = Desk::with_python_files(&[("a.py", &chatty), ("f.py", function)]) else { return };
    desk.text("wheel 2 1 A\ntry a.py").shows(0, &["expected A?", "actual A?", "stderr thinking", "time "]);

    let crane = "try f.py crane [[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0]] [1]";
    desk.text(crane).shows(1, &["expected 0", "actual 7", "moves are [1]"]);
    let tried = &desk.json(crane).objects(1)[0];
    let values = ["verdict", "file", "problem", "expected", "actual"].map(|key| tried[key].as_str().unwrap());
    assert_eq!(values, ["wrong-answer", "f.py", "crane", "0", "7"]);
    assert!(tried["stdout"].as_str().unwrap().contains("moves are [1]"));
    assert!(tried["slowest_seconds"].is_number() && tried["notes"].is_array());
}

#[test]
fn a_beginners_slips_are_named() {
    let files = [
        ("p.problem", "function solution(n)\nlimits\n  1 <= n <= 99\nreference right.py\n"),
        ("right.py", "def solution(n):\n    return n\n"),
        ("f.py", "def solution(n):\n    print(n)\n"),
    ];
    let Some(desk) = Desk::with_python_files(&files) else { return };
    desk.text("stress p f.py --seed 1").shows(1, &["same-output", "Return the answer"]);
    desk.text("try crane f.py").shows(2, &["takes the file first"]);
}

#[test]
fn a_long_wrong_output_is_shown_where_it_first_differs() {
    let solution = "for i in range(1, 101):\n    print(-1 if i == 60 else i)\n";
    let answer: String = (1..=100).map(|number| format!("{number}\n")).collect();
    let files = [("p.problem", ""), ("p/1.in", "100\n"), ("p/1.out", &answer), ("a.py", solution)];
    let Some(desk) = Desk::with_python_files(&files) else { return };
    desk.text("test p a.py").shows(1, &["expected … 57 lines alike 58 59 60 61", "58 59 -1 ^ 61"]);
}

#[test]
fn a_folder_gives_a_row_for_each_solution_and_the_highest_exit_code() {
    let files = [
        ("team/a.py", WHEEL_PY),
        ("team/b/broken.py", "def ("),
        ("team/c.py", WRONG),
        ("team/README.md", "notes"),
        ("team/.venv/tool.py", ""),
    ];
    let Some(desk) = Desk::with_python_files(&files) else { return };
    let reports = desk.json("stress wheel team --cases 30 --seed 1").objects(2);
    assert_eq!(column(&reports, "file"), ["team/a.py", "team/c.py", "team/b/broken.py"]);
    assert_eq!(column(&reports, "verdict"), ["passed", "wrong-answer", "compile-error"]);
    let rows = ["team/c.py ✗ wrong answer wheel 2 1 A 1 A", "1 passed, 1 failed"];
    desk.text("stress wheel team/a.py team/c.py --cases 30 --seed 1").shows(1, &rows);
}

#[test]
fn test_goes_on_after_a_failure_so_that_two_bugs_both_show() {
    let crashes_on_25_cells =
        "import io, sys\ntext = sys.stdin.read()\nassert text[:3] != '25 '\nsys.stdin = io.StringIO(text)";
    let two_bugs = format!("{crashes_on_25_cells}\n{WRONG}");
    let Some(desk) = Desk::with_python_files(&[("a.py", &two_bugs)]) else { return };
    let report = &desk.json("test wheel a.py").objects(1)[0];
    let results = report["results"].as_array().unwrap();
    let verdict_of = |name: &str| &results.iter().find(|result| result["name"] == name).unwrap()["verdict"];
    let verdicts = ["sample-1", "repeated-letter", "largest-wheel"].map(verdict_of);
    assert_eq!(verdicts, ["passed", "wrong-answer", "crash"]);
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn with_takes_this_problems_legal_cases_from_a_script_or_a_folder() {
    let files = [
        ("a.py", WRONG),
        ("mine.kote", "transpose C 1\nwheel 3 1 Q 1 Q => !\nwheel 99 1 A\n"),
        ("more/7.in", "2 1\r\n1 K\r\n"),
        ("more/7.ans", "K?\r\n"),
    ];
    let Some(desk) = Desk::with_python_files(&files) else { return };
    let ran = desk.json("test wheel a.py --with mine.kote --with more");
    let results = ran.objects(1).pop().unwrap()["results"].as_array().unwrap().clone();
    assert_eq!(column(&results[..3], "name"), ["mine.kote:2", "more/7.in", "sample-1"]);
    assert_eq!(column(&results[..2], "verdict"), ["wrong-answer", "passed"]);
    ran.shows(1, &["mine.kote:3 is left out"]);
}

#[test]
fn a_problems_own_helpers_are_no_solutions() {
    let add = "print(sum(map(int, input().split())))";
    let files = [
        ("add.problem", "reference brute.py\ngenerator gen.py\n"),
        ("add/1.in", "1 2\n"),
        ("add/1.out", "3\n"),
        ("brute.py", add),
        ("gen.py", "print(1, 2)"),
        ("one.py", add),
        ("two.py", add),
    ];
    let Some(desk) = Desk::with_python_files(&files) else { return };
    assert_eq!(column(&desk.json("test add .").objects(0), "file"), ["one.py", "two.py"]);
}

#[test]
fn a_slip_in_a_files_name_is_pointed_out() {
    let Some(desk) = Desk::with_python_files(&[("team/Main.py", WHEEL_PY), ("team/b.py.txt", WHEEL_PY)])
    else {
        return;
    };
    desk.text("test wheel team").shows(2, &["team/b.py.txt ✗ not run", "remove `.txt`"]);
    desk.text("test wheel team/b.py.txt").shows(2, &["remove `.txt`"]);
    for line in ["test wheel team/mian.py", "run team/Main.p"] {
        desk.text(line).shows(2, &["did you mean `team/Main.py`?"]);
    }
}
