//! `edit`, `trace --step` and ranges, on the screen.

use crate::place::Place;
use crate::terminal::Terminal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";

#[test]
fn edit_puts_a_case_on_the_prompt() {
    let place = Place::new();
    let mut shell = Terminal::shell(&place);
    shell.enter("wheel 3 1").enter("1 A").press("edit\r").await_line("kote> wheel 3 1 A  = A??");
    shell.press(" 1 B\r").await_text("$2 = BA?");
    let mut opened = Terminal::open(&place, 80, &["edit", "transpose", "c", "1"], &[]);
    opened.await_line("kote> transpose C 1  = C#");
}

#[test]
fn a_walk_redraws_in_place_and_leaves_its_last_step() {
    let place = Place::new();
    let mut shell = Terminal::shell(&place);
    shell.enter("wheel 4 1 A 1 B 1 C").press("trace --step\r").await_text("step 0 of 3");
    shell.press(RIGHT).await_text("step 1 of 3").press("\r\r").await_text("step 3 of 3");
    shell.press(LEFT).await_text("step 2 of 3").press("q").await_text("3\n$1 = CBA?\nkote>");
    insta::assert_snapshot!(shell.text().split_once('\n').unwrap().1);
}

#[test]
fn enter_on_the_last_step_or_ctrl_c_ends_a_walk() {
    let place = Place::new();
    let walk = || Terminal::open(&place, 30, &["trace", "transpose", "C", "1", "--step"], &[]);
    assert_eq!(walk().await_text("step 0 of 1").press("\r\r").exit_code(), 0);
    assert_eq!(walk().await_text("step 0 of 1").press(CTRL_C).exit_code(), 130);

    let mut shell = Terminal::shell(&place);
    shell
        .press("trace wheel 2 1 A --step\r")
        .await_text("step 0 of 1")
        .press(CTRL_C)
        .await_text("interrupted\nkote>");
    assert!(!shell.enter("transpose C 1").await_text("$2 = C#").screen().hide_cursor());
}

#[test]
fn a_range_is_a_table() {
    let place = Place::new();
    let mut shell = Terminal::shell(&place);
    shell.enter("transpose C E 9..10 D 1..2").await_text(
        "$1   9   1 → A C# / D#\n$2   9   2 → A C# / E\n$3  10   1 → A# D / D#\n$4  10   2 → A# D / E\nkote>",
    );
}

#[test]
fn a_long_paste_that_arrives_key_by_key_is_taken_whole() {
    let place = Place::new();
    let notes = "C D# E ".repeat(5000);
    let mut shell = Terminal::shell(&place);
    shell.press(&format!("transpose {notes}0\r")).await_text("E\nkote>");
    shell.press("input $ in.txt\r").await_text("wrote in.txt");
    assert_eq!(place.read("in.txt"), format!("{}\n0\n***\n", notes.trim_end()));

    shell.press(&format!("transpose {notes}")).await_text("kote>…").press(CTRL_C).await_empty_prompt();
    shell.press("wheel 2 1 A\r").await_text("$2 = A?");
}

/// If each line left the editor, the terminal could swallow a Ctrl-D that came in between.
#[cfg(unix)]
#[test]
fn a_page_that_arrives_key_by_key_is_one_text_until_ctrl_d() {
    let place = Place::new();
    let mut shell = Terminal::shell(&place);
    shell.press("new p\r").await_text("Paste").await_paste_mode();
    let story = "Some story of a line.\r".repeat(1500);
    shell.press(&format!("{story}Sample Input 1\r1\r\x7f 2\rSample Output 1\r3\x04")).await_text("drafted");
    assert_eq!(place.read("p/1.in"), "1 2\n");
}

#[test]
fn why_walks_through_a_run_with_the_source_in_view() {
    let place = Place::new();
    place.write("a.py", "count = 0\nfor letter in 'AB':\n    count += 1\nprint('A?')\n");
    let mut shell = Terminal::shell(&place);
    if shell.enter("try a.py wheel 2 1 A").text().contains("KOTE_PYTHON") {
        return;
    }
    shell.press("why --step\r").await_text("step 1 of 6").await_text("▶   1  count = 0");
    shell.press(RIGHT).press(RIGHT).await_text("▶   3      count += 1").await_text("\ncount = 1\n");
    shell.press("q").await_text("actual    A?");
}
