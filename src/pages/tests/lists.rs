//! Values that a statement names only in words, and texts that have a build.

use super::{Page, assert_all_equal, in_brief, page_with, read};

fn brief(page: &Page) -> String {
    let (layout, rules) = in_brief(page);
    format!("{layout} | {rules}")
}

fn of_input(told: &str, samples: &[&str]) -> String {
    brief(&page_with(told, samples))
}

fn of_function(story: &str, limits: &str, table: &str) -> String {
    brief(&read(&format!("문제 설명\n{story}\n제한사항\n{limits}\n입출력 예\n{table}\n")))
}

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
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
}

#[test]
fn a_text_keeps_the_build_of_its_samples() {
    let cases: [(&str, &[&str], &str); 5] = [
        (
            "첫째 줄에 식이 주어진다. 식의 길이는 60 이하이다. 식에 있는 수는 0 이상 500 이하이다.",
            &["12+7-30", "4*400"],
            r"S | S matches (0|[1-9][0-9]?|[1-4][0-9]{2}|500)([*+\-](0|[1-9][0-9]?|[1-4][0-9]{2}|500))+?; 1 <= len(S) <= 60",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 8) 둘째 줄에 수열이 주어진다. 각 수는 절댓값이 9 이하이다.",
            &["4\n3,-1,0,7"],
            "N / S | 1 <= N <= 8; S matches (0|-?[1-9])(,(0|-?[1-9])){N-1}?",
        ),
        ("첫째 줄에 좌석이 주어진다.", &["KTX-0412", "SRT-9001"], "S | S matches [A-Z]{3}-[0-9]{4}?"),
        // The statement allows letters, which no sample has.
        (
            "첫째 줄에 알파벳 소문자와 숫자, '+'로 이루어진 길이 9 이하의 문자열이 주어진다.",
            &["1+2+3"],
            "S | S matches [+0-9a-z]{1,9}",
        ),
        ("첫째 줄에 이름이 주어진다.", &["red_hat", "old_map"], "S | S matches [_a-z]{1,7}?"),
    ];
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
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
            "m d | 1 <= m <= 12?; 1 <= d <= 31?; d <= 30 + (m + m/8) % 2?; m != 2 or d <= 28?; …",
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
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
}

#[test]
fn quoted_forms_give_a_function_its_fields() {
    let limits = "1 ≤ steps의 길이 ≤ 50\nsteps의 원소는 아래 형태 중 하나입니다.\n\"PUT x name\"\n\"PUT name\"\n\"SHOW x\"\n\
                  1 ≤ x ≤ 30\nname은 알파벳 소문자로 이루어진 길이 5 이하의 문자열입니다.\nsteps는 1개 이상의 \"SHOW x\"를 포함합니다.";
    assert_eq!(
        of_function("", limits, "steps\tresult\n[\"PUT 3 ab\", \"PUT cd\", \"SHOW 2\"]\t1"),
        r#"function solution(steps[N](f"PUT {x} {name}" | f"PUT {name}" | f"SHOW {x}")) | 1 <= N <= 50; 1 <= x <= 30; name matches [a-z]{1,5}; count("SHOW") >= 1; …"#
    );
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
fn lines_of_one_frame_are_all_output() {
    let page = read("예제 입력 1\n2\n예제 출력 1\nWays for 1: none\nWays for 2: 1 1\n출처\n대회");
    assert_eq!(page.samples[0].output.as_deref(), Some("Ways for 1: none\nWays for 2: 1 1\n"));
}

#[test]
fn sentences_that_may_all_be_output_are_not_cut() {
    let page = read("예제 입력 1\n7\n9\n예제 출력 1\nGood day\nHow are you now?\n출처\n대회");
    assert!(page.samples[0].flaw.is_some());
}

#[test]
fn a_table_or_a_list_of_the_story_gives_a_set() {
    let draft = |story: &str| {
        brief(&read(&format!(
            "문제\n{story}\n입력\n첫째 줄에 동물이 주어진다.\n예제 입력 1\nant\n예제 출력 1\n6"
        )))
    };
    assert_all_equal([
        (draft("동물\t다리\nant\t6\ncat\t4\nhen\t2"), r#"S | S in {"ant", "cat", "hen"}?"#),
        (
            draft("동물은 이것뿐이다.\nant, bee, cat, dog, hen"),
            r#"S | S in {"ant", "bee", "cat", "dog", "hen"}?"#,
        ),
        (draft("예를 들어 ant, bee, cat, dog, hen이 있다."), "S | S matches [ant]{1,3}?"),
    ]);
}

#[test]
fn characters_spaces_and_lengths_follow_the_words() {
    let cases: [(&str, &[&str], &str); 8] = [
        (
            "첫째 줄에 영어 소문자들과 대문자 'A', 'K'로 이루어진 9문자 이하의 이름이 주어진다.",
            &["kAt"],
            "S | S matches [AKa-z]{1,9}",
        ),
        (
            "첫째 줄에 영어 이름 A가 주어진다. 둘째 줄에 영어 이름 B가 주어진다. \
             A와 B는 알파벳 대문자로만 이루어진 길이 9 이하의 문자열이며, 둘의 길이는 같다.",
            &["AB\nCD"],
            "A / B | A matches [A-Z]{1,9}; B matches [A-Z]{1,9}; len(A) == len(B)",
        ),
        (
            "첫째 줄에 알파벳 소문자와 공백으로 이루어진 길이 30 이하의 문자열이 주어진다. \
             공백이 연속해서 나오는 경우는 없다. 문자열은 공백으로 시작하거나 끝날 수 있다.",
            &["a red hen"],
            "S | S matches [ ]?[a-z]+( [a-z]+)*[ ]?; 1 <= len(S) <= 30",
        ),
        (
            "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 그림이 주어진다. \
             각 줄은 3M개의 문자로 이루어져 있으며, 각 문자는 . 또는 #이다.",
            &["4 2\n..#..#\n######\n#.#...\n......"],
            "N M / N times: row | 1 <= N, M <= 9; row matches [#.]{3*M}",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 나무의 번호가 1 또는 2로 주어진다.",
            &["3\n2\n1\n1"],
            "N / N times: a | 1 <= N <= 9; a in {1, 2}",
        ),
        ("첫째 줄에 N이 주어진다. N은 4, 16, 128 중 하나이다.", &["4"], "N | N in {4, 16, 128}"),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 생일이 mm/dd 형식으로 주어진다.",
            &["5\n07/04\n12/25\n01/01\n07/09\n03/13"],
            r#"N / N times: f"{mm:02}/{dd:02}" | 1 <= N <= 9; 1 <= mm <= 12?; 1 <= dd <= 28?"#,
        ),
        (
            "각 줄에 n과 k가 주어진다. (0 ≤ n, k ≤ 99)",
            &["3 10\n10 24\n12 36\n10 42\n7 7"],
            "until end: n k | 0 <= n, k <= 99",
        ),
    ];
    assert_all_equal(cases.map(|(told, samples, draft)| (of_input(told, samples), draft)));
}
