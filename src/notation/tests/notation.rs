//! Each part of the notation, with an input that it allows and one that it does not.

use super::*;
use crate::problems::read_whole;

/// Every name has wide bounds here, so that the last rule decides.
const NUMBERS: &str = "N M K // -10^18 <= N, M, K <= 10^18";
const RANGES: &str = "N; 2 times: i j // 1 <= N, i, j <= 9";
const TESTS: &str = "T; T tests:;   n;   A[n] // 1 <= T, n, A <= 9";
const COMMANDS: &str = r#"N; N times: "add" x | "mix" x y | "say" S // 1 <= N, x, y <= 9; S matches [a-z]+"#;
const GRID: &str = "r c; 3 times: room[3] // 0 <= r, c <= 2; 0 <= room <= 5";
const TEXT: &str = "N; S // 0 <= N <= 9";

/// A problem, a rule to add to it, a legal input and an illegal one, in which `/` ends a line.
const RULES: [(&str, &str, &str, &str); 89] = [
    (NUMBERS, "N <= 100,000", "100000 0 0", "100001 0 0"),
    (NUMBERS, "1 ≦ N < 3", "2 0 0", "3 0 0"),
    (NUMBERS, "3 ≥ N > 1", "3 0 0", "1 0 0"),
    (NUMBERS, "3 >= N ≧ 1", "1 0 0", "0 0 0"),
    (NUMBERS, "(1 ≤ N ≤ 100)", "100 0 0", "101 0 0"),
    (NUMBERS, "(N+1)*2 <= (M)", "1 4 0", "1 3 0"),
    (NUMBERS, "N <= 2^31-1", "2147483647 0 0", "2147483648 0 0"),
    (NUMBERS, "−2^31 <= N", "-2147483648 0 0", "-2147483649 0 0"),
    (NUMBERS, "N <= 2×10⁵", "200000 0 0", "200001 0 0"),
    (NUMBERS, "N <= 2^3^2", "512 0 0", "513 0 0"),
    (NUMBERS, "M <= N*(N-1)/2", "4 6 0", "4 7 0"),
    (
        NUMBERS,
        "N*M > K",
        "1000000000000000000 1000000000000000000 5",
        "-1000000000000000000 1000000000000000000 5",
    ),
    (NUMBERS, "K <= min(N, M)", "3 2 2", "3 2 3"),
    (NUMBERS, "K == max(N,100)", "3 0 100", "3 0 3"),
    (NUMBERS, "abs(N - M) <= 1", "3 4 0", "3 5 0"),
    (NUMBERS, "K <= factorial(N)", "4 0 24", "4 0 25"),
    (NUMBERS, "K <= factorial(N)", "1000000000000000000 0 24", "-1 0 0"),
    (NUMBERS, "gcd(N, M) == 1", "8 -15 0", "6 -15 0"),
    (NUMBERS, "K == gcd(N, M)", "0 12 12", "18 12 3"),
    (NUMBERS, "N / M == -4", "7 -2 0", "6 -2 0"),
    (NUMBERS, "N % M = -1", "7 -2 0", "7 0 0"),
    (NUMBERS, "2 <= M, N <= 1,000", "2 1000 0", "1 1000 0"),
    (NUMBERS, "0 <= N, M <= K", "1 2 2", "1 3 2"),
    (NUMBERS, "N in {-1,100}", "100 0 0", "-1100 0 0"),
    (NUMBERS, "N != 0 # a comment", "1 0 0", "0 0 0"),
    (RANGES, "1 <= i <= j <= N", "3/1 3/2 2", "3/1 3/3 2"),
    (RANGES, "distinct(i)", "3/1 3/2 3", "3/1 2/1 3"),
    (RANGES, "j in i", "3/1 2/2 2", "3/1 2/2 3"),
    (RANGES, "i[2] > j[1]", "3/1 2/3 1", "3/1 2/2 3"),
    (RANGES, "sum(i*j) <= 10", "3/1 4/2 3", "3/1 5/2 3"),
    (TESTS, "sum(A) <= 9", "2/2/4 5/1/9", "2/2/5 5/1/9"),
    (TESTS, "distinct(A)", "2/1/4/1/4", "1/2/4 4"),
    (TESTS, "sorted(A)", "2/2/4 4/1/1", "1/2/4 3"),
    (TESTS, "A[1] == n", "2/1/1/2/2 7", "2/1/1/2/1 2"),
    (TESTS, "total(n) <= 3", "2/2/1 1/1/1", "2/2/1 1/2/1 1"),
    (TESTS, "total(A) <= 3", "2/1/1/1/2", "2/1/2/1/2"),
    (COMMANDS, "x < y", "2/add 9/mix 1 2", "2/add 1/mix 2 2"),
    (COMMANDS, "count(x) <= 1", "2/add 9/say a", "2/add 1/mix 2 2"),
    (COMMANDS, "sum(y) == 3", "2/add 9/mix 1 3", "1/add 3"),
    (COMMANDS, "distinct(x)", "3/say a/say a/add 1", "2/add 1/mix 1 2"),
    (COMMANDS, r#"count(S, "hi") == 1"#, "2/say hi/say hihi", "1/say hihi"),
    (GRID, "room[r+1][c+1] == 0", "0 2/1 1 0/1 1 1/1 1 1", "2 0/1 1 0/1 1 1/1 1 1"),
    (GRID, "diagonal(room, 9)", "0 0/9 1 1/1 9 1/1 1 9", "0 0/9 1 9/1 9 1/1 1 9"),
    (GRID, "border(room, -1)", "0 0/-1 -1 -1/-1 5 -1/-1 -1 -1", "0 0/-1 -1 -1/-1 -1 -1/-1 -1 -1"),
    (TEXT, r#"S in {"L", "a # b"}"#, "0/a # b", "0/a"),
    (TEXT, "S matches [.#]{N} #", "2/#. #", "2/#."),
    (TEXT, "S matches [a-c]{N-1,2*N}", "2/abca", "2/abcab"),
    (TEXT, r"S matches \(\.\)|\\", "0/(.)", "0/(a)"),
    (TEXT, "S matches (ab|c)+d?e*", "0/abcabee", "0/abcabdd"),
    (TEXT, "S matches [^a-z]+", "0/ A~", "0/가"),
    (TEXT, "S matches .{3}", "0/ a ", "0/a "),
    (TEXT, "S matches [가-힣]{2}", "0/코테", "0/코"),
    (TEXT, "S matches [()]{2,50}; len(S) % 2 == 0", "0/)(", "0/())"),
    (r#"until "0": key // 1 <= key <= 9"#, "count(key) <= 2", "1/2/0", "1/2/3/0"),
    (TESTS, "A <= index(A)", "2/2/1 2/1/1", "2/2/1 2/1/2"),
    (TESTS, "n == index(n)", "2/1/5/2/5 5", "2/1/5/1/5"),
    (TESTS, "prev(A) < A", "2/2/4 5/1/1", "1/2/4 4"),
    (RANGES, "prev(j) < i", "9/1 2/3 1", "9/1 3/3 4"),
    (RANGES, "sorted(i, j)", "9/1 3/2 1", "9/2 3/2 1"),
    (RANGES, "subset(j, i)", "9/1 2/2 1", "9/1 2/2 2"),
    (COMMANDS, "prev(x) < x", "3/add 1/say a/add 2", "3/add 2/say a/add 2"),
    (COMMANDS, "len(prev(S)) < len(S)", "2/say b/say aa", "2/say a/say b"),
    (COMMANDS, "prev(S) < S", "2/say aa/say b", "2/say a/say a"),
    (NUMBERS, "N == 0 or 1 < N", "0 0 0", "1 0 0"),
    (NUMBERS, "(N != 1 or M != 1) and N <= M", "1 2 0", "1 1 0"),
    (NUMBERS, "N == 1 or M == 1 and K == 1", "1 0 0", "0 1 0"),
    (NUMBERS, "N in {3, 5} || (M + 1) * 2 == K", "5 0 0", "4 1 2"),
    (NUMBERS, "N <= 2.5*10^5 and M <= 1.5e3", "250000 1500 0", "250001 0 0"),
    ("x N // 1 <= N <= 9", "0.00 <= x <= 9.99; x <= N", "2.00 2", "2.01 2"),
    ("x y // 0.0 <= x <= 9.9; -1.000 <= y <= 1", "x * y >= -0.5", "1 -0.5", "1.1 -0.500"),
    ("x // x > 0", "x in {0.5, 1.25}", "1.25", "1.2"),
    ("2 times: on // on in {true, false}", "count(on, true) == 1", "true/false", "true/true"),
    (r#"2 times: f"{h:02}:{m:02}" // 0 <= m <= 59"#, "0 <= h <= 23", "23:59/00:00", "24:00/00:00"),
    ("2 times: A[each K] // 1 <= A <= 9", "K == index(K)", "1/2 3", "1 2/3"),
    (NUMBERS, "prime(N)", "999999999999999989 0 0", "3215031751 0 0"),
    (NUMBERS, "N == 0 or prime(N + M)", "0 0 0", "2 -1 0"),
    (COMMANDS, r#"count("add") >= 1"#, "2/say a/add 1", "2/say add/mix 1 1"),
    (RANGES, "disjoint(i, j)", "9/1 2/1 2", "9/1 2/2 3"),
    (TESTS, "disjoint(n, A)", "2/1/2/2/1 1", "1/2/1 2"),
    (GRID, "distinct_in_row(room)", "0 0/1 2 3/1 2 3/3 2 1", "0 0/1 2 3/4 5 0/3 2 3"),
    (GRID, "symmetric(room)", "0 0/1 2 3/2 0 4/3 4 5", "0 0/1 2 3/2 0 4/3 5 5"),
    ("2 times: g // g matches [ab]{1,2}", "symmetric(g)", "ab/ba", "a/a"),
    (TEXT, "S matches [a-c]+; distinct_letters(S)", "0/cab", "0/abca"),
    (TEXT, "S matches [a-c]+; palindrome(S)", "0/abcba", "0/abca"),
    (TEXT, r"S matches [a()\[\]]+; balanced(S)", "0/(a[])a[()]", "0/([)]"),
    (TEXT, "S matches [a()]+; balanced(S)", "0/a", "0/(a))"),
    (TEXT, "S matches [()]+; balanced(S)", "0/(())", "0/(()("),
    // The words of these constructs are still free to be names.
    (r#"f"end" each; A[each] // 1 <= f, each, A <= 9"#, "f < each", "1 end 2/3 3", "2 end 2/3 3"),
    (
        "index prev or and true // 0 <= index, prev, or, and, true <= 9",
        "or < and or true == index + prev",
        "1 2 0 0 3",
        "1 2 0 0 1",
    ),
];

fn notes(problem: &AnyProblem, text: &str) -> Vec<String> {
    let case =
        read_whole(problem, &text.replace('/', "\n")).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    case.broken_limits()
}

fn error(file: &str) -> String {
    parse("p", file, Origin::default()).err().unwrap().message
}

#[test]
fn each_rule_allows_and_forbids_what_it_says() {
    for (start, rule, legal, illegal) in RULES {
        let problem = problem(&format!("{start}; {rule}"));
        assert_eq!(notes(&problem, legal), [""; 0], "{rule}");
        assert_ne!(notes(&problem, illegal), [""; 0], "{rule}");
    }
}

#[test]
fn rules_may_come_in_any_order_and_bound_a_name_through_others() {
    let problem = problem("K; N; A[N] // A <= K; K <= N; 0 <= A; N <= 5; N >= 1; K >= 1");
    assert_eq!(notes(&problem, "2/2/0 2"), [""; 0]);
    assert_eq!(notes(&problem, "2/2/0 3"), ["this case breaks the limit `A <= K`, with K = 2, A = 3"]);
}

#[test]
fn an_until_has_from_one_to_a_hundred_rounds_by_default() {
    let problem = problem(r#"until "0": x // 1 <= x <= 9"#);
    let is_legal = |rounds: usize| notes(&problem, &("1/".repeat(rounds) + "0")).is_empty();
    assert_eq!([0, 1, 100, 101].map(is_legal), [false, true, true, false]);
}

#[test]
fn vertices_run_from_the_lowest_bound_to_the_highest() {
    let problem = problem("N; N-1 times: u v // 2 <= N <= 9; 0 <= u < v < N; tree(u, v)");
    assert_eq!(notes(&problem, "3/0 2/1 2"), [""; 0]);
    assert_ne!(notes(&problem, "3/1 2/1 2"), [""; 0]);
}

#[test]
fn an_answer_rule_judges_the_trimmed_output() {
    let allows = |short: &str, line: &str, output: &str| {
        typed(&problem(short), line).unwrap().0.broken_answer_rule(output).is_none()
    };
    let cases = [
        (r#"N // N == 5; answer != "-1""#, "5", "-10\n", " -1\n"),
        (r#"N // N == 5; answer == "YES""#, "5", "YES\r\n", "yes"),
        ("N // N == 5; answer <= 2,000", "5", "2000\n", "2001\n"),
        ("N // N == 5; 0 < answer <= N", "5", "4.5", "5.5"),
        ("N // N == 5; answer <= 9", "5", "9", "nan"),
        (r#"2 tests: N // N == 5; answer != "-1""#, "5 5", "1\n2\n", "1\n-1\n"),
        (r#"solution(N) // N == 5; answer != "none""#, "5", r#""some""#, r#""none""#),
    ];
    for (short, line, kept, broken) in cases {
        assert!(allows(short, line, kept) && !allows(short, line, broken), "{short}");
    }
}

#[test]
fn what_is_beyond_a_hard_limit_is_refused() {
    let rule = |rule: String| file(&format!("x // {rule}"));
    let names: String = (0..201).map(|number| format!("x{number} ")).collect();
    let cases = [
        ("#".repeat((1 << 20) + 1), "a problem file may have at most 1048576 bytes"),
        (rule("1".repeat(20_001)), "a line may have at most 20000 bytes"),
        (rule(format!("x <= {}1", "(".repeat(5000))), "an expression may nest at most 24 deep"),
        (rule(format!("x <= {}1", "-".repeat(5000))), "an expression may nest at most 24 deep"),
        (rule(format!("x <= {}1", "1+".repeat(5000))), "an expression may have at most 200 parts"),
        (rule(format!("x matches {}", "(".repeat(5000))), "a pattern may nest at most 12 deep"),
        (rule("0 <= x; ".repeat(1001)), "a problem may have at most 1000 rules"),
        (rule("0 <= x <= 9^9^9^9".into()), "`x` would not fit in 64 bits"),
        (file(&names), "a problem may have at most 200 names"),
        (file(&(r#""a" | "#.repeat(64) + "x")), "a line may have at most 64 forms"),
        (
            file(&("1 times: ".repeat(2000) + "x")),
            "repeats, arrays and texts may nest at most 8 deep, and number at most 200",
        ),
    ];
    for (file, message) in cases {
        assert_eq!(error(&file), message);
    }
}

#[test]
fn a_pattern_with_many_ways_to_match_is_still_decided() {
    let problem = problem("S // S matches (a*a*)*(a|aa)+b; len(S) <= 5000");
    assert_eq!(notes(&problem, &("a".repeat(300) + "b")), [""; 0]);
    assert_ne!(notes(&problem, &"a".repeat(300)), [""; 0]);
}
