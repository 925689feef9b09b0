//! A sentence that restricts the input gets a mark, and one whose rule is in the draft gets none.

use super::{assert_all_equal, assert_drafts, of_input};

#[test]
fn only_a_sentence_that_adds_a_rule_is_marked() {
    let cases: [(&str, &[&str], &str); 5] = [
        (
            "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 길 [a, b]가 주어진다. (1 ≤ a, b ≤ N) [a, b]가 있다면 [b, a]는 주어지지 않는다.",
            &["3\n1 2\n2 3\n3 1"],
            "N / N times: a b | 2 <= N <= 9; 1 <= a, b <= N; simple(a, b)",
        ),
        (
            "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 M개의 숫자로 밭이 주어진다. 0은 빈 땅, 1은 돌을 뜻한다.",
            &["2 3\n0 1 0\n1 1 0"],
            "N M / N times: grid[M] | 1 <= N, M <= 9; grid in {0, 1}",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 서로 다른 N개의 수 A가 주어진다. (1 ≤ A ≤ 99) 즉, 같은 수는 두 번 나오지 않는다.",
            &["3\n5 1 7"],
            "N / A[N] | 1 <= N <= 9; 1 <= A <= 99; distinct(A)",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99). \
             It is guaranteed that the answer is unique.",
            &["3\n5 1 7"],
            r#"n / a[n] | 1 <= n <= 9; 1 <= a <= 99; answer != "-1"?"#,
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99). \
             It is guaranteed that the robot never falls off the table.",
            &["3\n5 1 7"],
            "n / a[n] | 1 <= n <= 9; 1 <= a <= 99; …",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn what_the_layout_or_a_pattern_says_already_is_not_marked() {
    let cases: [(&str, &[&str], &str); 7] = [
        (
            "첫째 줄에 소문자로 된 단어 S가 주어진다. S의 길이는 20 이하이다. 빈 문자열은 주어지지 않는다.",
            &["pear"],
            "S | S matches [a-z]{1,20}",
        ),
        (
            "각 테스트 케이스는 두 정수 a, b이다. (1 ≤ a, b ≤ 9) 입력은 a, b가 0일 때 끝난다.",
            &["1 2\n3 4\n0 0"],
            r#"tests until "0 0": a b | 1 <= a, b <= 9?"#,
        ),
        (
            "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 8, N은 짝수) 둘째 줄에 익지 않은 귤의 수 K가 주어진다. (1 ≤ K ≤ 9)",
            &["4\n7"],
            "N / K | 2 <= N <= 8; 1 <= K <= 9; N % 2 == 0",
        ),
        (
            "첫째 줄에 x, d가 주어진다. (1 ≤ x, d ≤ 9) x는 로봇이 서 있는 칸, d는 로봇의 걸음이다. 로봇은 뒤로 이동할 수 없다.",
            &["4 7"],
            "x d | 1 <= x, d <= 9",
        ),
        (
            "The only line contains a string of length n (1 ≤ n ≤ 50), consisting of lowercase English letters.",
            &["pear"],
            "S | S matches [a-z]{1,50}",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 수 x가 주어진다. (0 ≤ x ≤ 9) 0이 나올 때 꺼낼 수가 있음을 보장할 수 있다.",
            &["3\n4\n0\n7"],
            "N / N times: x | 1 <= N <= 9; 0 <= x <= 9; …",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 높이 h가 주어진다. (1 ≤ h ≤ 9) 탑은 무너지지 않는다. 즉, 넓은 층 위에 좁은 층만 있다.",
            &["3\n4 1 7"],
            "N / h[N] | 1 <= N <= 9; 1 <= h <= 9; …; …",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn one_rule_of_a_sentence_does_not_hide_another() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 '.'과 'C'로 이루어진 지도가 주어진다. 'C'는 항상 두 개이고, 둘을 이을 수 있는 입력만 주어진다.",
            &["3\nC..\n...\n..C"],
            r#"N / N times: row | 2 <= N <= 9; row matches [.C]{N}; count(row, "C") == 2; answer != "-1"?"#,
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 시작 시각 P와 종료 시각 Q가 주어진다. (0 ≤ P < Q ≤ 99) \
             시작 시각이나 종료 시각이 겹치는 경우는 없다.",
            &["3\n1 5\n2 7\n4 9"],
            "N / N times: P Q | 1 <= N <= 9; 0 <= P < Q <= 99; distinct(P); distinct(Q)",
        ),
        (
            "The first line contains n and m (1 ≤ n, m ≤ 9). The second line contains n integers (from 1 to 50). \
             The third line contains m integers (from 1 to 50). All old prices are distinct. All new prices are distinct too.",
            &["3 2\n5 1 7\n9 2"],
            "n m / A[n] / B[m] | 1 <= n, m <= 9; 1 <= A <= 50; 1 <= B <= 50; distinct(B)?; distinct(A)?",
        ),
        (
            "각 줄에 수가 하나 주어진다. 수는 0 이상 50 이하이다. 입력은 음수로 끝난다.",
            &["3.5\n20.0\n-1.0"],
            r#"tests until "-1.0": X | 0.0 <= X <= 50.0; …"#,
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn what_is_done_gets_no_mark_and_what_is_added_to_a_rule_does() {
    let call = |limit: &str| super::of_function("", &format!("1 ≤ n ≤ 9\n{limit}"), "n\tresult\n3\t6");
    let tree = |limit: &str| {
        super::brief(&super::read(&format!(
            "Constraints\n2≤N≤9\n1≤u_i,v_i≤N\n{limit}\nInput\nThe first line contains N. \
             Each of the next N-1 lines contains u_i, v_i.\nSample Input 1\n3\n1 2\n2 3\nSample Output 1\n1\n"
        )))
    };
    assert_all_equal([
        (call("가장 큰 수가 둘 이상인 경우, 하나만 지웁니다."), "function solution(n) | 1 <= n <= 9"),
        (call("n은 반드시 홀수입니다."), "function solution(n) | 1 <= n <= 9; n % 2 == 1"),
        (tree("The given graph is a tree."), "N / N-1 times: u v | 2 <= N <= 9; 1 <= u, v <= N; tree(u, v)"),
        (
            tree("The given graph is a tree obtained by folding a star."),
            "N / N-1 times: u v | 2 <= N <= 9; 1 <= u, v <= N; tree(u, v); …",
        ),
    ]);
}

#[test]
fn what_one_may_assume_is_a_promise() {
    let told = "첫째 줄에 N이 주어집니다. (1 ≤ N ≤ 9) 출발하는 칸은 비어 있을 것이라 가정해도 좋습니다.";
    assert_eq!(of_input(told, &["3"]), "N | 1 <= N <= 9; …");
}

#[test]
fn parents_that_come_after_their_children_are_marked() {
    let told = "The first line contains n (2 ≤ n ≤ 9). \
                The second line contains n-1 integers p2, ..., pn (1 ≤ pi ≤ n), where pi is the parent of i.";
    assert_all_equal([
        (of_input(told, &["4\n1 1 3"]), "n / p[n-1] | 2 <= n <= 9; 1 <= p <= n; p <= index(p)?"),
        (of_input(told, &["4\n4 1 3"]), "n / p[n-1] | 2 <= n <= 9; 1 <= p <= n; …"),
    ]);
}

#[test]
fn a_promise_is_not_lost_beside_other_words() {
    let cases: [(&str, &[&str], &str); 6] = [
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (1 ≤ a_i ≤ 99). The numbers follow in non-decreasing order, some of them can coincide.",
            &["3\n1 5 5"],
            "n / a[n] | 1 <= n <= 9; 1 <= a <= 99; sorted(a)",
        ),
        (
            "첫째 줄에 문자열 S를 부호화한 결과가 주어진다. S는 알파벳 대문자로 이루어져 있고, 길이는 50 이하이다.",
            &["QWERT"],
            "S | S matches [A-Z]{1,50}; …",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (0 ≤ a_i ≤ 99). The number of zero elements a_i does not exceed 5.",
            &["3\n1 0 5"],
            "n / a[n] | 1 <= n <= 9; 0 <= a <= 99; …",
        ),
        (
            "첫째 줄에 A가 주어진다. (1 ≤ A ≤ 99) 정답은 1000 자리를 넘지 않는다.",
            &["3"],
            "A | 1 <= A <= 99; …",
        ),
        (
            "The first line contains n and m (2 ≤ n, m ≤ 9). The next m lines contain a and b (1 ≤ a, b ≤ n). It is guaranteed that any two towns are connected by no more than one road and that there exists a path between any two towns.",
            &["3 2\n1 2\n2 3"],
            "n m / m times: a b | 2 <= n, m <= 9; 1 <= a, b <= n; simple(a, b); connected(a, b)?",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The next n lines contain t, a and b (1 ≤ t ≤ 2, 1 ≤ a, b ≤ 9). If t = 2, then a ≤ b.",
            &["3\n1 5 2\n2 2 3\n2 4 4"],
            "n / n times: t a b | 1 <= n <= 9; 1 <= t <= 2; 1 <= a, b <= 9; t != 2 or a <= b",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_remark_or_a_slip_does_not_hide_a_promise() {
    let cases: [(&str, &[&str], &str); 3] = [
        (
            "The only line contains a string s of digits (1 ≤ |s| ≤ 20). It's guaranteed that s is a valid code (it can have leading zeroes).",
            &["0123"],
            "s | s matches [0-9]{1,20}; …",
        ),
        (
            "The only line contains n (1 ≤ n ≤ 99). It's guarateed that the robot comes home.",
            &["3"],
            "n | 1 <= n <= 99; …",
        ),
        (
            "The first line contains n and m (2 ≤ n, m ≤ 9). The next m lines contain u and v (1 ≤ u, v ≤ n). Note that u and v are not required to be distinct.",
            &["3 2\n1 2\n2 3"],
            "n m / m times: u v | 2 <= n, m <= 9; 1 <= u, v <= n",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn what_the_samples_show_by_chance_is_a_guess() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "The first line contains d (1 ≤ d ≤ 99). The second line contains string c of lowercase letters.",
            &["3\nbab"],
            "d / c | 1 <= d <= 99; c matches [a-z]{d}?",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_i (1 ≤ a_i ≤ 99), sorted in increasing order.",
            &["3\n1 5 7"],
            "n / a[n] | 1 <= n <= 9; 1 <= a <= 99; sorted(a); distinct(a)?",
        ),
        (
            "첫째 줄에 문장이 주어진다. 문장은 최대 50개의 단어로 이루어져 있다.",
            &["big brown dogs"],
            "S | S matches [ a-z]{1,14}?; …",
        ),
        (
            "첫째 줄에 A와 B가 주어진다. (-99 ≤ A, B ≤ 99) 이 방정식의 근은 항상 정수이다.",
            &["2 3"],
            "A B | -99 <= A, B <= 99; …",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_rule_says_no_more_and_no_less_than_its_sentence() {
    let cases: [(&str, &[&str], &str); 2] = [
        (
            "The first line contains n and m (2 ≤ n, m ≤ 9). The next m lines contain a and b (1 ≤ a, b ≤ n). Each pair of towns is connected by at most one road.",
            &["3 2\n1 2\n2 3"],
            "n m / m times: a b | 2 <= n, m <= 9; 1 <= a, b <= n; simple(a, b)",
        ),
        ("The first line contains n and m (2 ≤ n, m, n * m ≤ 900).", &["3 2"], "n m | 2 <= n, m; n*m <= 900"),
    ];
    assert_drafts(cases);
}
