//! Cases as users type and paste them.

use super::*;
use crate::problems::read_whole;

const KNAPSACK: &str = "N K; N times: W V // 1 ≤ N ≤ 100; 1 ≤ K, W ≤ 100,000; 0 ≤ V ≤ 1,000";
const MAZE: &str = "N M; N times: row // 1 <= N, M <= 9; row matches [.#]{M}";
const STACK: &str = r#"N; N times: "push" X | "pop" | "clear" // 1 <= N, X <= 9"#;
const PAIRS: &str = "tests until end: a b // 0 <= a, b <= 9";
const SENTENCES: &str = r#"tests until ".": S // S matches .{0,20}"#;
const STAGES: &str = "solution(N, stages[K]) // 1 <= N, K <= 500; 1 <= stages <= N+1";
const ROWS: &str = r#"solution(s, rows[M](who, x)) // s, who matches .*; 0 <= M, x <= 9"#;
const TRIANGLE: &str = "N; N times: A[each K] // 1 <= N, A <= 9; K == index(K)";
const RAGGED: &str = "N; N times: A[each K] // 0 <= N, K, A <= 9";
const ENDED: &str = r#"N; N times: id A[each K] "-1" // 0 <= N, id, K, A <= 9"#;
const CLOCK: &str = r#"N; ""; N times: f"{h:02}:{m:02} {who}" // 0 <= N, h, m <= 59; who matches [a-z]+"#;
const QUEUE: &str = r#"solution(ops[M](f"I {x}" | "D 1" | "D -1")) // 1 <= M <= 9; -9 <= x <= 9"#;
const MIXED: &str = "solution(on, fees(a, b)) // on in {true, false}; 0.00 <= a, b <= 9.99";

#[test]
fn a_typed_case_ends_where_its_layout_does() {
    let cases = [
        (KNAPSACK, "2 7 6 13 4 8 => 13", "2 7\n6 13\n4 8\n", "=> 13"),
        (KNAPSACK, "2 7 / 6, 13 / 4,8=>13", "2 7\n6 13\n4 8\n", "=>13"),
        (KNAPSACK, "2 7 6 # more\n13\n4 8 out.txt", "2 7\n6 13\n4 8\n", "out.txt"),
        (KNAPSACK, "\n1 7\r\n\n6 −13 ", "1 7\n6 -13\n", ""),
        (MAZE, "2 2 #. \"##\" # walls", "2 2\n#.\n##\n", "# walls"),
        (MAZE, "2 1\n#\n#", "2 1\n#\n#\n", ""),
        (STACK, "3 push 1 clear\npop --json", "3\npush 1\nclear\npop\n", "--json"),
        (PAIRS, "1 2 3 4 in.txt", "1 2\n3 4\n", "in.txt"),
        (PAIRS, "\n1 2\n3 4\n", "1 2\n3 4\n", ""),
        (PAIRS, "\n1 2\n=> 3", "1 2\n", "=> 3"),
        (SENTENCES, r#""a \"b\" => #" "" "." . => 1"#, "a \"b\" => #\n\n.\n.\n", "=> 1"),
        (SENTENCES, "\n # a\n .\n.", " # a\n .\n.\n", ""),
        ("S // S matches [a-z ]+", "to be => 2", "to be\n", "=> 2"),
        (r#"until "0": a b // 0 <= a, b <= 9"#, "\n0 5\n0 => 5", "0 5\n0\n", "=> 5"),
        ("2 times: a | a b // 1 <= a, b <= 9", "1 / 2 3", "1\n2 3\n", ""),
        ("N; A[N]; K // 0 <= N, A, K <= 9", "0 4", "0\n\n4\n", ""),
        (STAGES, "5, {2, 1,\n2} => [1]", "5\n[2,1,2]\n", "=> [1]"),
        (ROWS, r#"hi [["a]\n", 1]]"#, "\"hi\"\n[[\"a]\\n\",1]]\n", ""),
        (TRIANGLE, "3 7 3 8 8 1 2 => 1", "3\n7\n3 8\n8 1 2\n", "=> 1"),
        (TRIANGLE, "2\n7\n3 8", "2\n7\n3 8\n", ""),
        (RAGGED, r#"3 / 1, 2 / "" / 3 => 1"#, "3\n1 2\n\n3\n", "=> 1"),
        (ENDED, "2 1 4 5 -1 2 -1 => 1", "2\n1 4 5 -1\n2 -1\n", "=> 1"),
        (ENDED, "2 / 1 -1 / 2 7 -1", "2\n1 -1\n2 7 -1\n", ""),
        (CLOCK, "1 05:34 kim", "1\n\n05:34 kim\n", ""),
        ("N m[N](s, x) // 1 <= N, x <= 9; s matches [LR]", "2 L 1 R\n2", "2 L 1 R 2\n", ""),
        (QUEUE, r#"["I -5", "D -1"]"#, "[\"I -5\",\"D -1\"]\n", ""),
        (MIXED, "True [1.5, 2]", "true\n[1.50,2.00]\n", ""),
    ];
    for (short, line, text, rest) in cases {
        let (case, left) = typed(&problem(short), line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!((case.judge_text().as_str(), left), (text, rest), "{line}");
        let line = case.arguments();
        assert_eq!(typed(&problem(short), &line).unwrap().0.judge_text(), text, "{line}");
    }
}

#[test]
fn judges_text_reads_the_same_however_it_was_saved() {
    let cases = [
        (KNAPSACK, "\r\n1\t7 \r\n\r\n6\u{a0}13\r\n\r\n", "1 7\n6 13\n"),
        ("N; A[N]; S // 0 <= N, A <= 9; S matches [a ]*", "0\n\n a \n", "0\n\n a \n"),
        ("N; S // 0 <= N <= 9; S matches a{N}", "0", "0\n\n"),
        (PAIRS, "1 2\n\n3 4\n\n", "1 2\n3 4\n"),
        (r#"2 times: "a" n A[n] | "b" A[2] | "c" // 0 <= n, A <= 9"#, "b 1 2\na 1 7", "b 1 2\na 1 7\n"),
        (ROWS, "\"\"\n[]\n", "\"\"\n[]\n"),
        (CLOCK, "1\n05:34  kim", "1\n\n05:34 kim\n"),
        (ENDED, "1\r\n3 8  -1 \r\n", "1\n3 8 -1\n"),
        (RAGGED, "3\r\n\r\n1 2 \r\n", "3\n\n1 2\n\n"),
    ];
    for (short, given, clean) in cases {
        let case = read_whole(&problem(short), given).unwrap_or_else(|error| panic!("{given}: {error:?}"));
        assert_eq!((case.judge_text().as_str(), case.broken_limits()), (clean, vec![]));
        assert_reads_back(&case);
    }
}

#[test]
fn bad_data_is_refused_with_its_cause() {
    let cases = [
        (KNAPSACK, "1 7\n6", "expected a number for `V`"),
        (KNAPSACK, "1 7 6 13", "expected the end of the line, found `6`"),
        (KNAPSACK, "-1 7", "this makes a count of -1, which is negative"),
        (KNAPSACK, "9999999999 7", "this makes more than 30000000 values, which is the most that kote reads"),
        (KNAPSACK, "20000000 7", "the text ends too soon: expected `W V` (1 of 20000000) after this line"),
        (STACK, "1\npeek", r#"expected one of `"push" X | "pop" | "clear"`, found `peek`"#),
        (STACK, "1\npush x", "expected a number for `X`, found `x`"),
        (STAGES, "5\n[[1]]", "expected a number for `stages`, found `[`"),
        (ROWS, "\"\"\n[[\"a\"]]", "expected a number for `x`, found `]`"),
        (CLOCK, "1\n5:34 kim", r#"expected text like `f"{h:02}:{m:02} {who}"`, found `5:34`"#),
        (QUEUE, r#"["D 2"]"#, r#"expected text like `f"I {x}" | "D 1" | "D -1"`, found `"D 2"`"#),
        (MIXED, "1\n[1,1]", "expected `true` or `false` for `on`, found `1`"),
        (MIXED, "true\n[1.234,1]", "expected a number with at most 2 decimal places for `a`, found `1.234`"),
    ];
    for (short, text, message) in cases {
        assert_eq!(read_whole(&problem(short), text).unwrap_err().message, message);
    }
}

#[test]
fn a_case_outside_the_limits_is_read_and_quotes_the_rule() {
    let graph = |rule: &str| format!("N M; M times: u v // 1 <= N <= 9; 0 <= M <= 9; 1 <= u, v <= N; {rule}");
    let array = |rule: &str| format!("N; A[N] // 1 <= N <= 9; -9 <= A <= 9; {rule}");
    let grid = |rule: &str| format!("3 times: row // row matches [.S]{{3}}; {rule}");
    let cases = [
        (graph("tree(u, v)"), "3 2 1 2 3 2", "3 2 1 2 2 1"),
        (graph("simple(u, v)"), "3 2 1 2 1 3", "3 2 1 2 2 1"),
        (graph("connected(u, v)"), "2 2 1 1 1 2", "3 2 1 2 1 2"),
        (graph("acyclic(u, v)"), "3 3 1 2 2 3 1 3", "3 3 1 2 2 3 3 1"),
        (graph("distinct(u, v)"), "2 2 1 2 2 1", "2 2 1 2 1 2"),
        (graph("u ≠ v"), "2 1 1 2", "2 1 2 2"),
        (array("sorted(A)"), "2 1 1", "2 1 0"),
        (array("sum(A) = N-1"), "2 3 -2", "2 1 1"),
        (array("A[N] / 2 == -2"), "1 -3", "1 -2"),
        (array("A % 3 == 2"), "1 -1", "1 -2"),
        (array("A >= -2^2"), "1 -4", "1 -5"),
        (array("2 <= count(A, N) <= 10"), "2 2 2", "2 2 1"),
        (grid("border(row, \"#\")"), "### #S# ###", "### #S# ##."),
        (grid("row[1][2] == \"S\""), ".S. ... ...", "S.. ... ..."),
        (grid("count(row, \"S\") == 1"), ".S. ... ...", "SS. ... ..."),
        ("T; T tests: n // 1 <= T, n <= 9; total(n) <= 10".into(), "2 5 5", "2 5 6"),
        ("2 times: name; who // name matches [a-z]+; who in name".into(), "ab c c", "ab c a"),
        ("S // S matches (0|[1-9][0-9]*)([+-][0-9]{1,2}){1,3}".into(), "10+02-3", "01+2"),
    ];
    for (short, legal, illegal) in cases {
        let notes = |line| typed(&problem(&short), line).unwrap().0.broken_limits();
        let rule = short.rsplit([';', '/']).next().unwrap().trim();
        assert_eq!(notes(legal), [""; 0], "{short}");
        assert!(
            notes(illegal).last().is_some_and(|note| note.contains(rule)),
            "{short}: {:?}",
            notes(illegal)
        );
    }
}

#[test]
fn a_pasted_table_row_hands_over_its_result() {
    let mut reader = problem(STAGES).reader(Form::JudgeText);
    for line in ["N\tstages\tresult", "4\t[4, 4]\t[4, 1, 2, 3]"] {
        reader.read(line, Some(&StatementTail)).unwrap();
    }
    assert_eq!(reader.pasted_answer().as_deref(), Some("[4, 1, 2, 3]"));
    assert_eq!(reader.take().unwrap().arguments(), "4 [4,4]");
}

#[test]
fn a_problem_without_layout_takes_any_text() {
    let plain = without_layout("p", Judging::default());
    for text in ["1 2\n \"#\" => --x\\\n", "a\n\n", "\n"] {
        assert_reads_back(&read_whole(&plain, text).unwrap());
    }
    assert_eq!(typed(&plain, "1  2 => 3").unwrap().0.judge_text(), "1  2\n");
    assert_eq!(typed(&plain, "\n1\n# 2\n").unwrap().0.judge_text(), "1\n# 2\n");
}

#[test]
fn a_closing_quote_ends_its_word() {
    let words = problem("until end: w // w matches [a-z0-9]+");
    assert_eq!(typed(&words, r#""00" 5"#).unwrap().0.judge_text(), "00\n5\n");
    assert!(typed(&words, r#""00"5"#).is_err());
}
