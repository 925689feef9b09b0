//! What a story promises gets a rule or a mark, in words that no cue lists. The rest of it gets neither.

use super::{assert_all_equal, brief, draft, read};

/// The draft of a list of pairs, less what it has with no story.
fn added_by(story: &str) -> String {
    let page = match story.is_ascii() {
        true => format!(
            "Problem\n{story}\nInput\nThe first line contains n (2 ≤ n ≤ 9). Each of the next n lines contains a and b (1 ≤ a, b ≤ 99), a fence post or a ladder.\n\
             Sample Input 1\n4\n7 2\n5 30\n8 41\n9 6\nSample Output 1\n1\n"
        ),
        false => format!(
            "문제\n{story}\n입력\n첫째 줄에 n이 주어진다. (2 ≤ n ≤ 9) 다음 n개의 줄에 울타리의 a와 b가 주어진다. (1 ≤ a, b ≤ 99)\n\
             예제 입력 1\n4\n7 2\n5 30\n8 41\n9 6\n예제 출력 1\n1\n"
        ),
    };
    brief(&read(&page)).replace("n / n times: a b | 2 <= n <= 9; 1 <= a, b <= 99", "")
}

#[test]
fn a_promise_is_marked_whatever_its_words() {
    let stories = [
        "어떤 두 울타리도 서로 겹치거나 교차하지 않는다.",
        "세 점이 한 직선 위에 놓이는 일은 없다.",
        "The fence is a convex polygon, and no three of its posts lie on one line.",
        "It is known that the ladders never intersect each other.",
    ];
    assert_all_equal(stories.map(|story| (added_by(story), "; …")));
}

#[test]
fn a_tale_and_a_task_are_not_marked() {
    let stories = [
        "민지는 과수원에서 사과를 딴다. 바구니에 담을 수 있는 사과의 최대 개수를 구하는 프로그램을 작성하시오.",
        "로봇은 한 번에 한 칸씩 움직인다. 로봇이 집에 도착하는 가장 빠른 시간을 구해 보자.",
        "Mina likes to pick apples in her orchard. Help her find the largest number of apples that she can carry home.",
    ];
    assert_all_equal(stories.map(|story| (added_by(story), "")));
}

#[test]
fn a_plain_fact_of_a_named_value_is_a_guess() {
    assert_all_equal([
        (added_by("There are n players (n is even)."), "; n % 2 == 0?"),
        (added_by("Make the product a_1 * a_2 * … * a_n ≠ 0 and the sum a_1 + a_2 + … + a_n ≠ 0."), ""),
    ]);
    let page = "Given two sorted arrays xs and ys, return their median.\nExample 1:\nInput: xs = [1,3], ys = [2,2,9]\nOutput: 2\n\
                Constraints:\n1 <= xs.length, ys.length <= 9\n1 <= xs[i], ys[i] <= 9\n";
    assert!(brief(&read(page)).ends_with("sorted(xs)?; sorted(ys)?"), "{}", brief(&read(page)));
}

#[test]
fn a_page_in_another_language_says_that_its_words_were_not_read() {
    let story = "Bajtek ma bardzo duży ogród, w którym rosną stare jabłonie oraz młode grusze. Każdego ranka liczy owoce \
                 na wszystkich drzewach, a wieczorem zapisuje wynik w swoim grubym zeszycie. Pomóż mu policzyć sumę wszystkich owoców.";
    let has_the_mark = |story: &str| {
        let page = format!("문제\n{story}\n입력\nLiczba n (1 ≤ n ≤ 9).\n예제 입력 1\n4\n예제 출력 1\n1\n");
        draft(&read(&page)).text.contains("# guess: the page is in neither Korean nor English")
    };
    assert!(has_the_mark(story));
    assert!(!has_the_mark(
        &"Mina counts the apples in each of her baskets, and writes the sum down. ".repeat(3)
    ));
}
