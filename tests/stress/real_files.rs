//! Files as editors save them, and messages that point back into them.

use crate::desk::{Desk, WHEEL_CPP, WHEEL_JAVA, WHEEL_PY, edited, python_ending, report_of};

const TRANSPOSE_C: &str = include_str!("../solutions/transpose/passed/until_eof.c");
const TRANSPOSE_JS: &str = include_str!("../solutions/transpose/passed/dev_stdin.js");

#[test]
fn encodings_and_line_ends_change_nothing() {
    for (extension, problem, source, comment) in [
        ("py", "wheel", WHEEL_PY, "# -*- coding: cp949 -*-"),
        ("java", "wheel", WHEEL_JAVA, "//"),
        ("cpp", "wheel", WHEEL_CPP, "//"),
        ("c", "transpose", TRANSPOSE_C, "//"),
        ("js", "transpose", TRANSPOSE_JS, "//"),
    ] {
        let Some(desk) = Desk::for_language(extension) else { continue };
        let text = format!("{comment} 행운의 바퀴 똠\n{source}").replace('\n', "\r\n");
        let with_bom = format!("\u{feff}{text}");
        let utf16: Vec<u8> = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let name = format!("철수's 풀이 1.{extension}");
        for bytes in [&*encoding_rs::EUC_KR.encode(&text).0, with_bom.as_bytes(), &utf16] {
            desk.write(&name, bytes);
            let report = desk.stress(problem, &[&name, "--cases", "1", "--no-checks"]);
            assert_eq!(report["verdict"], "passed", "{name}: {report}");
        }
    }
}

#[test]
fn a_crash_names_the_users_file_and_line() {
    for (name, problem, source, place) in [
        ("my sol.py", "wheel", "\n\n1 / 0", r#"File \"my sol.py\", line 3"#),
        ("my sol.py", "crane", "def solution(b, m):\n    1 / 0", r#"File \"my sol.py\", line 2"#),
        ("my sol.js", "wheel", "\n\nnull.x;", "(my sol.js:3:"),
        ("my sol.js", "crane", "function solution() {\n  null.x;\n}", "(my sol.js:2:"),
        (
            "My.java",
            "wheel",
            "class A {\npublic static void main(String[] a) { a[0] = null; } }",
            "(My.java:2)",
        ),
        (
            "My.java",
            "crane",
            "class A {\nint solution(int[][] b, int[] m) { return m[-1]; } }",
            "(My.java:2)",
        ),
    ] {
        let Some(desk) = Desk::for_language(name.split_once('.').unwrap().1) else { continue };
        desk.write(name, source);
        // The only case of a search runs cold, and after its failure so does all the rest.
        let report = desk.stress(problem, &[name, "--cases", "2"]);
        assert_eq!(report["verdict"], "crash", "{report}");
        assert!(report.to_string().contains(place), "{report}");
        assert!(!report.to_string().to_lowercase().contains("kote"), "{report}");
    }
}

#[test]
fn java_works_in_the_plain_locale() {
    let Some(desk) = Desk::for_language("java") else { return };
    desk.write("바퀴.java", edited(WHEEL_JAVA, "class Wheel", "class 바퀴"));
    let mut command = desk.command("wheel", &["바퀴.java", "--cases", "1", "--cold"]);
    assert_eq!(report_of(&command.env("LC_ALL", "C").output().unwrap())["verdict"], "passed");
}

#[test]
fn a_file_that_the_solution_writes_is_not_left_behind() {
    let Some(desk) = Desk::for_language("py") else { return };
    desk.assert_passes("a.py", python_ending("open('debug.txt', 'w').write('!')\nprint(solve())"));
}

#[test]
fn a_command_runs_in_the_users_folder_and_gets_the_judges_text() {
    let desk = Desk::new();
    desk.write("case.kote", "wheel 2 1 A");
    let kote = env!("CARGO_BIN_EXE_kote");
    for problem in ["transpose", "wheel", "crane"] {
        let report = desk.stress(problem, &["--cases", "20", "--", kote, "judge", problem]);
        assert_eq!(report["verdict"], "passed", "{report}");
    }
    let report = desk.stress("wheel", &["--", kote, "run", "case.kote"]);
    assert_eq!(report["verdict"], "wrong-answer", "{report}");
    assert_eq!(report["actual"].as_str().unwrap().trim(), "A?");
}
