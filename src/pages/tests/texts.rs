//! Texts that have a build, a listed set of words, or told characters.

use super::{assert_all_equal, assert_drafts, brief, of_function, of_input, read};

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
    assert_drafts(cases);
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
        (draft("예를 들어 ant, bee, cat, dog, hen이 있다."), "S | S matches [a-z]{1,3}?"),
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
    assert_drafts(cases);
}

#[test]
fn a_text_may_be_spelt_with_the_words_of_a_list() {
    let draft = of_function(
        "쓰는 음은 do, re, mi, fa, sol 다섯이다.",
        "1 ≤ s의 길이 ≤ 20",
        "s\tresult\n\"dosolre\"\t3",
    );
    assert_eq!(draft, "function solution(s) | s matches (do|fa|mi|re|sol)+?; 1 <= len(s) <= 20");
}

#[test]
fn a_texts_characters_and_length_are_its_own() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 문자열 S가 주어진다. S는 0, 1, ?만으로 이루어진 길이 1 이상 50 이하의 문자열이다.",
            &["00?0"],
            "S | S matches [01?]{1,50}",
        ),
        (
            "The only line contains a string p of length between 1 and 50. The ASCII code of each character of p is between 33 and 126.",
            &["Hi!"],
            "p | p matches [!-~]{1,50}",
        ),
        (
            "The first line contains the number of test cases t (1 ≤ t ≤ 99). The first line of each test case contains n (1 ≤ n ≤ 9). \
             The second line contains a string s (1 ≤ |s| ≤ 7) of lowercase letters.",
            &["3\n1\nwin\n5\nnow\n2\nown"],
            "t / t tests: / n / s | 1 <= t <= 99; 1 <= n <= 9; s matches [a-z]{1,7}",
        ),
        (
            "The only line contains S.\n|S|=3\nS contains one R, one M, and one S.",
            &["RSM", "SMR"],
            "S | S matches [MRS]{3}; distinct_letters(S)?",
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn what_a_page_denies_of_a_text_is_drafted_or_marked() {
    let with = |told: &str, sample: &str| {
        of_input(
            &format!("The first line contains n (1 ≤ n ≤ 9). The second line contains {told}"),
            &[sample],
        )
    };
    assert_all_equal([
        (
            with("a string s of n characters, each one of the first 3 Latin letters.", "3\naba"),
            "n / s | 1 <= n <= 9; s matches [a-c]{n}",
        ),
        (
            with("a string s of length n, made of the first n lowercase Latin letters.", "3\naba"),
            "n / s | 1 <= n <= 9; s matches [a-z]{n}; …",
        ),
        (with("a string s of n Latin letters.", "3\naba"), "n / s | 1 <= n <= 9; s matches [A-Za-z]{n}?"),
        (
            of_input(
                "The first line contains t (1 ≤ t ≤ 9), the number of test cases. The first line of each test case contains n (1 ≤ n ≤ 9). \
                 The second line contains a string s of n characters. Each character is either 0 or 1. \
                 The sum of n over all test cases does not exceed 2 ⋅ 10^5.",
                &["2\n3\n010\n2\n11"],
            ),
            "t / t tests: / n / s | 1 <= t <= 9; 1 <= n <= 9; s matches [01]{n}; total(n) <= 2*10^5",
        ),
        (
            with("a word: \"01\" for \"left-right\", and \"10\" for \"right-left\".", "3\n01"),
            "n / S | 1 <= n <= 9; S in {\"01\", \"10\"}",
        ),
        (
            of_input(
                "첫째 줄에 S가 주어진다. S는 0, 1, ?로 이루어진 길이 9 이하의 문자열이고 ?는 이웃하지 않는다.",
                &["01?1"],
            ),
            "S | S matches [01?]{1,9}; …",
        ),
    ]);
}

#[test]
fn letters_that_the_page_never_spells_out_stand_for_their_class() {
    let cases: [(&str, &[&str], &str); 5] = [
        (
            "첫째 줄에 과일 이름 S가 주어진다. S의 길이는 20 이하이다.",
            &["banana"],
            "S | S matches [a-z]{1,20}?",
        ),
        (
            "첫째 줄에 문장 S가 주어진다. S의 길이는 50 이하이다. 단어 사이에는 공백이 하나 있다.",
            &["We quickly jumped over"],
            "S | S matches [A-Za-z]+( [A-Za-z]+)*?; 1 <= len(S) <= 50",
        ),
        (
            "The only line contains a string s of digits from '2' - '7' (1 ≤ |s| ≤ 30).",
            &["22533"],
            "s | s matches [2-7]{1,30}",
        ),
        (
            "The only line contains a string s of letters (1 ≤ |s| ≤ 30).",
            &["hello"],
            "s | s matches [A-Za-z]{1,30}?",
        ),
        (
            "The first line contains n (2 ≤ n ≤ 9). The next line contains n characters \".\" and \"#\". It is guaranteed that the first and the last characters equal \".\".",
            &["5\n.#.#."],
            r#"n / S | 2 <= n <= 9; S matches [#.]{n}; S[1] == "."; S[len(S)] == ".""#,
        ),
    ];
    assert_drafts(cases);
}

#[test]
fn each_text_of_a_line_has_its_own_characters() {
    let cases: [(&str, &[&str], &str); 4] = [
        (
            "첫째 줄에 주소와 암호가 주어진다. 주소는 알파벳 소문자와 대문자로 이루어져 있다. 암호는 알파벳 대문자로만 이루어져 있다. 길이는 모두 최대 20자이다.",
            &["Abc QWE"],
            "S S2 | S matches [A-Za-z]{1,20}; S2 matches [A-Z]{1,20}",
        ),
        (
            "The only line contains a string s of large English letters (1 ≤ |s| ≤ 20).",
            &["HELLO"],
            "s | s matches [A-Z]{1,20}",
        ),
        (
            "The only line contains a string s (2 ≤ |s| ≤ 20). s consists of lowercase English letters and digits 2 through 9.",
            &["ab23"],
            "s | s matches [2-9a-z]{2,20}",
        ),
        (
            "The first line contains a string a, and the second line a string b (2 ≤ |a|, |b| ≤ 20), of characters 0 and 1. Both strings start with 0 and end with 1;",
            &["0011\n01101"],
            "a / b | a matches 0[01]{0,18}1?; b matches 0[01]{0,18}1?",
        ),
    ];
    assert_drafts(cases);
}
