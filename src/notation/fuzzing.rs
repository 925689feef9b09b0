//! What must hold for any problem file and any data. The fuzzer and the tests both check it.

use super::parse;
use crate::error::SourceLine;
use crate::problems::{
    AnyCase, AnyProblem, Form, GenOptions, Origin, Progress, Reply, Rng, Size, Tail, read_whole,
};

/// Between them they use every part of a layout.
pub(super) const LAYOUTS: [&str; 18] = [
    "N K; A[N]; K-1 times: u v // 0 <= N <= 9; 1 <= K <= 9; -5 <= A <= 5; 1 <= u, v <= K; tree(u, v)",
    "T; T tests:;   N M;   N times: row // 1 <= T, N, M <= 9; row matches [.#]{M}; border(row, \"#\")",
    r#"N; N times: "push" X | "pop" | "add" n A[n] | "say" S // 0 <= N, X, n, A <= 9; S matches .*"#,
    "until end: a | a b | w // 0 <= a, b <= 9; w matches [a-z/#=>-]+",
    r#"tests until ".": S // S matches .{0,20}"#,
    r#"tests until "0 0":;   w h;   h times: box[w] // 1 <= w, h <= 9; box in {0, 1}"#,
    r#"N; N times:;   until "0": x y;   name S // 0 <= N, x, y <= 9; name matches [!-~]+; S matches [a ]*"#,
    "N; N times: name; who[N] // 1 <= N <= 9; name matches (a|bc)+x?; who in name; distinct(name)",
    "solution(board[N][N], moves[K]) // 1 <= N, K <= 9; 0 <= board <= 9; 1 <= moves <= N",
    "solution(rows[n-1](who, x), s, n) // s, who matches .*; 1 <= n, x <= 9",
    r##"N; ""; N times: f"{h:02}:{m:02}" f"#{who}" // 1 <= N <= 9; 0 <= h, m <= 59; who matches [a-z]*; sorted(h, m)"##,
    r#"N moves[N](side, f"{x}%"); 2 times: A[each K] // 0 <= N, K <= 4; side in {"L", "R"}; -9 <= x, A <= 9"#,
    r#"until end: "a" id B[each K](p, q) | "b" x done // 0 <= K, id, p, q <= 3; -0.5 <= x <= 1.25; done in {true, false}"#,
    r#"N; N times: id A[each K] "0" // 0 <= N, K, id, A <= 4"#,
    "N; N times: row[each K] // 1 <= N <= 9; K == index(K); 0 <= row <= 9",
    r#"solution(today(f"{y}.{m:02}"), fees(a, b), rows[N][each K]) // 0 <= y, m, a, N, K <= 12; 0.0 <= b, rows <= 2.0"#,
    r#"solution(ops[M](f"I {x}" | "D 1" | f"{s} {x}"), on[M]) // 0 <= M <= 9; -9 <= x <= 9; s matches [A-Z ]+; on in {true, false}"#,
    r#"solution(files[N](f"{head}{n}{tail}", k)) // 1 <= N, k <= 9; head matches [a-z ]+; 0 <= n <= 99; tail matches (\.[a-z0-9]+)?"#,
];

/// Panics unless `text` gives an error with a place and a fix, or a problem whose cases are legal.
pub fn check_problem_file(text: &str) {
    match parse("p", text, Origin::default()) {
        Err(error) => assert!(error.place.is_some() && error.help.is_some(), "{error:?}"),
        Ok(problem) => {
            problem.usage();
            let generated =
                problem.clone().generate(&mut Rng::new(text.len() as u64), GenOptions::of_size(Size::Small));
            if let Ok(case) = generated {
                assert_eq!(case.broken_limits(), [""; 0]);
                check_case(&case);
                check_shrinking(&case, &mut Rng::new(text.len() as u64), 30);
            }
        }
    }
}

/// Panics unless `text`, typed or pasted for each of many layouts, gives an error or a case that reads back.
pub fn check_reader(text: &str) {
    static PROBLEMS: std::sync::LazyLock<[AnyProblem; LAYOUTS.len()]> =
        std::sync::LazyLock::new(|| LAYOUTS.map(problem));
    // The session ends a line at a carriage return, so a reader never meets one inside a line.
    let text = text.replace('\r', "\n");
    for problem in PROBLEMS.iter() {
        let cases = [read_whole(problem, &text).ok(), typed(problem, &text).ok().map(|(case, _)| case)];
        cases.iter().flatten().for_each(check_case);
    }
}

fn check_case(case: &AnyCase) {
    let _ = (case.picture(0, 80), case.shape(), case.edges(), case.complexity());
    if case.broken_limits().is_empty() {
        assert_reads_back(case);
    } else {
        let line = case.arguments() + " => 1";
        assert_eq!(
            typed(&case.problem(), &line).map(|(again, _)| again.judge_text()),
            Ok(case.judge_text()),
            "{line}"
        );
    }
}

/// Panics unless each legal one of the first proposals reads back. Few are accepted, so that late passes get a turn.
pub(super) fn check_shrinking(case: &AnyCase, rng: &mut Rng, mut proposals: usize) {
    let mut complexity = case.complexity();
    case.shrink(&mut |smaller| {
        let Some(left) = proposals.checked_sub(1) else { return Reply::Stop };
        proposals = left;
        if !smaller.broken_limits().is_empty() {
            return Reply::Refuse;
        }
        assert_reads_back(&smaller);
        if smaller.complexity() < complexity && rng.one_in(60) {
            complexity = smaller.complexity();
            return Reply::Accept;
        }
        Reply::Refuse
    });
}

/// A problem file on one line: `;` ends a line, and what follows `//` are the limits.
pub(super) fn file(short: &str) -> String {
    let (layout, limits) = short.split_once("//").unwrap_or((short, ""));
    let body = |text: &str| {
        text.split(';')
            .map(|line| format!("  {}\n", line.strip_prefix(' ').unwrap_or(line).trim_end()))
            .collect::<String>()
    };
    let head = if layout.starts_with("solution") {
        format!("function {layout}\n")
    } else {
        format!("input\n{}", body(layout))
    };
    format!("{head}limits\n{}", body(limits))
}

pub(super) fn problem(short: &str) -> AnyProblem {
    parse("p", &file(short), Origin { word: "p".into(), ..Origin::default() })
        .unwrap_or_else(|error| panic!("{short}: {error:?}"))
}

pub(super) struct StatementTail;

impl Tail for StatementTail {
    fn starts_at(&self, rest: &str) -> bool {
        rest.is_empty() || ["#", "=>", "--"].iter().any(|start| rest.starts_with(start))
    }

    fn file_at<'a>(&self, rest: &'a str) -> Option<&'a str> {
        Some(rest.trim_end()).filter(|word| !word.contains(' '))
    }
}

/// The case that starts on a typed line, and what follows it.
pub(super) fn typed<'a>(problem: &AnyProblem, text: &'a str) -> Result<(AnyCase, &'a str), String> {
    let mut reader = problem.clone().reader(Form::Typed);
    for text in text.split('\n') {
        let line = SourceLine { text, number: 1 };
        let (rest, progress) =
            reader.read(text, Some(&StatementTail)).map_err(|error| line.error(error).message)?;
        if progress == Progress::Whole {
            return Ok((reader.take().unwrap(), rest));
        }
    }
    Err(format!("wanted {}", reader.wanted()))
}

/// Panics unless both written forms of the case read back to it.
pub(super) fn assert_reads_back(case: &AnyCase) {
    let (problem, text) = (case.problem(), case.judge_text());
    let again = read_whole(&problem, &text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    assert_eq!((again.judge_text(), again.broken_limits()), (text.clone(), case.broken_limits()));
    let line = format!("{} => 1", case.arguments());
    let (again, rest) = typed(&problem, &line).unwrap_or_else(|error| panic!("{line}: {error}"));
    assert_eq!((again.judge_text(), rest), (text, "=> 1"), "{line}");
}
