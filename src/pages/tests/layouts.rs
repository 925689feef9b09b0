//! Which layout is chosen.

use super::draft;
use super::{assert_all_equal, assert_drafts, in_brief, page_with, read};

#[test]
fn samples_alone_give_the_simplest_layout() {
    let cases: &[(&[&str], &str)] = &[
        (&["7 20"], "X Y"),
        (&["4\n5 1 8 2", "1\n9"], "N / A[N]"),
        (&["0\n", "2\n7 7"], "N / A[N]"),
        (&["3 50\n10 60\n20 70\n30 80"], "N M / N times: a b"),
        (&["2 4\n1 0 0 1\n0 0 1 1"], "N M / N times: grid[M]"),
        (&["3 2\n.#.\n##.", "1 1\n."], "N M / M times: row"),
        (&["2 5\n10110\n00111"], "N M / N times: row"),
        (&["5\n1 2\n1 3\n3 4\n3 5"], "N / N-1 times: a b"),
        (&["4 5\n1 2 9\n1 3 8\n2 4 7\n3 4 6\n1 4 5"], "N M / M times: a b c"),
        (&["2\n3\n7 8 9\n4\n5 5 5 6"], "T / T tests: / N / A[N]"),
        (&["11 25\n37 48\n0 0"], "tests until \"0 0\": X Y"),
        (&["4\npush 1\npop\npush 7\nsize"], "N / N times: \"push\" a | \"pop\" | \"size\""),
        (&["3\n2 70 80\n1 90\n4 50 50 60 60"], "N / N times: M grid[M]"),
        (&["2017/01/07"], "f\"{y:04}/{m:02}/{d:02}\""),
        (
            &["6\n1 2 1\n2 4 1\n2 5 2\n1 3 1\n3 6 2\n3\n1 4 6\n2 4\n1 2 3"],
            "N / N-1 times: a b c / M / M times: \"1\" d e | \"2\" d",
        ),
        (&["to be or not", "go on"], "S"),
        (&["2\n9 8 7", "3\n9 8 7 6 5 9 8"], "N / A[2^N-1]"),
        (&["3\n\n1.5 2.25\n3.0 4.5\n0.5 1"], "N / \"\" / N times: a b"),
    ];
    assert_all_equal(cases.iter().map(|&(samples, layout)| (in_brief(&page_with("", samples)).0, layout)));
}

#[test]
fn the_statement_names_the_values_and_settles_what_the_samples_cannot() {
    let cases = [
        (
            "첫째 줄에 가로 W와 세로 H가 주어진다. 다음 H개의 줄에 W개의 정수가 주어진다.",
            "2 2\n1 0\n0 1",
            "W H / H times: grid[W]",
        ),
        (
            "첫째 줄에 V와 E가 주어진다. 다음 E개의 줄에 간선의 두 끝 s, t가 주어진다.",
            "2 2\n1 2\n2 1",
            "V E / E times: s t",
        ),
        (
            "첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스는 정수 n이다.",
            "2\n5\n6",
            "T / T tests: n",
        ),
        ("첫째 줄에 K가 주어진다. 둘째 줄부터 K개의 줄에 키 h가 주어진다.", "2\n5\n6", "K / K times: h"),
        (
            "첫째 줄에 N, P, Q가 주어진다. 둘째 줄에 N개의 수가 주어진다. 셋째 줄부터 P+Q+2번째 줄까지 x, y가 주어진다.",
            "4 1 2\n9 9 9 9\n1 2\n3 4\n5 6",
            "N P Q / A[N] / P+Q times: x y",
        ),
        (
            "The first line contains N and M. The next line contains M+1 integers P_i.",
            "3 2\n80 16 28",
            "N M / P[M+1]",
        ),
        ("첫째 줄에 N이 주어진다. 둘째 줄에 N-1개의 간격이 주어진다.", "4\n2 3 1", "N / A[N-1]"),
        (
            "The first line contains R and C. Each of the next R lines contains C characters.",
            "2 2\n.#\n..",
            "R C / R times: row",
        ),
        (
            "The first line contains t, the number of test cases. The first line of each test case contains n and k. \
             The second line contains n integers a_i. Each of the next n-1 lines contains u and v.",
            "3\n2 2\n1 3\n1 2\n4 3\n1 7 9 8\n1 2\n2 3\n1 4\n3 2\n2 6 7\n1 2\n1 3",
            "t / t tests: / n k / a[n] / n-1 times: u v",
        ),
    ];
    assert_all_equal(cases.map(|(input, sample, layout)| (in_brief(&page_with(input, &[sample])).0, layout)));
}

#[test]
fn a_layout_is_a_guess_unless_the_statement_confirms_it() {
    let is_guess = |input, sample| draft(&page_with(input, &[sample])).text.starts_with("# guess");
    let told = "첫째 줄에 N이 주어진다. 둘째 줄에 N개의 정수가 주어진다.";
    assert!(!is_guess(told, "3\n4 5 6"));
    assert!(is_guess("", "3\n4 5 6"));
    assert!(is_guess("첫째 줄에 N이 주어진다. 다음 네 개의 줄에 좌표가 주어진다.", "3\n1 5\n7 2\n4 4"));
    assert!(draft(&page_with(told, &["3\n\n4 5 6", "1\n7"])).text.starts_with("# guess"));
    assert!(is_guess("첫째 줄에 N이 주어진다. 다음 N개의 줄에 명령이 주어진다.", "3\nadd 1\nadd 2\nclear"));
}

#[test]
fn a_short_row_is_an_array_only_if_told_so_or_marked() {
    let text = |told: &str| {
        let input = format!("첫째 줄에 N과 M이 주어진다. 둘째 줄에 {told} 주어진다.");
        draft(&page_with(&input, &["3 9\n4 5 6"])).text
    };
    assert!(text("N개의 정수가").starts_with("input\n  N M\n  A[N]\n"));
    assert!(text("세 정수 a, b, c가").starts_with("input\n  N M\n  a b c\n"));
    assert!(text("점수가").starts_with("# guess"));
}

#[test]
fn with_no_sample_the_statement_gives_a_marked_layout() {
    let input = "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 500) 둘째 줄에 N개의 정수 Ai가 주어진다. \
                 다음 M개의 줄에 u, v가 주어진다. (1 ≤ u, v ≤ N)";
    let page = page_with(input, &[]);
    assert!(draft(&page).text.starts_with("# guess"));
    let (layout, rules) = in_brief(&page);
    assert_eq!(layout, "N M / A[N] / M times: u v");
    assert_eq!(rules, "2 <= N, M <= 500; 1 <= A <= 100?; 1 <= u, v <= N");
}

#[test]
fn a_count_that_the_statement_spells_out_is_taken() {
    let cases = [
        (
            "첫째 줄에 N이 주어진다. 다음 세 개의 줄에 좌표가 주어진다.",
            "3\n1 5\n7 2\n4 4",
            "N / 3 times: a b",
        ),
        ("The first line contains n. The second line contains 2n-1 integers.", "2\n5 6 7", "n / A[2*n-1]"),
        (
            "The first line contains n. The second line contains 5n integers a_i.",
            "1\n5 6 7 8 9",
            "n / a[5*n]",
        ),
        (
            "The first line contains t, the number of test cases. Each test case has four lines, each with two integers x, y.",
            "2\n1 2\n3 4\n5 6\n7 8\n1 1\n2 2\n3 3\n4 4",
            "t / t tests: / 4 times: x y",
        ),
        (
            "The first line contains n. Then two lines follow, each with n integers of h and p (1 ≤ hi, pi ≤ 9).",
            "4\n1 2 3 4\n6 7 8 9",
            "n / h[n] / p[n]",
        ),
        // A value that may be negative counts nothing.
        (
            "The first line contains n and y (-9 ≤ y ≤ 9). Each of the next n lines contains a point.",
            "2 3\n4 5 6\n7 8 9",
            "n y / n times: a b c",
        ),
    ];
    assert_all_equal(cases.map(|(told, sample, layout)| (in_brief(&page_with(told, &[sample])).0, layout)));
}

#[test]
fn a_list_may_be_uncounted_paired_or_repeated_within_a_test() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 다음 N개의 줄에 걸리는 시간과 먼저 해야 하는 일들의 번호가 주어진다. 각 줄은 -1로 끝난다.",
            &["3\n10 -1\n7 1 -1\n4 1 2 -1"],
            r#"N / N times: a grid[each K] "-1" | 1 <= N <= 50; 1 <= a <= 10?; 0 <= K <= 2?; 1 <= grid <= 2?"#,
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n pairs of integers x_i, y_i (1 ≤ x_i, y_i ≤ 99).",
            &["3\n5 1 7 2 8 8", "1\n4 9"],
            "n / list[n](x, y) | 1 <= n <= 9; 1 <= x, y <= 99",
        ),
        (
            "The first line contains t (1 ≤ t ≤ 9), the number of test cases. The first line of each test case contains n (1 ≤ n ≤ 9). \
             Then n groups follow, of two lines each. The first line contains k (1 ≤ k ≤ 9). \
             The second line contains k integers a_1, ..., a_k (1 ≤ a_i ≤ 99).",
            &["2\n2\n3\n11 12 13\n2\n40 50\n3\n1\n70\n2\n15 16\n4\n21 22 23 24"],
            "t / t tests: / n / n times: / k / a[k] | 1 <= t <= 9; 1 <= n <= 9; 1 <= k <= 9; 1 <= a <= 99",
        ),
        (
            "첫째 줄에 짝수 N(2 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N/2개의 수 A가 주어진다. (1 ≤ A ≤ 99)",
            &["6\n10 20 30", "4\n7 70"],
            "N / A[N/2] | 2 <= N <= 50; 1 <= A <= 99; N % 2 == 0",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn lines_and_forms_may_be_told_in_prose() {
    let cases = [
        (
            "첫째 줄부터 셋째 줄까지 윗판이 한 줄에 다섯 개씩 주어진다. 넷째 줄부터 여섯째 줄까지 아랫판이 주어진다.",
            "7 8 9 7 8\n6 7 8 9 1\n2 3 4 5 6\n7 8 9 1 2\n3 4 5 6 7\n8 9 1 2 3",
            "3 times: grid[5] / 3 times: grid2[5]",
        ),
        (
            "첫째 줄에 A, B, N이 주어진다. 다음 3N개의 줄에 세 줄마다 한 조의 점수 x, y가 주어진다.",
            "1 6 2\n1 2\n3 4\n5 6\n7 8\n9 1\n2 3",
            "A B N / 3*N times: x y",
        ),
        (
            "첫째 줄에 K가 주어진다. 다음 K개 줄에 명령이 주어진다. U로 시작하는 명령은 그 다음에 i와 V가 주어진다. \
             S로 시작하는 명령은 그 다음에 i와 j가 주어진다.",
            "3\nU 1 10\nS 1 4\nU 2 7",
            r#"K / K times: "U" i V | "S" i j"#,
        ),
        (
            "1 i c: i번 간선을 c로 바꾼다.\n2 u v: 경로를 묻는다.\n첫째 줄에 N이 주어진다. 다음 N-1개의 줄에 간선이 연결하는 u, v와 비용 w가 주어진다. \
             다음 줄에 M이 주어진다. 다음 M개의 줄에 쿼리가 주어진다.",
            "3\n1 2 1\n2 3 2\n3\n2 1 3\n1 1 3\n2 1 2",
            r#"N / N-1 times: a b w / M / M times: "1" i c | "2" u v"#,
        ),
        (
            "Даны три числа, по одному на строке: l, r и a (1 ≤ l < r ≤ 99, 1 ≤ a ≤ 99).",
            "1\n5\n2",
            "l / r / a",
        ),
    ];
    assert_all_equal(cases.map(|(told, sample, layout)| (in_brief(&page_with(told, &[sample])).0, layout)));
}

#[test]
fn a_problem_with_no_input_needs_no_layout() {
    let text = |told: &str| draft(&read(&format!("입력\n{told}\n예제 입력 1\n예제 출력 1\nHi\n"))).text;
    assert_eq!(text("입력은 없다."), "# This problem has no input, so `test` is all that it needs.\n");
    assert!(!text("단어가 주어진다. 길이는 9를 넘지 않는다.").contains("no input"));
}

#[test]
fn with_no_sample_tests_grids_and_texts_are_told_too() {
    let layout = |told| in_brief(&page_with(told, &[])).0;
    assert_all_equal([
        (
            layout(
                "첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스의 첫째 줄에 사탕의 개수 N이 주어진다. (1 ≤ N ≤ 9) \
                 둘째 줄에 사탕의 무게가 주어진다.",
            ),
            "T / T tests: / N / A[N]",
        ),
        (
            layout("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 N×N 크기의 밭이 주어진다."),
            "N / N times: A[N]",
        ),
        (layout("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 단어가 주어진다."), "N / N times: A"),
    ]);
}

#[test]
fn a_form_that_is_told_twice_is_listed_once() {
    let forms = "If t=1, then two integers i and x are following. If t=2, then integer x is following.";
    let input =
        format!("The first line contains q (1 ≤ q ≤ 9). Each of the next q lines has a query. {forms}");
    let page = super::Page { story: forms.into(), ..page_with(&input, &["3\n1 1 5\n2 7\n2 8"]) };
    assert_eq!(in_brief(&page).0, r#"q / q times: "1" i x | "2" x"#);
}

#[test]
fn a_repeat_that_no_sample_has_gets_no_blank_line() {
    let told = "The first line contains one integer t (1 ≤ t ≤ 9), the number of test cases. \
                The first line of each test case contains two integers n and q (1 ≤ n ≤ 9, 0 ≤ q ≤ 9). \
                The second line contains n integers a_1, a_2, …, a_n (1 ≤ a_i ≤ 9). \
                Each of the next q lines contains two integers l and r (1 ≤ l ≤ r ≤ n).";
    let layout = in_brief(&page_with(told, &["3\n3 0\n1 3 2\n2 0\n1 2\n4 0\n1 2 4 3"])).0;
    assert_eq!(layout, "t / t tests: / n q / a[n] / q times: l r");
}

#[test]
fn a_layout_that_one_small_sample_fits_by_chance_is_marked() {
    let marks = |told, sample| {
        let text = super::draft(&page_with(told, &[sample])).text;
        text.lines().take_while(|line| line.starts_with("# guess")).collect::<Vec<_>>().join("\n")
    };
    assert!(
        marks("입력은 여러 줄로 이루어진다. 각 줄은 알파벳 대문자 20개 이하이다.", "HELLO")
            .contains("simplest")
    );
    let told =
        "The first line contains n (1 ≤ n ≤ 17). The second line contains 2n integers a_i (1 ≤ a_i ≤ 99).";
    assert!(marks(told, "2\n5 6 7 8").contains("was that 2^n?"));
    assert_eq!(marks(told, "3\n5 6 7 8 9 4"), "");
}

#[test]
fn rounds_with_one_answer_between_them_are_no_tests() {
    let layout = |output: &str| {
        let page = format!(
            "문제\n수를 읽는다.\n입력\n한 줄에 하나씩 수 X가 주어진다. (1 ≤ X ≤ 99) 입력은 -1로 끝난다.\n예제 입력 1\n5\n30\n7\n-1\n예제 출력 1\n{output}\n"
        );
        super::in_brief(&super::read(&page)).0
    };
    super::assert_all_equal([
        (layout("42"), r#"until "-1": X"#),
        (layout("6\n31\n8"), r#"tests until "-1": X"#),
    ]);
}
