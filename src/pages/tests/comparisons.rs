//! What the output section says of how to judge. A miss here fails a right solution.

use super::{assert_all_equal, draft, in_brief, read};

/// The draft's `compare` line, and whether it asks for a checker.
fn judging(told: &str, output: &str) -> String {
    let draft = draft(&read(&format!(
        "Input\nThe only line has n (1 ≤ n ≤ 9).\nOutput\n{told}\nSample Input 1\n3\nSample Output 1\n{output}\n"
    )));
    let modes = draft.text.lines().filter_map(|line| line.strip_prefix("compare "));
    modes.chain(draft.may_need_checker.then_some("checker")).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_list_that_only_meets_conditions_needs_a_checker() {
    let cases = [
        ("Print k (0 ≤ k ≤ 3n), the number of jumps. In the next k lines print the jumps.", "checker"),
        ("Print the moves. You do not have to minimize their number.", "checker"),
        ("If there is no solution, print -1. Otherwise print n integers, the heights.", "checker"),
        ("Print n integers. They should be distinct.", "checker"),
        ("Print n integers h (1 ≤ h ≤ n), the lexicographically smallest row.", ""),
        ("Print k (0 ≤ k ≤ n). In the next line print k integers in increasing order.", ""),
        ("Print n lines. The i-th line (1 ≤ i ≤ n) has the price of day i.", ""),
        ("Print a single integer k (1 ≤ k ≤ n), the winner.", ""),
    ];
    assert_all_equal(cases.map(|(told, expected)| (judging(told, "2\n1 3"), expected)));
}

#[test]
fn a_real_number_is_exact_unless_the_page_allows_an_error() {
    let cases = [
        ("Print the area with at least 6 digits after the point.", "float 2e-6"),
        ("Print the area. Its inaccuracy may be 10 - 4.", "float 1e-4"),
        ("Print the area, with an error of at most 1e - 9.", "float 1e-9"),
        ("Print the area, accurate to 5 × 10^-4.", "float 5e-4"),
        // The copy has lost the exponent.
        ("넓이를 출력한다. 오차는 10까지 허용한다.", "float 1e-6"),
        ("Print the area with at least 1 decimal place.", ""),
        ("Print the area to a precision of 2 digits after the point.", ""),
        ("넓이를 출력한다. 오차가 생길 일은 없다.", ""),
    ];
    assert_all_equal(cases.map(|(told, expected)| (judging(told, "7.25"), expected)));
}

#[test]
fn the_page_says_what_does_not_count_in_an_answer() {
    let cases = [
        ("You may print each letter in any case.", "any-case"),
        ("Print the divisors in any order.", "any-order"),
        ("Print the divisors in any order that has the odd ones first.", "checker"),
        ("Print the divisors in increasing order.", ""),
        ("A point within a number is never written as in 00.01.", ""),
    ];
    assert_all_equal(cases.map(|(told, expected)| (judging(told, "1 3"), expected)));
}

#[test]
fn either_case_may_be_allowed_in_several_ways() {
    let told = [
        "Print YES or NO in whatever case you like.",
        "Print YES or NO. The case of the letters does not matter.",
    ];
    assert_all_equal(told.map(|told| (judging(told, "YES"), "any-case")));
}

#[test]
fn a_rule_about_the_answer_is_tried_on_the_samples() {
    let rules = |most: &str| {
        let told = format!("첫째 줄에 경로의 수를 출력한다. 이 값은 {most}보다 작거나 같다.");
        let page = format!(
            "입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n출력\n{told}\n예제 입력 1\n3\n예제 출력 1\n6\n"
        );
        in_brief(&read(&page)).1
    };
    assert_all_equal([
        (rules("2^31-1"), "1 <= N <= 9; answer <= 2^31-1"),
        // The copy has lost the exponent.
        (rules("2-1"), "1 <= N <= 9; …"),
    ]);
}

#[test]
fn a_word_in_mixed_case_allows_any() {
    assert_all_equal([(judging("Print YES or NO (so yEs is fine too).", "YES"), "any-case")]);
}

#[test]
fn a_tolerance_may_stand_in_the_story_and_below_a_note() {
    let story = "Find the area.\nNote:\nPi is no whole number.\nAnswers with an error of 10^-5 are accepted.";
    let pages = [
        format!("{story}\nExample 1:\nInput: n = 3\nOutput: 28.27433\nConstraints:\n1 <= n <= 9\n"),
        format!(
            "Problem\n{story}\nInput\nThe only line has n (1 ≤ n ≤ 9).\nSample Input 1\n3\nSample Output 1\n28.27433\n"
        ),
    ];
    for page in pages {
        assert!(draft(&read(&page)).text.contains("compare float 1e-5\n"), "{page}");
    }
}
