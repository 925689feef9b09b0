//! Every `console` block in the README and the docs is replayed at an 80-column terminal.

use std::fs;
use std::io::Write;

use crate::place::{Place, in_repository};
use crate::terminal::Terminal;

#[test]
fn the_transcripts_show_what_happens() {
    let pages = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut replayed = 0;
    for page in pages.chain([in_repository("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        // The blocks of one page go on in one shell.
        let place = Place::new();
        for solution in fs::read_dir(in_repository("examples/solutions")).unwrap().map(Result::unwrap) {
            place.write(
                &format!("examples/solutions/{}", solution.file_name().display()),
                fs::read(solution.path()).unwrap(),
            );
        }
        let mut shell = Terminal::shell(&place);
        for block in text.split("```console\n").skip(1).map(|rest| rest.split_once("```").unwrap().0) {
            shell.clear();
            for line in
                block.lines().filter_map(|line| line.strip_prefix("kote> ").or(line.strip_prefix("  ... ")))
            {
                shell.enter(line);
            }
            if shell.text().contains("KOTE_PYTHON") && std::env::var_os("CI").is_none() {
                writeln!(std::io::stderr(), "skipped the rest of {}: no Python", page.display()).unwrap();
                break;
            }
            assert!(
                shell.text() == format!("{block}kote>"),
                "{} should show:\n{}",
                page.display(),
                shell.text()
            );
            replayed += 1;
        }
    }
    assert!(replayed >= 3);
}
