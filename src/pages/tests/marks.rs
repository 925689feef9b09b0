//! A sentence that restricts the input gets a mark, and one whose rule is in the draft gets none.

use super::{assert_all_equal, of_input};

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
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
}
