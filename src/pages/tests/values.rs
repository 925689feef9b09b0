//! Numbers that are more than a range, and texts that are more than an alphabet.

use super::{assert_all_equal, assert_drafts, in_brief, of_input, page_with, read};

/// The rules of a LeetCode page with one example.
fn rules_of_a_call(call: &str, limits: &str) -> String {
    let page = format!("1. Try\nSolve it.\nExample 1:\nInput: {call}\nOutput: 1\nConstraints:\n{limits}\n");
    in_brief(&read(&page)).1
}

#[test]
fn a_number_may_be_a_text_or_a_decimal() {
    let cases = [
        ("첫째 줄에 A가 주어진다. (0 < A < 10^500)", "12", "A matches [1-9][0-9]{0,499}"),
        ("The first line contains n (0 ≤ n < 10100).", "12", "n matches 0|[1-9][0-9]{0,99}"),
        ("첫째 줄에 이진수 B가 주어진다. B는 최대 300자리이다.", "101", "B matches 1[01]{0,299}"),
        ("첫째 줄에 8진수가 주어진다. 수의 길이는 50을 넘지 않는다.", "314", "X matches [1-7][0-7]{0,49}"),
        ("The first line contains x (0 ≤ x ≤ 50).", "2.25", "0.00 <= x <= 50.00"),
    ];
    assert_all_equal(cases.map(|(told, sample, rule)| (in_brief(&page_with(told, &[sample])).1, rule)));
}

#[test]
fn a_range_may_have_gaps() {
    let cases = [
        ("a[i] == -1 or 1 <= a[i] <= 50", "[4,-1]", "-1 <= a <= 50; a == -1 or 1 <= a"),
        ("1 <= |a[i]| <= 50", "[4,-1]", "-50 <= a <= 50; a != 0"),
        ("1 <= a[i] <= 20\na[i] is a power of two.", "[4,1]", "1 <= a <= 20; a in {1, 2, 4, 8, 16}?"),
        ("2 <= a[i] <= 50\na[i] is an even integer.", "[4,6]", "2 <= a <= 50; a % 2 == 0"),
        (
            "a[0] == -1\n0 <= a[i] <= 8 for all i >= 1\nEach a[i] is the parent in a tree.",
            "[-1,0,0]",
            "-1 <= a <= 8; index(a) == 1 or 0 <= a; a[1] == -1; a < index(a)-1?",
        ),
    ];
    let rules =
        |limits, array| rules_of_a_call(&format!("a = {array}"), &format!("1 <= a.length <= 9\n{limits}"));
    assert_all_equal(
        cases.map(|(limits, array, rule)| (rules(limits, array).replacen("1 <= N <= 9; ", "", 1), rule)),
    );
}

#[test]
fn spaces_stand_only_between_words_if_the_page_says_so() {
    let rules = |more| {
        let limits = format!("1 <= s.length <= 40\ns consists of lowercase letters and spaces.\n{more}");
        rules_of_a_call("s = \"ab c\"", &limits)
    };
    assert_eq!(rules(""), "s matches [ a-z]{1,40}");
    assert_eq!(
        rules("Words are separated by a single space."),
        "s matches [a-z]+( [a-z]+)*; 1 <= len(s) <= 40"
    );
    assert_eq!(
        rules("s has no leading or trailing spaces."),
        "s matches [a-z]+( +[a-z]+)*; 1 <= len(s) <= 40"
    );
}

#[test]
fn a_limit_with_a_word_that_was_not_read_is_marked() {
    let rules = |said| rules_of_a_call("s = \"ab\"", &format!("1 <= s.length <= 9\n{said}"));
    assert_eq!(rules("s consists only of lowercase English letters."), "s matches [a-z]{1,9}");
    assert_eq!(rules("s is a lucky string of lowercase English letters."), "s matches [a-z]{1,9}; …");
}

#[test]
fn a_value_with_no_range_takes_one_that_is_said_of_all() {
    let told = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 셋째 줄에 v가 주어진다. \
                입력으로 주어지는 정수와 v는 -70 이상 70 이하이다.";
    assert_eq!(in_brief(&page_with(told, &["2\n4 5\n6"])).1, "1 <= N <= 9; -70 <= A <= 70?; -70 <= v <= 70");
}

#[test]
fn a_range_under_a_condition_holds_only_there() {
    let mut page = page_with(
        "The next line contains N. Each of the next N lines contains t_i, x_i.",
        &["3\n1 2\n2 0\n1 3"],
    );
    page.limits = "1 ≤ N ≤ 9\n1 ≤ t_i ≤ 2\nIf t_i = 1, then 1 ≤ x_i ≤ N.\nIf t_i = 2, then x_i = 0.".into();
    assert!(
        in_brief(&page).1.ends_with("0 <= x <= N?; t != 1 or 1 <= x <= N; t != 2 or x == 0"),
        "{:?}",
        in_brief(&page)
    );
}

#[test]
fn a_text_of_digits_has_no_leading_zero_if_the_page_says_so() {
    let rules = |more| {
        let limits = "1 <= a.length <= 9\n1 <= a[i].length <= 30\na[i] consists of digits.";
        rules_of_a_call("a = [\"40\",\"7\"]", &format!("{limits}\n{more}")).replacen("1 <= N <= 9; ", "", 1)
    };
    assert_all_equal([
        (rules(""), "a matches [0-9]{1,30}"),
        (rules("a[i] has no leading zeros."), "a matches [1-9][0-9]{0,29}"),
        (rules("a[i] has no leading zeros except for zero itself."), "a matches 0|[1-9][0-9]{0,29}"),
    ]);
}

#[test]
fn times_are_compared_whole_and_the_parts_of_a_date_keep_their_own_ranges() {
    let times = rules_of_a_call("from = \"02:30\", to = \"04:05\"", "from <= to");
    assert!(times.ends_with("h*60+m <= h2*60+m2"), "{times}");
    assert_eq!(
        rules_of_a_call("day = \"2019-06-20\"", ""),
        "2,000 <= y <= 2,030?; 1 <= m <= 12?; 1 <= d <= 28?"
    );
}

#[test]
fn a_word_that_describes_a_given_value_gets_a_mark() {
    let rules = |story: &str| {
        let limits = "1 <= s.length <= 9\ns consists of lowercase letters.";
        in_brief(&read(&format!(
            "1. Try\n{story}\nExample 1:\nInput: s = \"aba\"\nOutput: 1\nConstraints:\n{limits}\n"
        )))
        .1
    };
    assert_eq!(rules("You are given a 0-indexed string s."), "s matches [a-z]{1,9}");
    assert_eq!(rules("You are given a beautiful string s."), "s matches [a-z]{1,9}; …");
}

#[test]
fn sums_squares_and_counts_of_digits_are_read_as_they_were_meant() {
    let list =
        "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers a_i (0 ≤ a_i ≤ 9).";
    let last_rule =
        |told: &str, sample| in_brief(&page_with(told, &[sample])).1.rsplit("; ").next().unwrap().to_owned();
    assert_all_equal([
        (last_rule(&format!("{list} That is, ∑a_i ≥ n."), "2\n3 4"), "n <= sum(a)"),
        (last_rule(&format!("{list} There is an i such that a_i ≥ 1."), "2\n0 4"), "1 <= sum(a)"),
        (last_rule(&format!("{list} No two adjacent elements are equal."), "3\n4 0 4"), "prev(a) != a"),
        (last_rule("첫째 줄에 K와 a가 주어진다. (1 ≤ K ≤ 9, 0 ≤ a < (2×K+1)2)", "1 2"), "0 <= a < (2*K+1)^2"),
        (last_rule("첫째 줄에 세 자리 자연수 N이 주어진다.", "472"), "100 <= N <= 999"),
    ]);
}

#[test]
fn an_article_or_the_end_of_a_word_is_no_name() {
    let told = "In the first line there is a positive integer number n (1 ≤ n ≤ 9), the size of a. \
                The second line contains n positive integer numbers ai (1 ≤ ai ≤ 50).";
    assert_eq!(
        in_brief(&page_with(told, &["2\n7 30"])),
        ("n / a[n]".into(), "1 <= n <= 9; 1 <= a <= 50".into())
    );
}

#[test]
fn all_words_of_one_length_are_those_of_every_parameter() {
    let limits = "각 단어의 길이는 2 이상 9 이하이며 모든 단어의 길이는 같습니다.";
    let page =
        read(&format!("제한사항\n{limits}\n입출력 예\nfirst\twords\tresult\n\"ab\"\t[\"cd\", \"ef\"]\t1\n"));
    let rules = in_brief(&page).1;
    assert!(rules.contains("len(first) == len(words[1])?; len(words) == len(words[1])?"), "{rules}");
}

#[test]
fn what_a_few_numbers_cannot_be_is_a_rule() {
    let cases: [(&str, &[&str], &str); 8] = [
        (
            "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 99) A와 B는 서로소이다.",
            &["8 15"],
            "A B | 1 <= A, B <= 99; gcd(A, B) == 1",
        ),
        (
            "첫째 줄에 연도 Y가 주어진다. (1 ≤ Y ≤ 999) Y는 100의 배수가 아니다.",
            &["250"],
            "Y | 1 <= Y <= 999; Y % 100 != 0",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 둘째 줄에 N개의 수 A가 주어진다. (-9 ≤ A ≤ 9) 카드에 0은 적혀 있지 않다.",
            &["3\n4 -1 7"],
            "N / A[N] | 1 <= N <= 9; -9 <= A <= 9; A != 0?",
        ),
        (
            "첫째 줄에 N과 Q가 주어진다. (2 ≤ N, Q ≤ 9) 다음 Q개의 줄에 서로 다른 두 도시의 번호가 주어진다.",
            &["4 2\n1 3\n4 3"],
            "N Q / Q times: a b | 2 <= N, Q <= 9; 1 <= a, b <= N?; a != b",
        ),
        (
            "첫째 줄에 N과 Q가 주어진다. (2 ≤ N, Q ≤ 9) 다음 Q개의 줄에 x, y가 주어진다. (1 ≤ x, y ≤ N) 서로 다른 두 줄의 값이 모두 같은 입력은 주어지지 않는다.",
            &["4 2\n1 3\n4 3"],
            "N Q / Q times: x y | 2 <= N, Q <= 9; 1 <= x, y <= N; distinct(x, y)",
        ),
        (
            "첫째 줄에 A와 B가 주어진다. A와 B는 최대 6자리 자연수이다.",
            &["8 15"],
            "A B | 1 <= A, B <= 999,999",
        ),
        (
            "첫째 줄에 통 A의 용량 a(1 ≤ a ≤ 50), 통 A에 남길 양 c(0 ≤ c ≤ a)가 주어진다.",
            &["8 3"],
            "a c | 1 <= a <= 50; 0 <= c <= a",
        ),
        (
            "The first line contains t (1 ≤ t ≤ 9), the number of test cases. Each test case contains n and q (1 ≤ n, q ≤ 50). \
             The sum of n and q over all test cases does not exceed 90 and 60, respectively.",
            &["2\n7 8\n9 4"],
            "t / t tests: n q | 1 <= t <= 9; 1 <= n, q <= 50; total(n) <= 90; total(q) <= 60",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_range_on_digits_is_no_length() {
    let told = "The only line contains two integers hh and mm (00 ≤ hh ≤ 23, 00 ≤ mm ≤ 59).";
    assert_all_equal([(
        of_input(told, &["01 07", "11 23"]),
        r#"f"{hh:02}" f"{mm:02}" | 0 <= hh <= 23; 0 <= mm <= 59"#,
    )]);
}

#[test]
fn a_bound_is_read_whole_and_not_rounded() {
    let cases: [(&str, &[&str], &str); 8] = [
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n non-negative integers, not exceeding 500.",
            &["3\n5 1 7"],
            "n / A[n] | 1 <= n <= 9; 0 <= A <= 500",
        ),
        ("The only line contains n (1 ≤ n ≤ 262~144).", &["8"], "n | 1 <= n <= 262,144"),
        (
            "The only line contains n and m (2 ≤ n ≤ 90, 1 ≤ m ≤ 40, n ≥ 2m).",
            &["8 3"],
            "n m | 2 <= n <= 90; 1 <= m <= 40; 2^m <= n?",
        ),
        (
            "The only line contains n and m (1 ≤ n ≤ 90, n/2 ≤ m ≤ n).",
            &["7 4"],
            "n m | 1 <= n <= 90; (n+1)/2 <= m <= n",
        ),
        (
            "The only line contains a and b (1 ≤ a ≤ b ≤ 10^30).",
            &["7 40"],
            "a b | a matches [1-9][0-9]{0,29}|10{30}; b matches [1-9][0-9]{0,29}|10{30}; len(a) < len(b) or len(a) == len(b) and a <= b",
        ),
        (
            "The first line contains n and k (1 ≤ k ≤ n ≤ 20). The second line contains x (1 ≤ x ≤ 2n - 1).",
            &["7 3\n97"],
            "n k / x | 1 <= x <= 2^n-1?; 1 <= k <= n <= 20",
        ),
        (
            "첫째 줄에 가격 P가 주어진다. (10 ≤ P ≤ 9,000) P는 10원 단위로 주어진다.",
            &["150"],
            "P | 10 <= P <= 9,000; P % 10 == 0",
        ),
        (
            "첫째 줄에 글의 길이 |S|와 낱말의 길이 |P|가 주어진다. (1 ≤ |P| ≤ |S| ≤ 99)",
            &["9 8"],
            "S P | 1 <= P <= S <= 99",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn letters_under_one_name_may_be_tags_and_no_places() {
    let cases: [(&str, &[&str], &str); 1] = [(
        "The only line contains h, x_a, x_b (1 ≤ h ≤ 50, 1 ≤ x_a, x_b ≤ h).",
        &["9 2 5"],
        "h xa xb | 1 <= h <= 50; 1 <= xa, xb <= h",
    )];
    assert_drafts(cases);
}

#[test]
fn february_has_a_29th_day_in_a_leap_year() {
    let cases: [(&str, &[&str], &str); 1] = [(
        "첫째 줄에 날짜가 y m d로 주어진다. (1900 ≤ y ≤ 2100)",
        &["2008 12 27"],
        "y m d | 1,900 <= y <= 2,100; 1 <= m <= 12?; 1 <= d <= 31?; d <= 30 + (m + m/8) % 2?; m != 2 or d <= 28 or d == 29 and y % 4 == 0 and (y % 100 != 0 or y % 400 == 0)?",
    )];
    assert_drafts(cases);
}

#[test]
fn a_formula_is_read_in_its_rarer_forms() {
    let cases: [(&str, &[&str], &str); 7] = [
        (
            "The first line contains t (1 ≤ t ≤ 10500) — the number of test cases. Each test case contains n (1 ≤ n ≤ 9).",
            &["2\n3\n4"],
            "t / t tests: n | 1 <= t <= 10,500?; 1 <= n <= 9",
        ),
        (
            "The first line contains N (1 ≤ N ≤ 9). The second line contains N integers A_1, ..., A_N.\n- 2000 ≤ A_i ≤ 2000",
            &["3\n5 -1 7"],
            "N / A[N] | 1 <= N <= 9; -2,000 <= A <= 2,000",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 9). The second line contains n integers t_1, ..., t_n (1 ≤ t_i ≤ 99). They are ordered, that is, t_i < t[i+1].",
            &["3\n1 5 7"],
            "n / t[n] | 1 <= n <= 9; 1 <= t <= 99; sorted(t); distinct(t)",
        ),
        (
            "The first line contains n (2 ≤ n ≤ 9). The second line contains n - 1 integers p_0, p_1, ..., p_k (0 ≤ p_i ≤ i).",
            &["4\n0 1 1"],
            "n / p[n-1] | 2 <= n <= 9; 0 <= p <= index(p)-1",
        ),
        (
            "The only line contains n and m (1 ≤ n, m ≤ 99). It is guaranteed that m is a divisor of n.",
            &["6 3"],
            "n m | 1 <= n, m <= 99; n % m == 0",
        ),
        (
            "The first line contains t (1 ≤ t ≤ 9) — the number of test cases. Each test case contains n and m (1 ≤ n, m ≤ 50). It is guaranteed that ∑ n * m ≤ 2500.",
            &["2\n3 4\n5 6"],
            "t / t tests: n m | 1 <= t <= 9; 1 <= n, m <= 50; total(n*m) <= 2,500",
        ),
        (
            "The only line contains a string s of lowercase letters (1 ≤ |s| ≤ 99). It is guaranteed that the result is not empty.",
            &["abc"],
            r#"s | s matches [a-z]{1,99}; answer != """#,
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn a_long_number_has_no_fewer_digits_than_its_range_allows() {
    let cases: [(&str, &[&str], &str); 2] = [
        (
            "The only line contains an integer x (10 ≤ x < 10^200).",
            &["57"],
            "x | x matches [1-9][0-9]{1,199}",
        ),
        (
            "The first line contains n (1 ≤ n ≤ 30). The second line contains an integer s of n digits, with no leading zeros.",
            &["4\n1227", "1\n0", "6\n177013"],
            "n / s | 1 <= n <= 30; s matches 0|[1-9][0-9]{n-1}; len(s) == n",
        ),
    ];
    super::assert_drafts(cases);
}
