//! What is said of a value as a whole, of two values together, and of the answer.

use super::{Page, assert_all_equal, assert_drafts, in_brief, page_with, read};

/// The rules that a sentence adds to a page's draft.
fn added(page: impl Fn(&str) -> Page, sentence: &str) -> String {
    let before = in_brief(&page("")).1;
    let after = in_brief(&page(sentence)).1;
    after
        .split("; ")
        .filter(|rule| !before.split("; ").any(|old| old == *rule))
        .collect::<Vec<_>>()
        .join("; ")
}

fn added_to_input(told: &str, sentence: &str, sample: &str) -> String {
    added(|sentence| page_with(&format!("{told} {sentence}"), &[sample]), sentence)
}

#[test]
fn a_property_is_stated_of_the_value_that_it_is_said_of() {
    let numbers = "The first line contains n and p (2 ≤ n, p ≤ 90).";
    let word = "The first line contains a string s (1 ≤ |s| ≤ 9) of lowercase letters.";
    let brackets = "첫째 줄에 '('와 ')'로 이루어진 문자열 S가 주어진다. (2 ≤ |S| ≤ 20)";
    let table = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 N개의 정수 A[i][j]가 주어진다. (1 ≤ A[i][j] ≤ 9)";
    let cases = [
        (numbers, "p is a prime number.", "5 7", "prime(p)"),
        (numbers, "n is less than p, and p is prime.", "5 7", "n < p; prime(p)"),
        (numbers, "Note that p is not necessarily prime.", "5 7", ""),
        (numbers, "p is a prime number.", "5 8", "…"),
        (word, "s is a palindrome.", "level", "palindrome(s)"),
        (word, "s에는 중복이 없다.", "kite", "distinct_letters(s)"),
        (word, "All characters in s are distinct.", "kite", "distinct_letters(s)"),
        (brackets, "S는 올바른 괄호열이다.", "(()())", "balanced(S)"),
        (brackets, "'('와 ')'의 개수는 같다.", ")(", "count(S, \"(\") == count(S, \")\")"),
        (table, "A[i][j] = A[j][i]", "2\n1 2\n2 3", "symmetric(A)"),
        (table, "The numbers in each line are distinct.", "2\n1 2\n2 3", "distinct_in_row(A)"),
        (table, "A[i][j] ≠ A[i][k]", "2\n1 2\n2 3", "distinct_in_row(A)"),
    ];
    assert_all_equal(cases.map(|(told, said, sample, rule)| (added_to_input(told, said, sample), rule)));
}

#[test]
fn two_lists_may_have_no_value_in_common() {
    let told = "The first line contains N, M (1 ≤ N, M ≤ 9). The next line contains N integers A_i (1 ≤ A_i ≤ 99). \
                The next line contains M integers B_i (1 ≤ B_i ≤ 99).";
    assert_eq!(added_to_input(told, "A_i ≠ B_j", "2 3\n10 20\n30 40 50"), "disjoint(A, B)");
}

#[test]
fn parameters_are_compared_by_the_words_that_introduce_them() {
    let page = |limit: &str| {
        read(&format!(
            "문제 설명\n상자의 무게를 담은 배열 boxes, 수레의 용량 cart, 깨진 병의 번호를 담은 배열 broken, \
             팔린 병의 번호를 담은 배열 sold가 주어집니다.\n제한사항\n1 ≤ cart ≤ 90\n{limit}\n입출력 예\n\
             boxes\tcart\tbroken\tsold\tresult\n[30, 20, 40]\t50\t[1, 2]\t[3]\t2\n"
        ))
    };
    let cases = [
        ("수레의 용량은 항상 상자의 무게보다 큽니다.", "cart > boxes?"),
        ("상자의 무게는 수레의 용량 이하입니다.", "boxes <= cart?"),
        ("깨진 병이면서 동시에 팔린 병인 것은 없습니다.", "disjoint(broken, sold)?"),
        // The samples say otherwise, and nothing is called so.
        ("수레의 용량은 상자의 무게보다 작습니다.", "…"),
        ("수레의 용량은 바퀴의 지름보다 큽니다.", "…"),
    ];
    assert_all_equal(cases.map(|(said, rule)| (added(page, said), rule)));
}

#[test]
fn a_range_in_the_output_section_bounds_the_answer() {
    let page = |promise: &str| Page {
        output: format!("넓이를 출력한다. {promise}"),
        ..page_with("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)", &["3"])
    };
    assert_eq!(added(page, "이 값은 5,000을 넘지 않는다."), "answer <= 5,000");
    assert_eq!(added(page, "이 값은 1025을 넘지 않는다."), "answer <= 1,025?");
}

#[test]
fn a_form_that_the_statement_shows_gives_the_fields() {
    let draft = |told: &str, sample: &str| {
        let (layout, rules) = in_brief(&page_with(told, &[sample]));
        format!("{layout} | {rules}")
    };
    assert_all_equal([
        (draft("첫째 줄에 W/L이 주어진다. (0 ≤ W, L ≤ 20)", "3/11"), "f\"{W}/{L}\" | 0 <= W, L <= 20"),
        (draft("첫째 줄에 D-x 형식으로 주어진다. (1 ≤ x ≤ 99)", "D-31"), "f\"D-{x}\" | 1 <= x <= 99"),
    ]);
}

#[test]
fn the_samples_show_what_a_place_always_holds() {
    let told =
        "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 '.'과 '#'으로 이루어진 지도가 주어진다.";
    assert_eq!(added_to_input(told, "(1, 1)은 항상 열려있다.", "2 3\n.##\n#.#"), "row[1][1] == \".\"?");
}

#[test]
fn a_symbol_with_two_indices_makes_a_short_row_an_array() {
    let mut page = page_with(
        "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에는 C의 내용이 주어진다.",
        &["3\n1 2 3\n4 5 6\n7 8 9"],
    );
    page.story = "C_ij는 i번 사람이 j번 일을 하는 시간이다.".into();
    assert_eq!(in_brief(&page).0, "N / N times: grid[N]");
}

#[test]
fn short_ways_to_put_a_rule_are_read() {
    let pair = "첫째 줄에 H와 W가 주어진다. (1 ≤ H, W ≤ 20)";
    let points = "The first line contains a, b, c, d (1 ≤ a, b, c, d ≤ 9).";
    let cases = [
        (pair, "HW ≤ 30", "4 5", "H*W <= 30"),
        (pair, "짝수 H가 주어진다.", "4 5", "H % 2 == 0"),
        (points, "d ≤ ab", "2 2 1 3", "d <= a*b"),
        (points, "a ≠ c or b ≠ d.", "1 2 1 3", "a != c or b != d"),
    ];
    assert_all_equal(cases.map(|(told, said, sample, rule)| (added_to_input(told, said, sample), rule)));

    let rules = |told: &str, sample: &str| in_brief(&page_with(told, &[sample])).1;
    assert_all_equal([
        (rules("The line contains b. b is one of the letters A, C and T.", "C"), r#"b in {"A", "C", "T"}"#),
        (rules("첫째 줄에 0이 아닌 정수 A가 주어진다. (-9 ≤ A ≤ 9)", "4"), "-9 <= A <= 9; A != 0"),
    ]);
}

#[test]
fn a_rule_is_as_narrow_as_its_words() {
    let cases: [(&str, &[&str], &str); 5] = [
        (
            "The first line contains n (1 ≤ n ≤ 50). The second line contains n integers a1, a2, ..., an (1 ≤ ai ≤ 99) in the order of strict increasing.",
            &["3\n4 7 9"],
            "n / a[n] | 1 <= n <= 50; 1 <= a <= 99; sorted(a); distinct(a)",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 50). Next n lines contain integers xi, hi (1 ≤ xi, hi ≤ 99). No two posts have the same coordinate.",
            &["3\n4 7\n9 2\n5 1"],
            "n / n times: x h | 1 <= n <= 50; 1 <= x, h <= 99; distinct(x)?",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 50). The second line contains n integers a1, a2, ..., an (ai = -1, 1).",
            &["3\n1 -1 1"],
            "n / a[n] | 1 <= n <= 50; a in {-1, 1}",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 50). The second line contains n integers a1, a2, ..., an (0 ≤ ai ≤ 9). \
             It is guaranteed that at least one score is non-zero.",
            &["3\n0 2 1"],
            "n / a[n] | 1 <= n <= 50; 0 <= a <= 9; sum(a) >= 1?",
        ),
        (
            "첫째 줄에 n, m이 주어진다. (2 ≤ n ≤ 9, 1 ≤ m ≤ 20) 다음 m개의 줄에 도로 a, b가 주어진다. (1 ≤ a, b ≤ n) \
             두 도로의 시작점과 도착점이 모두 같은 경우는 없다.",
            &["4 3\n1 2\n2 3\n4 1"],
            "n m / m times: a b | 2 <= n <= 9; 1 <= m <= 20; 1 <= a, b <= n; distinct(a, b)",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn what_never_comes_twice_is_found_by_its_kind() {
    let edges = |promise: &str| {
        let told = "The first line contains n and m (2 ≤ n, m ≤ 9). The next m lines contain nodes a and b (1 ≤ a, b ≤ n, a ≠ b).";
        let draft = super::of_input(&format!("{told} {promise}"), &["3 2\n1 2\n2 3"]);
        draft.replace("n m / m times: a b | 2 <= n, m <= 9; 1 <= a, b <= n; a != b; ", "")
    };
    let rows = |told: &str, sample| {
        let draft = super::of_input(&format!("The first line contains n (1 ≤ n ≤ 9). {told}"), &[sample]);
        draft.replace("1 <= n <= 9; ", "")
    };
    super::assert_all_equal([
        (edges("No two kites are tied with more than one string."), "simple(a, b)?"),
        (edges("The graph contains neither self-loops nor double edges."), "simple(a, b)"),
        (edges("The network is guaranteed to be connected."), "connected(a, b)?"),
        (
            rows(
                "The next n lines contain x and h (1 ≤ x, h ≤ 99). No two lamps share a coordinate.",
                "3\n5 2\n1 7\n8 2",
            ),
            "n / n times: x h | 1 <= x, h <= 99; distinct(x)?",
        ),
        (
            rows("The next n lines contain a time hh:mm. All times are distinct.", "3\n05:20\n11:07\n18:45"),
            r#"n / n times: f"{hh:02}:{mm:02}" | 0 <= hh <= 23?; 0 <= mm <= 59?; distinct(hh, mm)?"#,
        ),
        (
            rows("The next n lines contain a word s of two different lowercase letters.", "3\nab\nzc\nqe"),
            "n / n times: s | s matches [a-z]{2}; distinct_letters(s)",
        ),
    ]);
}

#[test]
fn a_sentence_gives_its_rule_to_each_value_that_it_names() {
    let cases: [(&str, &[&str], &str); 3] = [
        (
            "The first line contains n (1 ≤ n ≤ 9). The next n lines contain a_i and b_i (1 ≤ a_i, b_i ≤ 99). Sequences a_i and b_i are sorted.",
            &["3\n1 5\n2 7\n4 9"],
            "n / n times: a b | 1 <= n <= 9; 1 <= a, b <= 99; sorted(a); sorted(b)",
        ),
        (
            "The only line contains two even integers n and m (2 ≤ n, m ≤ 50).",
            &["4 6"],
            "n m | 2 <= n, m <= 50; n % 2 == 0; m % 2 == 0",
        ),
        (
            "The first line contains t (1 ≤ t ≤ 9), the number of test cases. Each test case contains a, b and k (1 ≤ a, b, k ≤ 99). \
             The sum of a, b, and k over all test cases does not exceed 99.",
            &["2\n1 5 3\n2 7 4"],
            "t / t tests: a b k | 1 <= t <= 9; 1 <= a, b, k <= 99; total(a) <= 99; total(b) <= 99; total(k) <= 99",
        ),
    ];
    super::assert_drafts(cases);
}

#[test]
fn the_samples_suggest_what_a_picture_needs() {
    let cases: [(&str, &[&str], &str); 2] = [
        (
            "첫째 줄에 K가 주어진다. (1 ≤ K ≤ 9) 다음 K개의 줄에 직사각형의 왼쪽 아래 꼭짓점 x1, y1과 오른쪽 위 꼭짓점 x2, y2가 주어진다. \
             (0 ≤ x1, y1, x2, y2 ≤ 99)",
            &["3\n0 2 4 4\n1 1 2 5\n4 0 6 2"],
            "K / K times: x1 y1 x2 y2 | 1 <= K <= 9; 0 <= x1, y1, x2, y2 <= 99; x1 < x2 and y1 < y2?",
        ),
        (
            "The first line contains n and m (1 ≤ n, m ≤ 9). The next n lines contain m characters, '.' or '*'. \
             It is guaranteed that Mina has planted at least one square.",
            &["2 3\n.*.\n**."],
            r#"n m / n times: row | 1 <= n, m <= 9; row matches [*.]{m}; count(row, "*") >= 1?"#,
        ),
    ];
    super::assert_drafts(cases);
}
