//! Values that number things: places, parents, ranks and tests.

use super::{assert_all_equal, of_input};

#[test]
fn values_that_number_things_stay_within_their_count() {
    let cases: [(&str, &[&str], &str); 6] = [
        (
            "첫째 줄에 역의 수 N, 한 노선의 길이 K, 노선의 수 M이 주어진다. (1 ≤ N, K, M ≤ 50) 다음 M개의 줄에 역의 번호가 K개씩 주어진다.",
            &["9 3 2\n1 4 9\n2 4 7"],
            "N K M / M times: grid[K] | 1 <= N, K, M <= 50; 1 <= grid <= N?",
        ),
        (
            "첫째 줄에 테스트 케이스의 개수 P가 주어진다. (1 ≤ P ≤ 50) 각 테스트 케이스는 K와 M이다. K는 테스트 케이스의 번호이다. (2 ≤ M ≤ 99)",
            &["3\n1 40\n2 50\n3 7"],
            "P / P tests: K M | 1 <= P <= 50; 1 <= K <= P?; 2 <= M <= 99",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 다음 N개의 줄에 주사위의 눈이 하나씩 주어진다.",
            &["6\n1\n6\n2\n2\n5\n3"],
            "N / N times: a | 1 <= N <= 50; 1 <= a <= 6?",
        ),
        (
            "첫째 줄에 직원의 수 N이 주어진다. (2 ≤ N ≤ 50) 둘째 줄에 각 직원의 상사의 번호가 주어진다. 사장은 -1이다.",
            &["5\n-1 1 1 3 4"],
            "N / A[N] | 2 <= N <= 50; -1 <= A <= N-1?; index(A) == 1 and A == -1 or 1 <= A < index(A)?; …",
        ),
        (
            "첫째 줄에 직원의 수 N이 주어진다. (2 ≤ N ≤ 50) 둘째 줄에 2번 직원부터 사수의 번호가 주어진다.",
            &["5\n1 1 3 4"],
            "N / A[N-1] | 2 <= N <= 50; 1 <= A <= N?; A <= index(A)?",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 다음 N개의 줄에 두 시합의 등수 a, b가 주어진다. (1 ≤ a, b ≤ N)",
            &["5\n3 2\n1 4\n4 1\n2 5\n5 3"],
            "N / N times: a b | 1 <= N <= 50; 1 <= a, b <= N; distinct(a)?; distinct(b)?",
        ),
    ];
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
}
