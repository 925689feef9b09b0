//! Values that a statement names only in words, and the rarer wordings of bounds and layouts.

use super::{assert_all_equal, assert_drafts, in_brief, of_function, of_input, page_with};

#[test]
fn a_list_in_words_tells_which_value_is_which() {
    let cases: [(&str, &[&str], &str); 6] = [
        (
            "첫째 줄에 배의 개수와 사과 개수가 주어진다. 배의 개수는 1 이상 9 이하이고, 사과 개수는 0 이상 70 이하이다.",
            &["3 5"],
            "X Y | 1 <= X <= 9; 0 <= Y <= 70",
        ),
        (
            "첫째 줄에 가게의 번호, 손님의 번호, 그리고 가격 P가 주어진다. (1 ≤ P ≤ 500) 두 번호는 1 이상 20 이하이다.",
            &["3 5 7"],
            "X Y P | 1 <= X, Y <= 20; 1 <= P <= 500",
        ),
        (
            "첫째 줄에 이름, 수학, 과학 점수가 주어진다. 점수는 0 이상 50 이하이다. 이름은 알파벳 소문자 8글자 이하이다.",
            &["kim 40 7"],
            "S X Y | S matches [a-z]{1,8}; 0 <= X, Y <= 50?",
        ),
        (
            "첫째 줄에 형의 나이와 동생의 나이가 주어진다. 형의 나이와 동생의 나이는 1 이상 30 이하이고, 서로 다르다.",
            &["9 7"],
            "X Y | 1 <= X, Y <= 30; X != Y",
        ),
        (
            "첫째 줄에 상자의 수 N이 주어진다. 이 값은 40보다 작거나 같은 자연수이다. \
             둘째 줄부터 N개의 줄에 무게가 주어진다. 이 값은 900보다 작거나 같은 자연수이다.",
            &["2\n30\n7"],
            "N / N times: a | 1 <= N <= 40; 1 <= a <= 900",
        ),
        (
            "첫째 줄에 자를 위치와 단어가 주어진다. 단어는 알파벳 소문자 30글자 이하이다. 위치는 1 이상 단어의 길이 이하이다.",
            &["3 kite"],
            "X S | 1 <= X <= len(S)?; S matches [a-z]{1,30}",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn the_statement_may_give_the_line_that_ends_the_input() {
    let told = "Each line contains a word of at most 9 lowercase letters. The last line is no more.";
    assert_eq!(of_input(told, &["ab\ncde\nno more"]), "tests until \"no more\": S | S matches [a-z]{1,9}");
}

#[test]
fn a_line_of_a_test_is_no_count_of_tests() {
    let told = "입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스의 첫째 줄에 폭 w가 주어진다. (1 ≤ w ≤ 20) \
                다음 줄에 n이 주어진다. (1 ≤ n ≤ 50) 다음 n개의 줄에 길이 L이 주어진다. (1 ≤ L ≤ 900)";
    assert!(!in_brief(&page_with(told, &["1\n3\n70\n80\n90"])).0.contains("w tests"));
}

#[test]
fn sums_dates_and_places_are_read() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 둘째 줄에 합이 N인 3개의 정수가 주어진다.",
            &["7\n0 2 5"],
            "N / X Y Z | 2 <= N <= 9; 0 <= X, Y, Z?; X+Y+Z == N?",
        ),
        (
            "첫째 줄에 m과 d가 주어진다. 오늘은 m월 d일이다.",
            &["3 14"],
            "m d | 1 <= m <= 12?; 1 <= d <= 31?; d <= 30 + (m + m/8) % 2?; m != 2 or d <= 28?",
        ),
        (
            "첫째 줄에 x가 주어진다. (0 ≤ x ≤ 50) x는 소수점 셋째 자리까지 주어진다.",
            &["1.5"],
            "x | 0.000 <= x <= 50.000",
        ),
        (
            "첫째 줄에 알파벳 대문자와 소문자, 그리고 숫자로만 이루어진 단어가 주어진다. 길이는 9 이하의 홀수이다.",
            &["Kit"],
            "S | S matches [0-9A-Za-z]{1,9}; len(S) % 2 == 1?",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_way_between_two_corners_has_no_wall_at_them() {
    let story = "왼쪽 위에서 오른쪽 아래까지 벽을 피해 갑니다.";
    let limits =
        "yard는 h x w 크기의 배열이고, h와 w는 2 이상 9 이하입니다.\nyard는 0과 1로만 이루어져 있습니다.";
    assert_eq!(
        of_function(story, limits, "yard\tresult\n[[1,0,0],[1,1,1]]\t4"),
        "function solution(yard[h][w]) | 2 <= h, w <= 9; yard in {0, 1}; yard[1][1] == 1 and yard[h][w] == 1?"
    );
}

#[test]
fn an_answer_that_never_comes_is_ruled_out() {
    let draft = |promise: &str| of_function("", &format!("1 ≤ n ≤ 9\n{promise}"), "n\tresult\n3\t[2]");
    assert_all_equal([
        (draft("답이 0인 경우는 주어지지 않습니다."), r#"function solution(n) | 1 <= n <= 9; answer != "0""#),
        (draft("답이 존재하는 경우만 주어집니다."), r#"function solution(n) | 1 <= n <= 9; answer != "[]"?"#),
    ]);
}

#[test]
fn bounds_and_layouts_follow_rarer_wordings() {
    let cases: [(&str, &[&str], &str); 11] = [
        (
            "첫째 줄에 n과 k가 주어진다. (1 ≤ n ≤ 9, 1 ≤ k ≤ n!)",
            &["3 5"],
            "n k | 1 <= n <= 9; 1 <= k <= factorial(n)",
        ),
        (
            "한 줄에 하나씩 총 세 줄에 걸쳐 L, A, B가 주어진다. (2 ≤ L ≤ 40, 1 ≤ A, B ≤ 900)",
            &["20\n25\n30"],
            "L / A / B | 2 <= L <= 40; 1 <= A <= 900; 1 <= B <= 900",
        ),
        (
            "첫째 줄에 글 S가 주어진다. 글은 알파벳 소문자로 이루어져 있으며, 길이는 L이다. (1 ≤ L ≤ 70)",
            &["kite"],
            "S | S matches [a-z]{1,70}",
        ),
        (
            "첫째 줄에 알파벳 소문자로 이루어진 길이 4 이상 9 이하의 단어가 주어진다. 단어는 \"ab\"로 시작하고 \"z\"로 끝난다.",
            &["abcz"],
            r#"S | S matches ab[a-z]{2,7}?; S[len(S)] == "z""#,
        ),
        ("첫째 줄에 최대 5자리인 자연수가 주어진다.", &["719"], "X | 1 <= X <= 99,999?"),
        (
            "첫째 줄에 한글로 이루어진 길이 5 이하의 문자열이 주어진다.",
            &["사과"],
            "S | S matches [가-힣]{1,5}",
        ),
        (
            "첫째 줄에 알파벳으로 이루어진 길이 5 이하의 문자열이 주어진다.",
            &["KITE"],
            "S | S matches [A-Za-z]{1,5}?",
        ),
        ("첫째 줄에 T가 주어진다. T는 [2, 50] 범위의 정수이다.", &["7"], "T | 2 <= T <= 50"),
        (
            "The line contains a and b (-9 ≤ a, b ≤ 9). It is guaranteed that either a ≠ 0 or b ≠ 0.",
            &["1 2"],
            "a b | -9 <= a, b <= 9; a != 0 or b != 0",
        ),
        (
            "The first line contains n (2 ≤ n ≤ 9). The second line has (n - 1) characters consisting of \"L\" and \"R\".",
            &["5\nLRLR"],
            "n / S | 2 <= n <= 9; S matches [LR]{n-1}",
        ),
        (
            "The first line contains n and m (1 ≤ n, m ≤ 9). The next n lines contain x and y (-50 ≤ x, y ≤ 50). \
             The following m lines have the same format.",
            &["1 3\n0 4\n-2 1\n7 7\n3 0"],
            "n m / n times: x y / m times: a b | 1 <= n, m <= 9; -50 <= x, y <= 50; -50 <= a, b <= 50",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_flattened_power_is_told_by_its_samples_or_its_base() {
    let cases: [(&str, &[&str], &str); 2] = [
        ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 28)", &["30"], "N | 1 <= N <= 2^8"),
        (
            "첫째 줄에 N(1 ≤ N ≤ 34, N은 3k 꼴)이 주어진다.",
            &["9"],
            "N | 1 <= N <= 3^4?; N in {1, 3, 9, 27, 81}?",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_rule_is_said_of_its_own_subject() {
    let cases: [(&str, &[&str], &str); 3] = [
        (
            "The first line contains n (1 ≤ n ≤ 9). Each of the next n lines contains a_i and b_i (1 ≤ a_i, b_i ≤ 50), \
             all a_i are different.",
            &["3\n4 3\n3 1\n1 2"],
            "n / n times: a b | 1 <= n <= 9; 1 <= a, b <= 50; distinct(a)",
        ),
        (
            "첫째 줄에 K와 N이 주어진다. (1 ≤ K, N ≤ 9) 다음 줄에는 50 이하인 K개의 소수가 주어진다.",
            &["4 5\n2 3 5 7"],
            "K N / A[K] | 1 <= K, N <= 9; 1 <= A <= 50?; prime(A)?",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers s_1, …, s_n (1 ≤ s_i ≤ 70) — \
             letters of the string s.",
            &["5\n1 2 2 3 9"],
            "n / s[n] | 1 <= n <= 9; 1 <= s <= 70",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_function_counts_its_cells_from_one_where_its_story_does() {
    let limits = "yard는 n x n 크기이고, 2 ≤ n ≤ 9입니다.\nyard의 원소는 0 또는 1입니다.\n칸 (1, 1)은 항상 0으로 주어집니다.";
    assert!(of_function("", limits, "yard\tresult\n[[0,1],[1,0]]\t4").ends_with("yard[1][1] == 0"));
}

#[test]
fn formulas_points_and_ends_become_rules() {
    let cases: [(&str, &[&str], &str); 7] = [
        (
            "첫째 줄에 N이 주어진다. N = 3^k이다. (1 ≤ k ≤ 4)",
            &["27"],
            "N | 3 <= N <= 81; N in {3, 9, 27, 81}?",
        ),
        (
            "첫째 줄에 x1, y1, x2, y2가 주어진다. (0 ≤ x1, y1, x2, y2 ≤ 9) 두 점은 서로 다르다.",
            &["1 2 3 2"],
            "x1 y1 x2 y2 | 0 <= x1, y1, x2, y2 <= 9; x1 != x2 or y1 != y2?",
        ),
        (
            "The line contains s1, s2 and s3 (1 ≤ s1, s2, s3 ≤ 9). It is guaranteed that all the numbers are different.",
            &["1 2 3"],
            "s1 s2 s3 | 1 <= s1, s2, s3 <= 9; s1 != s2?; s1 != s3?; s2 != s3?",
        ),
        (
            "The line contains a string s (1 ≤ |s| ≤ 20) consisting of English letters. The first character is an uppercase letter.",
            &["Kite", "RoPe"],
            "s | s matches [A-Z][A-Za-z]{0,19}?",
        ),
        ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 10^30)", &["12"], "N | N matches [1-9][0-9]{0,29}|10{30}"),
        (
            "The first line contains n (2 ≤ n ≤ 9). The second line contains n integers a_1, ..., a_n (0 ≤ a_i ≤ 99, a_1 = 0).",
            &["3\n0 5 7"],
            "n / a[n] | 2 <= n <= 9; 0 <= a <= 99; a[1] == 0",
        ),
        (
            "The line contains a square of the chessboard, such as \"c4\".",
            &["c4", "h8"],
            "S | S matches [a-h][1-8]?",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn english_limits_in_words_become_rules() {
    let limits = |told: &str, samples: &[&str]| in_brief(&page_with(told, samples)).1;
    assert_all_equal([
        (
            limits("The line has A and B (1 ≤ A, B ≤ 16). A+B is at most 16.", &["5 4"]),
            "1 <= A, B <= 16; A+B <= 16",
        ),
        (
            limits("The line has L and x (2 ≤ L ≤ 9). x is from 0 to L - 1 inclusively.", &["5 4"]),
            "2 <= L <= 9; 0 <= x <= L-1",
        ),
        (
            limits(
                "The line has S (2 ≤ |S| ≤ 9), which consists of lowercase letters. S contains an even number of 'k'.",
                &["kick"],
            ),
            r#"S matches [a-z]{2,9}; count(S, "k") % 2 == 0"#,
        ),
        (
            limits("The line has the name of a day of the week.", &["friday", "monday"]),
            r#"S in {"friday", "monday", "saturday", "sunday", "thursday", "tuesday", "wednesday"}?"#,
        ),
    ]);
}

#[test]
fn korean_rules_about_rows_find_their_columns() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 길이 주어진다. (i+1)번째 줄에는 두 자연수 Ai, Bi가 주어진다. \
             (1 ≤ Ai ≤ 50, 1 ≤ Bi ≤ 70)",
            &["3\n10 20\n11 60\n5 5"],
            "N / N times: A B | 2 <= N <= 9; 1 <= A <= 50; 1 <= B <= 70",
        ),
        (
            "첫째 줄에 n(2 ≤ n ≤ 9)이 주어진다. 다음 두 줄에는 각각 n개의 정수 ai(0 ≤ ai ≤ 99)가 주어진다. \
             한 줄에는 같은 값이 두 번 이상 주어지지 않는다.",
            &["3\n10 20 30\n20 7 10"],
            "n / 2 times: a[n] | 2 <= n <= 9; 0 <= a <= 99; distinct_in_row(a)?",
        ),
        (
            "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 위치와 높이를 의미하는 두 정수 x, h가 주어진다. (1 ≤ x, h ≤ 99) \
             위치는 모두 다르다.",
            &["3\n10 20\n11 20\n5 5"],
            "N / N times: x h | 2 <= N <= 9; 1 <= x, h <= 99; distinct(x)",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개 줄에 알파벳 소문자로 이루어진 문자열이 주어진다. 문자열의 길이는 100을 넘지 않는다.",
            &["3\nant\nbee\nant"],
            "N / N times: S | 1 <= N <= 9; S matches [a-z]{1,100}",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_sign_or_a_denial_is_not_passed_over() {
    let cases: [(&str, &[&str], &str); 6] = [
        (
            "The only line contains a and n (1 ≤ a ≤ 99, 1 ≤ n ≤ ⌈ a/2 ⌉).",
            &["7 4"],
            "a n | 1 <= a <= 99; 1 <= n <= (a+1)/2",
        ),
        (
            "The first line contains n (2 ≤ n ≤ 9). The second line contains n integers b'_1, b'_2, …, b'_n (1 ≤ b'_i ≤ 99). \
             It is guaranteed that n is prime.",
            &["3\n5 1 7"],
            "n / b[n] | 2 <= n <= 9; 1 <= b <= 99; prime(n)",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains a string of n characters '.', 'L' or 'R'. \
             It contains at least one character not equal to '.'.",
            &["5\n.RRL."],
            "n / S | 1 <= n <= 9; S matches [.LR]{n}; …",
        ),
        (
            "The only line contains S of length 4 to 10. Each character in S is 1, 2, …, or 9.",
            &["1234567876", "35753"],
            "S | S matches [1-9]{4,10}",
        ),
        (
            "The only line contains S of at most 9 characters. It consists of letters from a to z.",
            &["abc"],
            "S | S matches [a-z]{1,9}",
        ),
        (
            "첫째 줄에 N과 K가 주어진다. (4 ≤ N, K ≤ 9) 판의 크기는 N×N이다. 다음 K개의 줄에 말의 행, 열의 번호가 주어진다.",
            &["4 5\n1 1\n1 2\n2 4\n3 3\n4 1"],
            "N K / K times: a b | 4 <= N, K <= 9; 1 <= a, b <= N?",
        ),
    ];
    super::assert_drafts(cases);
}
