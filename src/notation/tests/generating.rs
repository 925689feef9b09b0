//! Generated inputs: always legal, at every size, and in the shapes that break solutions.

use std::collections::HashSet;

use super::*;

/// Between them they use every rule. Their limits are low, so that inputs at the limits are quick to make.
pub const PROBLEMS: [&str; 71] = [
    "N K; N times: W V // 1 <= N <= 100; 1 <= K, W <= 100,000; 0 <= V <= 1,000",
    "M N; N times: box[M] // 2 <= M, N <= 40; box in {-1, 0, 1}; count(box, -1) < M*N",
    "N; N-1 times: u v w // 2 <= N <= 1,200; 1 <= u, v <= N; tree(u, v); 1 <= w <= 10^9",
    "n; n-1 times: p c // 1 <= n <= 200; 1 <= p < c <= n; tree(p, c); distinct(c); sorted(p)",
    "N M; M times: u v // 1 <= N <= 30; 0 <= M <= 1,000; 0 <= u, v < N; simple(u, v); connected(u, v)",
    "N M; M times: u v // 1 <= N <= 30; 1 <= M <= 1,000; 1 <= u, v <= N; acyclic(u, v); distinct(u, v)",
    "M N; M times: u v // 1 <= N <= 10^9; 1 <= M <= 100; 1 <= u, v <= N; acyclic(u, v)",
    "N; N*(N-1)/2 times: u v // 2 <= N <= 30; 1 <= u < v <= N; distinct(u, v)",
    "N M; A[N]; M times: i j // 1 <= N, M <= 300; -2^63 <= A < 2^63; 1 <= i <= j <= N",
    "N M; H[N] // 1 <= N <= 1,100; 1 <= M <= 2*10^9; 0 <= H <= 10^9; sum(H) >= M",
    "N; op[4] // 2 <= N <= 11; 0 <= op; sum(op) == N-1",
    "N; A[N] // 1 <= N <= 200; 1 <= A <= 400; A % 2 == 1; distinct(A)",
    "N; A[N] // 1 <= N <= 20; 1 <= A <= 10^6; A[1] == 1; sorted(A); distinct(A); sum(A) <= 5,000",
    "N; N times: a b c // 1 <= N <= 50; 1 <= a, b, c <= 100; a*b == c",
    "N; N times: x w // 1 <= N <= 100; 0 <= x; 1 <= w; x + w <= 100; sum(x*w) <= 10,000",
    "N; N times: S[N] // 4 <= N <= 20; N % 2 == 0; 1 <= S <= 100; diagonal(S, 0)",
    "N M; N times: g[N] // 2 <= N <= 20; 1 <= M <= 13; g in {0, 1, 2}; 1 <= count(g, 1) <= N; M <= count(g, 2) <= 13",
    "N M r c; N times: g[M] // 3 <= N, M <= 20; 0 <= r < N; 0 <= c < M; g in {0, 1}; border(g, 1); g[r+1][c+1] == 0",
    r##"N M; N times: g // 3 <= N, M <= 10; g matches [.#OR]{M}; border(g, "#"); count(g, "O") == 1; count(g, "R") == 1"##,
    "M N H; H times: N times: box[M] // 2 <= M, N, H <= 8; box in {0, 1}",
    "N; A[N]; x y // 1 <= N, A, y <= 9; x in A; y in x",
    "A B V // 1 <= B < A <= V <= 10^9",
    "N r c // 1 <= N <= 15; 0 <= r, c < 2^N",
    "T; T tests:;   n k;   a[n] // 1 <= T <= 20; 1 <= k <= n <= 500; 1 <= a <= 10^9; total(n) <= 500",
    "T; T tests:;   n m;   n times: g // 1 <= T <= 9; 1 <= n, m <= 400; total(n*m) <= 400; g matches [.*]{m}",
    r#"tests until "0 0": a b // 0 <= a, b <= 2"#,
    r#"tests until "0": n h[n] // 0 <= n <= 20; 0 <= h <= 10^9"#,
    r#"tests until ".": S // S matches [a-z ()\[\]]{0,20}\."#,
    r#"N M; M times: "1" i x | "2" l r | "3" // 1 <= N, M, x <= 200; 1 <= i <= N; 1 <= l <= r <= N; count(l) >= 1"#,
    r#"N; N times: op // 2 <= N <= 50; op in {"in", "out", "stay"}; count(op, "in") == N/2"#,
    r"n; arr // 1 <= n <= 100; arr matches \[[1-9][0-9]?(,[1-9][0-9]?){n-1}\]",
    "N; N times: w // 1 <= N <= 64; w matches [a-h]{2}; distinct(w); sorted(w)",
    "N; A[N]; M; M times: k q[k] // 1 <= N, M, k <= 30; 1 <= A <= 10^9; q in A; sum(k) <= 100",
    "solution(ids[N], pairs[M](a, b)) // 2 <= N, M <= 99; ids matches [a-z]{1,9}; distinct(ids); a, b in ids; a != b",
    r#"solution(p) // p matches [()]{2,200}; count(p, "(") == count(p, ")")"#,
    r#"solution(trips[N](a, b)) // 1 <= N <= 100; a, b matches [A-Z]{3}; a != b; a[1] == "ICN""#,
    r"solution(w[N], q[N]) // 1 <= N <= 50; w matches [a-z]{1,99}; sum(len(w)) <= 300; q matches \?+[a-z]*|[a-z]+\?+",
    "N; P[N-1] // 2 <= N <= 1,200; 1 <= P <= index(P)",
    "N; a[N] // 2 <= N <= 200; 1 <= a <= N; a != index(a); distinct(a)",
    r#"N; N times: t before[each K] "-1" // 1 <= N, t <= 30; 0 <= K <= 5; 1 <= before <= N"#,
    "solution(rows[N][each K]) // 1 <= N <= 30; K == index(K); 0 <= rows <= 9,999",
    "N; N times: s e // 1 <= N <= 500; 0 <= s < e <= 1,000; prev(e) < s",
    "N L; N times: s e // 1 <= N <= 300; 1 <= L <= 10^9; 1 <= s <= e <= L; prev(e) <= s; e - s <= 50",
    "T; T tests:;   n;   A[n] // 1 <= T <= 5; 1 <= n <= 99; -10^18 <= A <= 10^18; A <= prev(A) - 3",
    "N; H[N] // 1 <= N <= 300; 0 <= H <= 10^6; abs(H - prev(H)) <= 1",
    r#"N; N times: "at" t | "say" w // 1 <= N <= 99; 1 <= t <= 200; prev(t) < t; w matches [ab]; w != prev(w)"#,
    "N; N times: w // 1 <= N <= 99; w matches [a-z]{1,3}; prev(w) < w",
    "N K; A[K] // 1 <= N <= 99; K == 0 or 1 < K <= N; 0 <= A <= 9",
    "solution(m, n, holes[K](x, y)) // 1 <= m, n <= 30; m != 1 or n != 1; 0 <= K <= 10; 1 <= x <= m; 1 <= y <= n; (x != 1 or y != 1) and (x != m or y != n); distinct(x, y)",
    r#"N; N times: x w // 1 <= N <= 50; 0 <= x <= 3; w matches [a-z]{1,5}; x == 0 or w == "go""#,
    r#"solution(log[M](f"{h:02}:{m:02} {car:04} {way}")) // 1 <= M <= 500; 0 <= h <= 23; 0 <= m <= 59; 0 <= car <= 9999; way in {"IN", "OUT"}; sorted(h, m); distinct(h, m, car)"#,
    "solution(all[N], done[N-1]) // 1 <= N <= 200; all matches [a-z]{1,20}; subset(done, all)",
    "N M; lent[N]; back[M] // 1 <= N, M <= 200; 1 <= lent <= 50; subset(back, lent)",
    "N; A[N]; B[N] // 1 <= N <= 200; 1 <= A <= 10^9; subset(A, B); subset(B, A)",
    r#"solution(trips[N](a, b)) // 1 <= N <= 100; a, b matches [A-Z]{3}; a != b; a == prev(b); a[1] == "ICN""#,
    r#"solution(trips[N](a, b)) // 1 <= N <= 100; a, b matches [A-Z]{3}; a != b; count(a, "ICN") >= 1"#,
    r#"N; N times: w // 3 <= N <= 200; w matches [a-c]{1,4}; count(w, "ab") == 2; count(w, "cc") == 1"#,
    "N; N times: p q // 1 <= N <= 50; 0.00 <= p <= q <= 9.99; sum(p) <= 20.5",
    "N K // 1 <= N <= 20; 1 <= K <= factorial(N)",
    "N; N times: p q // 1 <= N <= 1,000; 0 <= p <= q <= 10^9; gcd(p, q) == 1",
    "N M; P[N] // 1 <= N <= 99; 1 <= M <= 10^18; prime(M); 1 <= P <= 2,000; prime(P); distinct(P)",
    r#"Q; Q times: "1" x | "2" x | "3" // 1 <= Q, x <= 200; count("3") >= 1; count("1") <= 5"#,
    "N M; A[N]; B[M] // 1 <= N, M <= 200; 1 <= A, B <= 1,000; distinct(A); distinct(B); sorted(B); disjoint(A, B)",
    "solution(a[N], b[M]) // 1 <= N, M <= 20; a, b matches [a-h]{1,2}; disjoint(a, b)",
    "N; N times: k A[k] // 1 <= N, k <= 30; 1 <= A <= N; distinct_in_row(A)",
    "solution(photo[N][each K]) // 1 <= N, K <= 20; photo matches [a-e]{1,2}; distinct_in_row(photo)",
    "N; N times: W[N] // 1 <= N <= 30; 1 <= W <= 99; symmetric(W); diagonal(W, 0)",
    "N; N times: w // 1 <= N <= 50; w matches [A-Z]{2,99}; distinct_letters(w); distinct(w)",
    "S // S matches [a-z]{1,300}; palindrome(S)",
    "T; T tests:;   n;   S // 1 <= T <= 30; 1 <= n <= 99; S matches [()]{n}; balanced(S)",
    r"S // S matches [a-c()\[\]]{1,300}; balanced(S)",
];

fn cases(short: &str, options: GenOptions, count: u64) -> Vec<AnyCase> {
    let problem = problem(short);
    let case = |seed| problem.clone().generate(&mut Rng::new(seed), options);
    (0..count).map(|seed| case(seed).unwrap_or_else(|error| panic!("{short}: {error:?}"))).collect()
}

pub fn small(short: &str, count: u64) -> Vec<AnyCase> {
    cases(short, GenOptions::of_size(Size::Small), count)
}

pub fn numbers(case: &AnyCase) -> Vec<i64> {
    case.judge_text().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

pub fn assert_is_legal(short: &str, case: &AnyCase) {
    assert_eq!(case.broken_limits(), [""; 0], "{short}: {case:?}");
    assert_reads_back(case);
}

#[test]
fn every_case_is_legal_and_reads_back() {
    for short in PROBLEMS.iter().chain(&LAYOUTS) {
        for (size, count) in [(Size::Small, 16), (Size::Free, 6), (Size::Max, 2)] {
            cases(short, GenOptions::of_size(size), count)
                .iter()
                .for_each(|case| assert_is_legal(short, case));
        }
    }
}

#[test]
fn a_seed_gives_the_same_case_again() {
    for short in PROBLEMS {
        let texts = || small(short, 3).iter().map(|case| case.judge_text()).collect::<Vec<_>>();
        assert_eq!(texts(), texts());
    }
}

#[test]
fn the_largest_inputs_reach_their_limits_where_rejection_would_starve() {
    let starts = [
        ("N M; M times: u v // 1 <= N <= 60; 0 <= M <= 9,999; 1 <= u, v <= N; simple(u, v)", "60 1770\n"),
        ("N; A[N] // 1 <= N <= 3,000; 1 <= A <= N; distinct(A)", "3000\n"),
        ("N; A[N] // 1 <= N <= 3,000; 1 <= A <= 10^9; sum(A) == 5,000", "3000\n"),
        ("K; K times: x y // 1 <= K <= 900; 1 <= x, y <= 30; distinct(x, y)", "900\n"),
        ("N; N times: w // 1 <= N <= 676; w matches [a-z]{2}; distinct(w)", "676\n"),
        (r#"N; N times: g // 1 <= N <= 50; g matches [.#S]{N}; count(g, "S") == 1"#, "50\n"),
        (
            "N; N times: h m // 1 <= N <= 1,000; 0 <= h <= 23; 0 <= m <= 59; prev(h)*60 + prev(m) < h*60 + m",
            "1000\n",
        ),
        ("N; N times: A[N] // 1 <= N <= 60; 1 <= A <= N; distinct_in_row(A)", "60\n"),
        (
            "N; A[N]; B[N] // 1 <= N <= 3,000; 1 <= A, B <= 6,000; distinct(A); distinct(B); disjoint(A, B)",
            "3000\n",
        ),
        ("N; S // 1 <= N <= 99; S matches [a-z]{N}; distinct_letters(S)", "26\n"),
        ("P // 1 <= P <= 10^18; prime(P)", "999999999999999989\n"),
        ("N // 1 <= N <= 10^18", "1000000000000000000\n"),
    ];
    for (short, start) in starts {
        for case in cases(short, GenOptions::of_size(Size::Max), 6) {
            assert!(case.judge_text().starts_with(start), "{short}: {:?}", case.shape());
        }
    }
}

#[test]
fn a_shared_limit_is_used_up_evenly_and_unevenly() {
    let short = "N M; N times: g[M] // 1 <= N, M <= 900; N*M <= 900; 0 <= g <= 9";
    let sides: HashSet<_> = cases(short, GenOptions::of_size(Size::Max), 20)
        .iter()
        .map(|case| numbers(case)[..2].to_vec())
        .collect();
    assert!([[30, 30], [900, 1], [1, 900]].iter().all(|wanted| sides.contains(&wanted[..])), "{sides:?}");
}

#[test]
fn a_middling_case_keeps_to_its_budget() {
    let short = "N M Q; N times: g[M]; Q times: a b // 1 <= N, M, Q <= 100,000; 0 <= g, a, b <= 9";
    let options = GenOptions { max_items: 300, ..GenOptions::of_size(Size::Free) };
    let most = cases(short, options, 100).iter().map(|case| numbers(case).len()).max().unwrap();
    assert!((250..=300).contains(&most), "{most}");
}

#[test]
fn small_cases_often_have_what_uniform_values_never_do() {
    let is_balanced = |case: &AnyCase| {
        (0..30).fold(case.arguments(), |text, _| text.replace("()", "").replace("[]", "")).is_empty()
    };
    let target_is_a_sum = |case: &AnyCase| {
        let all = numbers(case);
        let (target, values) = all[1..].split_last().unwrap();
        *target > 1000 && (0..values.len()).any(|i| values[..i].contains(&(target - values[i])))
    };
    let is_close_with_gaps = |case: &AnyCase| {
        let mut values = numbers(case).split_off(1);
        values.sort_unstable();
        let widest_step = values.windows(2).map(|pair| pair[1] - pair[0]).max();
        matches!(widest_step, Some(2 | 3))
    };
    let array = "N; A[N]; X // 1 <= N <= 100,000; 1 <= A, X <= 2*10^9";
    let parents = "N; P[N-1] // 6 <= N <= 100,000; 1 <= P <= index(P)";
    let meetings = "N; N times: s e // 3 <= N <= 1000; 0 <= s < e <= 10^9; prev(e) <= s";
    let log =
        r#"N; N times: t car way // 4 <= N <= 99; 0 <= t, car <= 9999; way in {"IN", "OUT"}; sorted(t)"#;
    let has_one_car_in_turns = |case: &AnyCase| {
        let text = case.judge_text();
        let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|line| line.split(' ').collect()).collect();
        let ways = rows.iter().filter(|row| row[1] == rows[0][1]).map(|row| row[2]);
        ways.take(4).eq(["IN", "OUT", "IN", "OUT"])
    };
    type Row<'a> = (&'a str, &'a dyn Fn(&AnyCase) -> bool, usize);
    let wanted: [Row; 11] = [
        (r"S // S matches [()\[\]]{1,100}", &is_balanced, 60),
        (
            "S // S matches [a-z]{5,100}",
            &|case| case.arguments().chars().rev().eq(case.arguments().chars()),
            20,
        ),
        (array, &|case| numbers(case).iter().sum::<i64>() > 1 << 32, 20),
        (array, &|case| numbers(case).iter().all(|&value| value < 10), 60),
        (array, &target_is_a_sum, 1),
        ("N; A[N] // 8 <= N <= 100; 1 <= A <= 10^9; distinct(A)", &is_close_with_gaps, 60),
        (parents, &|case| numbers(case)[1..].iter().copied().eq(1..numbers(case)[0]), 40),
        (parents, &|case| numbers(case)[1..].iter().all(|&parent| parent == 1), 20),
        (
            "N; P[N-1] // 6 <= N <= 100,000; 1 <= P <= N",
            &|case| numbers(case)[1..].iter().copied().eq(1..numbers(case)[0]),
            10,
        ),
        (meetings, &|case| numbers(case)[1..].windows(2).any(|pair| pair[0] == pair[1]), 100),
        (log, &has_one_car_in_turns, 4),
    ];
    for (index, (short, is_wanted, least)) in wanted.into_iter().enumerate() {
        let count = small(short, 300).iter().filter(|case| is_wanted(case)).count();
        assert!(count >= least, "row {index}: {count} of 300");
    }
}

#[test]
fn rules_that_no_input_meets_are_named() {
    let impossible = [
        ("A[2] // 1 <= A <= 9; A % 2 == 0; sum(A) % 2 == 1", "sum(A) % 2 == 1", 6),
        ("3 times: w // w matches ab|ba(c){0}; distinct(w)", "distinct(w)", 5),
    ];
    for (short, rule, line) in impossible {
        let error = problem(short).generate(&mut Rng::new(0), GenOptions::of_size(Size::Small)).unwrap_err();
        assert!(error.message.contains(rule), "{error:?}");
        assert_eq!(error.place.unwrap().line, line);
    }
}

#[test]
fn a_case_is_measured_against_what_its_rules_allow() {
    let tests = "T; T tests:;   n;   A[n] // 1 <= T <= 10; 1 <= n <= 1000; -9 <= A <= 5";
    let cases = [
        (tests.to_owned(), "1 2 -7 3", "T 1/10, n 2/1000, A 7/9, values in all 4/10011"),
        (format!("{tests}; total(n) <= 2000"), "1 1 3", "T 1/10, n 1/1000, A 3/9, values in all 3/2011"),
        (r#"until "0": S // S matches a{1,9}"#.into(), "aa a 0", "count(S) 2/100, len(S) 2/9"),
    ];
    for (short, line, wanted) in cases {
        let measures = typed(&problem(&short), line).unwrap().0.measures();
        let shown: Vec<_> =
            measures.iter().map(|one| format!("{} {}/{}", one.name, one.value, one.limit)).collect();
        assert_eq!(shown.join(", "), wanted);
    }
}

#[test]
fn a_text_of_deeply_nested_groups_stays_short_enough_to_check() {
    let short = format!("S // S matches {}a{}", "(".repeat(12), "b?){1,9}".repeat(12));
    let length = cases(&short, GenOptions::of_size(Size::Max), 1)[0].judge_text().len();
    assert!((1000..50_000).contains(&length), "{length}");
}
