//! Bad input, and exactly what is said about it.

use crate::place::{Place, in_repository};

#[test]
fn each_bad_line_gets_its_own_message() {
    let ran = Place::new().piped(&[], std::fs::read(in_repository("tests/fixtures/mistakes.kote")).unwrap());
    insta::assert_snapshot!(ran.gave(2, "A?\n").err);
}

#[test]
fn control_characters_never_reach_the_screen() {
    let ran = Place::new().script("wheel \x1b[2J\nwheel 2 1 A => \x07\nedges \x1b]0;x\nhistory \x1b\n");
    assert!(!ran.said(r"\u{1b}").err.contains(['\x1b', '\x07']));
}

#[test]
fn a_long_line_is_cut_around_its_cause() {
    let ran = Place::new().script(&format!("transpose {0}H {0}1", "A ".repeat(5000)));
    let lines: Vec<Vec<char>> =
        ran.said("<stdin>:1:10011: ").err.lines().map(|line| line.chars().collect()).collect();
    assert!(lines[1].len() <= 80);
    assert_eq!(lines[1][lines[2].len() - 1], 'H');
}

#[test]
fn a_flood_of_errors_is_cut_off_with_a_count() {
    let ran = Place::new().script(&("nonsense\n".repeat(1000) + "wheel 2 1 A"));
    assert_eq!(ran.gave(2, "A?\n").said("950 more failing lines").err.matches("error:").count(), 50);
}
