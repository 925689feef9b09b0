//! Shrinking, against faulty models whose smallest failing inputs are known.

use super::*;
use crate::problems::{Reply, read_whole};
use crate::search::budget::Shrinking;
use crate::search::minimise;

const MAX_RUNS: usize = 1500;

const ARRAY: &str = "N; A[N] // 1 <= N <= 100,000; -10^9 <= A <= 10^9";
const POSITIVE: &str = "N; A[N] // 1 <= N <= 100,000; 1 <= A <= 10^9";
const TREE: &str = "N; N-1 times: u v // 2 <= N <= 100,000; 1 <= u, v <= N; tree(u, v)";
const GRAPH: &str = "N M; M times: u v // 1 <= N <= 10^5; 0 <= M <= 10^5; 1 <= u, v <= N; simple(u, v)";

/// The result, with the number of runs.
fn shrunk(start: AnyCase, mut fails: impl FnMut(&AnyCase) -> bool) -> (AnyCase, usize) {
    let mut runs = 0;
    let minimised = minimise(&start, Shrinking { tries: MAX_RUNS, ..Shrinking::UNTIMED }, |input| {
        runs += 1;
        Ok(if fails(&input.case) { Reply::Accept } else { Reply::Refuse })
    });
    (minimised.ok().unwrap().case, runs)
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.parse().ok()).collect()
}

fn last_word(text: &str) -> &str {
    text.split_whitespace().last().unwrap()
}

fn greatest_degree(ends: &[i64]) -> usize {
    ends.iter().map(|end| ends.iter().filter(|&other| other == end).count()).max().unwrap_or(0)
}

fn has_triangle(ends: &[i64]) -> bool {
    let joins = |a, b| ends.chunks(2).any(|edge| edge == [a, b] || edge == [b, a]);
    ends.chunks(2).any(|edge| ends.iter().any(|&third| joins(edge[0], third) && joins(edge[1], third)))
}

/// Whether taking the largest coin first uses more coins than needed.
fn greedy_change_fails(target: i64, coins: &[i64]) -> bool {
    let mut fewest = vec![0; target as usize + 1];
    for sum in 1..fewest.len() {
        let after = coins.iter().filter_map(|&coin| Some(fewest[sum.checked_sub(coin as usize)?] + 1));
        fewest[sum] = after.min().unwrap_or(1000).min(1000);
    }
    let (mut left, mut count) = (target, 0);
    for coin in coins.iter().rev() {
        (left, count) = (left % coin, count + left / coin);
    }
    left == 0 && count != fewest[target as usize]
}

fn depth(brackets: &str) -> Option<i32> {
    let steps = brackets.chars().map(|c| if c == '(' { 1 } else { -1 });
    let depths: Vec<i32> =
        steps.scan(0, |depth, step| Some(std::mem::replace(depth, *depth + step) + step)).collect();
    depths
        .iter()
        .max()
        .copied()
        .filter(|_| depths.last() == Some(&0) && depths.iter().all(|&depth| depth >= 0))
}

type Model = fn(&str) -> bool;

/// A problem, a failing case, when its model fails, and a shortest failing case.
const MODELS: [(&str, &str, Model, &str); 33] = [
    (ARRAY, "5 70 -31 908 908 4", |text| greatest_degree(&numbers(text)[1..]) > 1, "2 0 0"),
    (ARRAY, "4 -70 -31 -908 -4", |text| numbers(text)[1..].iter().all(|&a| a < 0), "1 -1"),
    (
        ARRAY,
        "4 5 81234 81235 81236",
        |text| numbers(text)[1..].windows(3).any(|a| a[0] + 1 == a[1] && a[1] + 1 == a[2]),
        "3 0 1 2",
    ),
    (
        POSITIVE,
        "7 400000000 300000000 350000000 300000000 300000000 300000000 300000000",
        |text| numbers(text)[1..].iter().sum::<i64>() > i32::MAX.into(),
        "3 147483650 999999999 999999999",
    ),
    (POSITIVE, "2 7 999999", |text| numbers(text)[1..].iter().any(|a| a * a > i32::MAX.into()), "1 46341"),
    (
        "N K; A[N] // 1 <= N <= 9; 1 <= K, A <= 500; sorted(A); distinct(A)",
        "5 140 1 10 70 100 120",
        |text| greedy_change_fails(numbers(text)[1], &numbers(text)[2..]),
        "3 6 1 3 4",
    ),
    (
        "N; P[N] // 1 <= N <= 99; 1 <= P <= N; distinct(P)",
        "9 4 9 1 7 3 8 2 6 5",
        |text| numbers(text)[1..].windows(3).any(|p| p[0] > p[2] && p[2] > p[1]),
        "3 3 1 2",
    ),
    (
        "N; A[N]; signs[4] // 2 <= N <= 11; 1 <= A <= 100; 0 <= signs; sum(signs) == N-1",
        "6 9 50 3 4 77 6 2 1 1 1",
        |text| text.trim_end().split(' ').next_back() != Some("0"),
        "2 1 1 0 0 0 1",
    ),
    (
        "N Q; A[N]; Q times: l r // 1 <= N, Q <= 99; 0 <= A <= 99; 1 <= l <= r <= N",
        "8 3 1 2 3 4 5 42 7 8 1 2 6 7 3 8",
        |text| {
            let all = numbers(text);
            all[2 + all[0] as usize..]
                .chunks(2)
                .any(|query| query[0] < query[1] && all[1 + query[0] as usize] == 42)
        },
        "2 1 42 0 1 2",
    ),
    (
        TREE,
        "9 4 9 9 2 2 7 7 1 7 3 3 8 8 5 5 6",
        |text| greatest_degree(&numbers(text)[1..]) > 2,
        "4 1 2 1 3 1 4",
    ),
    (
        GRAPH,
        "90000 5 7 500 80000 7 3 4 500 80000 4 7",
        |text| has_triangle(&numbers(text)[2..]),
        "3 3 1 2 1 3 2 3",
    ),
    (
        "N M; M times: u v // 1 <= N <= 99; 0 <= M <= 99; 1 <= u, v <= N; connected(u, v)",
        "6 6 1 2 2 3 3 4 4 5 5 6 6 1",
        |text| numbers(text)[1] >= numbers(text)[0],
        "1 1 1 1",
    ),
    (
        "N; N times: W[N] // 1 <= N <= 9; 0 <= W <= 99; symmetric(W)",
        "4 1 5 6 7 5 2 9 77 6 9 3 13 7 77 13 4",
        |text| numbers(text).iter().filter(|&&cell| cell == 77).count() == 2,
        "2 0 77 77 0",
    ),
    ("P // 1 <= P <= 10^9; prime(P)", "999999937", |text| numbers(text)[0] > 90, "97"),
    ("S // S matches [a-z()]{2,50}; balanced(S)", "x(a(b)(()k))z()", |text| text.contains(")("), "()()"),
    ("S // S matches [a-z]{1,50}; palindrome(S)", "qwexzxewq", |text| text.contains("xz"), "xzx"),
    ("S // S matches [()]{2,50}", "(()((())())())()", |text| depth(text.trim()) >= Some(3), "((()))"),
    (
        "n; S // 1 <= n <= 50; S matches [()]{2*n}",
        "7 ()(()(())())()",
        |text| depth(last_word(text)) >= Some(2),
        "2 (())",
    ),
    (
        "S // S matches [1-9][0-9]{0,4}([+-][1-9][0-9]{0,4})*",
        "551+20-3071+48-9+12",
        |text| text.split_once('-').is_some_and(|(_, rest)| rest.contains('+')),
        "1-1+1",
    ),
    (
        r##"N M; N times: row // 3 <= N, M <= 9; row matches [.#RO]{M}; border(row, "#"); count(row, "R") == 1; count(row, "O") == 1"##,
        "5 7 ####### #..#.O# #.#...# #R..#.# #######",
        |text| text.find('O') < text.find('R'),
        "3 4 #### #OR# ####",
    ),
    (
        "N; N times: S[N] // 2 <= N <= 20; N % 2 == 0; 1 <= S <= 100; diagonal(S, 0)",
        "4 0 5 6 7 8 0 9 10 11 12 0 77 13 14 15 0",
        |text| numbers(text).contains(&77),
        "2 0 1 77 0",
    ),
    (
        r#"N M; N times: row // 2 <= N, M <= 9; row matches [01]{M}; row[1][1] == "1"; row[N][M] == "1""#,
        "4 5 11011 10001 01110 11011",
        |text| text.contains("000"),
        "2 4 1000 0001",
    ),
    (
        r#"N; N times: "push" X | "pop" | "size" // 1 <= N, X <= 999"#,
        "6 push 500 size push 71 pop size pop",
        |text| text.matches("pop").count() > 1 && text.contains("push"),
        "3 push 1 pop pop",
    ),
    (
        r#"tests until "0": n A[n] // 1 <= n <= 9; 0 <= A <= 99"#,
        "2 5 6 3 1 2 3 1 7 2 80 9 0",
        |text| text.lines().count() > 2 && text.lines().any(|line| line.starts_with('2')),
        "1 0 2 0 0 0",
    ),
    (
        "N; N times: name; M; M times: who // 1 <= N, M <= 9; name matches [a-z]{1,10}; distinct(name); who in name",
        "3 muzi frodo apeach 3 frodo apeach frodo",
        |text| {
            text.lines().any(|name| {
                name.parse::<i32>().is_err() && text.lines().filter(|&line| line == name).count() > 2
            })
        },
        "1 a 2 a a",
    ),
    (
        "solution(N, stages[K]) // 1 <= N <= 500; 1 <= K <= 999; 1 <= stages <= N+1",
        "400 [17, 401, 3, 250]",
        |text| numbers(text)[1..].contains(&(numbers(text)[0] + 1)),
        "1 [2]",
    ),
    (
        "solution(n, edges[n-1](u, v, w)) // 2 <= n <= 99; 0 <= u, v < n; 1 <= w <= 999; tree(u, v)",
        "5 [[0,3,7],[3,1,600],[1,4,9],[4,2,600]]",
        |text| greatest_degree(&numbers(text)[1..].chunks(3).map(|edge| edge[2]).collect::<Vec<_>>()) > 1,
        "3 [[0,1,1],[0,2,1]]",
    ),
    (
        "solution(rows[N][each K]) // 1 <= N <= 99; K == index(K); 0 <= rows <= 99",
        "[[7],[3,8],[8,1,5],[2,7,42,4]]",
        |text| text.contains("42"),
        "[[42]]",
    ),
    (
        "N; P[N-1] // 2 <= N <= 99; 1 <= P <= index(P)",
        "9 1 1 3 2 3 5 3 7",
        |text| greatest_degree(&numbers(text)[1..]) > 2,
        "4 1 1 1",
    ),
    (
        "N; N times: s e // 1 <= N <= 99; 0 <= s < e <= 9999; prev(e) <= s",
        "4 10 200 340 500 500 731 800 900",
        |text| greatest_degree(&numbers(text)[1..]) > 1,
        "2 0 1 1 2",
    ),
    (
        "solution(all[N], done[N-1]) // 1 <= N <= 99; all matches [a-z]{1,9}; subset(done, all)",
        r#"["mislav","stanko","mislav","ana"] ["stanko","ana","mislav"]"#,
        |text| {
            text.split('"').skip(1).step_by(2).any(|name| text.matches(&format!("\"{name}\"")).count() == 3)
        },
        r#"["a","a"] ["a"]"#,
    ),
    (
        r#"solution(log[M](f"{h:02}:{m:02} {who}")) // 1 <= M <= 99; 0 <= h, m <= 59; who matches [a-z]{1,9}; sorted(h, m)"#,
        r#"["05:34 kim","07:59 lee","07:59 park","18:00 kim"]"#,
        |text| greatest_degree(&numbers(&text.replace(':', ""))) > 1,
        r#"["00:00 a","00:00 a"]"#,
    ),
    (
        r#"solution(ops[M](f"I {x}" | "D 1" | "D -1")) // 1 <= M <= 99; -999 <= x <= 999"#,
        r#"["I 16","D -1","I -564","D 1","D 1"]"#,
        |text| text.contains("I -") && text.contains('D'),
        r#"["I -1","D 1"]"#,
    ),
];

#[test]
fn faulty_models_shrink_to_a_shortest_failure() {
    for (short, start, fails, shortest) in MODELS {
        let [start, shortest] = [start, shortest].map(|line| typed(&problem(short), line).unwrap().0);
        for case in [&start, &shortest] {
            assert!(case.broken_limits().is_empty() && fails(&case.judge_text()), "{short}: {case:?}");
        }
        let (best, runs) = shrunk(start, |case| fails(&case.judge_text()));
        assert_reads_back(&best);
        assert!(best.judge_text().len() <= shortest.judge_text().len(), "{short}: {best:?}");
        assert!(runs < MAX_RUNS, "{short}");
    }
}

#[test]
fn a_failure_that_needs_a_large_input_gets_a_plain_shape_in_few_runs() {
    let mut rng = Rng::new(1);
    let array: String = (0..3000).map(|_| format!("{} ", rng.range(1..=999))).collect();
    let tree: String = (2..=1000).map(|vertex| format!("{vertex} {}\n", rng.range(1..=vertex - 1))).collect();
    let bounded = "N; A[N] // 1 <= N <= 3000; 1 <= A <= 1000";
    let cases: [(_, _, Model, _); 5] = [
        (
            r#"N; N times: "push" X | "pop" // 1 <= N, X <= 999"#,
            format!("900\n{}", "pop\npush 77\npop\n".repeat(300)),
            |text| text.matches("push").count() >= 250,
            "N = 250; X: 250 values, all 1; 250 lines `push X`",
        ),
        (
            "N; N times: S // 1 <= N <= 999; S matches [a-z0-9]{1,10}; distinct(S)",
            format!("300\n{}", (0..300).map(|number| format!("user{number}\n")).collect::<String>()),
            |text| text.lines().count() > 126,
            "N = 126; S: 126 texts of 226 characters in all",
        ),
        (
            POSITIVE,
            format!("3000\n{array}"),
            |text| numbers(text)[0] > 1233,
            "N = 1234; A: 1234 values, all 1",
        ),
        (
            bounded,
            format!("3000\n{array}"),
            |text| numbers(text)[1..].iter().sum::<i64>() >= 1_000_000,
            "N = 1000; A: 1000 values, all 1000",
        ),
        (
            TREE,
            format!("1000\n{tree}"),
            |text| numbers(text)[0] >= 300,
            "N = 300; u v: a star of 300 vertices",
        ),
    ];
    for (short, text, fails, shape) in cases {
        let (best, runs) =
            shrunk(read_whole(&problem(short), &text).unwrap(), |case| fails(&case.judge_text()));
        assert_eq!(best.shape().unwrap(), shape);
        assert!(runs < 300, "{short}: {runs}");
    }
}

#[test]
fn whatever_is_run_is_legal_and_reads_back() {
    let problems = LAYOUTS.into_iter().chain(MODELS.map(|model| model.0)).map(problem);
    for (seed, problem) in (0..).zip(problems) {
        let mut rng = Rng::new(seed);
        let start =
            problem.generate(&mut rng, GenOptions { max_items: 40, ..GenOptions::of_size(Size::Free) });
        check_shrinking(&start.unwrap(), &mut rng, 150);
    }
}

#[test]
fn each_test_of_an_input_can_stand_alone() {
    let split = |short: &str, line: &str| -> Vec<String> {
        typed(&problem(short), line)
            .unwrap()
            .0
            .split_into_tests()
            .iter()
            .map(|test| test.arguments())
            .collect()
    };
    let counted = "K; T; T tests:;   n;   A[n] // 1 <= K, T, n, A <= 9";
    assert_eq!(split(counted, "7 2 1 5 2 3 4"), ["7 1 1 5", "7 1 2 3 4"]);
    assert_eq!(split(r#"tests until "0": S // S matches [a-z]+"#, "ab c 0"), ["ab 0", "c 0"]);
    assert!(split(counted, "7 1 1 5").is_empty());
    assert!(split("2 tests: n // 1 <= n <= 9", "1 2").is_empty());
    assert!(split("N; N times: n // 1 <= N, n <= 9", "2 1 2").is_empty());
}
