//! The history that is kept between runs.

use std::fs;

use crate::place::{Place, in_repository};
use crate::terminal::Terminal;

const UP: &str = "\x1b[A";
const CTRL_R: &str = "\x12";

#[test]
fn two_shells_that_are_killed_lose_nothing() {
    let place = Place::new();
    let (mut one, mut other) = (Terminal::shell(&place), Terminal::shell(&place));
    one.enter("# first");
    other.enter(r"# second C:\new");
    one.paste("# third\n# in two lines").await_text("lines\nkote>");
    drop((one, other));
    assert_eq!(place.read("home/history"), "#V2\n# first\n# second C:\\\\new\n# third\\n# in two lines\n");
    let mut next = Terminal::shell(&place);
    next.press(CTRL_R).press("seco").await_text(r"# second C:\new");
}

#[test]
fn the_oldest_of_ten_thousand_lines_is_found() {
    let place = Place::new();
    place.write(
        "home/history",
        (0..10_000).fold("#V2\n# oldest\n".to_owned(), |text, index| text + &format!("# {index}\n")),
    );
    Terminal::shell(&place).enter("# newest");
    Terminal::shell(&place).press(CTRL_R).press("olde").await_text("# oldest");
}

#[test]
fn history_from_the_first_release_opens_whole() {
    let place = Place::new();
    place.write("home/history", fs::read(in_repository("tests/fixtures/history-0.1.0")).unwrap());
    let mut shell = Terminal::shell(&place);
    shell.press(UP).await_line("kote> quit");
    shell.press(UP).await_line(r#"kote> run "풀이\new.kote""#);
    shell.press(UP).await_text("kote> wheel 2 1\n1 A");
    shell.press(UP).press(UP).await_line("kote> transpose C♯ Db 3  = E E");
}

#[test]
fn a_damaged_file_is_kept_and_its_good_lines_go_on() {
    let place = Place::new();
    let damaged = b"#V2\n# before\n\xff\xfe\n# after";
    place.write("home/history", damaged).write("home/history.damaged-1", "older");
    let mut shell = Terminal::shell(&place);
    assert_eq!(shell.enter("wheel 2 1 A").await_text("$1 = A?").text().matches("warning").count(), 1);
    assert_eq!(fs::read(place.path("home/history.damaged-2")).unwrap(), damaged);
    assert_eq!(place.read("home/history"), "#V2\n# before\n# after\nwheel 2 1 A\n");
    assert!(!Terminal::shell(&place).text().contains("warning"));
}

#[test]
fn an_unwritable_history_gives_one_warning_and_a_working_shell() {
    for obstacle in ["home", "home/history/file"] {
        let place = Place::new();
        place.write(obstacle, "kept");
        let mut shell = Terminal::shell(&place);
        shell.enter("wheel 2 1 A").enter("wheel 2 1 B").press(UP).await_line("kote> wheel 2 1 B  = B?");
        assert_eq!((shell.text().matches("warning").count(), place.read(obstacle).as_str()), (1, "kept"));
    }
}

#[test]
fn no_history_neither_reads_nor_writes() {
    let place = Place::new();
    place.write("home/history", "#V2\n# secret\n");
    let mut shell = Terminal::open(&place, 80, &["--no-history"], &[]);
    assert!(!shell.await_line("kote>").press(UP).enter("# new").text().contains("secret"));
    assert_eq!(place.read("home/history"), "#V2\n# secret\n");
}
