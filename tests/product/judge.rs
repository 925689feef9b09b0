//! `judge` as a stand-in for a submitted solution.

use std::io::{BufRead, BufReader, Write};

use crate::place::{KOTE, Place, as_saved};

const TEXTS: [(&str, &str, &str); 3] = [
    ("transpose", "C# E Db G#\n1\nD E# D A\n-1\n***\n", "D F D A\nC# E C# G#\n"),
    ("wheel", "3 3\n1 A\n2 B\n3 C\n5 6\n1 A\n2 B\n5 B\n1 C\n2 A\n2 B\n", "!\nB?A?C\n"),
    ("crane", "[[0, 0], [1, 1]]\n[1, 2]\n[[1]]\n[1]\n", "2\n0\n"),
];

#[test]
fn text_as_really_saved_gives_the_clean_answer_and_no_notes() {
    for (problem, text, answer) in TEXTS {
        for saved in as_saved(text) {
            assert_eq!(Place::new().piped(&["judge", problem], &saved).gave(0, answer).err, "");
        }
    }
}

#[test]
fn a_title_above_the_data_is_named_with_its_line() {
    for (problem, text, _) in TEXTS {
        let place = Place::new();
        place
            .write("in.txt", format!("\n예제 입력 1\n{text}"))
            .kote(&["judge", problem, "in.txt"])
            .gave(2, "")
            .said("in.txt:2:1: ");
    }
}

#[test]
fn the_end_of_transpose_text() {
    let judge = |text: &str| Place::new().piped(&["judge", "transpose"], text);
    judge("A\n1\n").gave(0, "A#\n");
    judge("A\n1\n***\nanything at all\n").gave(0, "A#\n");
    judge("***\n").gave(0, "");
    judge("\n5\nA\n0\n").gave(0, "\nA\n");
    judge("A\n1\n2\n").gave(2, "A#\n").said("<stdin>:3:1: ");
    judge("A\nB\n1\n").gave(2, "").said("<stdin>:2:1: ");
    judge("A\n1\nB\n\n").gave(2, "A#\n").said("<stdin>:3:1: ");
}

#[test]
fn answers_come_while_the_input_is_still_open() {
    let place = Place::new();
    let mut child = place.command(KOTE).args(["judge", "transpose"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"A\n1\nB C\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "A#\n");
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn json_holds_all_the_answers_even_before_an_error() {
    let place = Place::new();
    place.write("many", "2 1\n1 A\n".repeat(20_000)).write("bad", "2 1\n1 A\nx").write("none", "***");
    let objects = place.json("judge wheel many\njudge wheel bad\njudge transpose none");
    assert_eq!(objects[0]["answer"], "A?\n".repeat(20_000).trim_end());
    assert!(objects[1]["answer"] == "A?" && objects[1]["error"]["line"] == 3);
    assert_eq!(objects[2]["answer"], "");
}
