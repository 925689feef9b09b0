//! Rare faults, and programs that are too slow.

use serde_json::Value;

use crate::desk::Desk;

/// The failure that `stress` finds in `wrong.py`.
fn failure(problem: &str, reference: &str, wrong: &str, more: &[(&str, &str)]) -> Option<Value> {
    let problem = format!("{problem}reference ref.py\n");
    let files = [&[("p.problem", &*problem), ("ref.py", reference), ("wrong.py", wrong)], more].concat();
    // With `--cases`, a slow machine tries as many as a quick one.
    let line = "stress p wrong.py --seed 1 --cases 2000";
    Some(Desk::with_python_files(&files)?.json(line).objects(1).swap_remove(0))
}

#[test]
fn a_number_or_a_word_of_a_source_is_tried() {
    let numbers = "input\n  a b\nlimits\n  1 <= a, b <= 10^9\n";
    let Some(found) = failure(numbers, "print(0)", "print(int(str(48611 * 2) in input().split()))", &[])
    else {
        return;
    };
    assert!(found["input"].as_str().unwrap().contains("97222"), "{found}");
    let text = "input\n  S\nlimits\n  S matches [a-z]{1,50}\n";
    assert_eq!(failure(text, "print('quartz' in input())", "print(False)", &[]).unwrap()["case"], "p quartz");
}

#[test]
fn a_slow_name_is_kept_down_while_the_others_stay_free() {
    let problem = "input\n  N toll\nlimits\n  1 <= N <= 1000\n  1 <= toll <= 100\n";
    let reference = "n, toll = map(int, input().split())\nwhile n > 12:\n    pass\nprint(toll)";
    let wrong = "n, toll = map(int, input().split())\nprint(toll + (toll * toll % 101 == 77 and toll > 50))";
    let Some(found) = failure(problem, reference, wrong, &[]) else { return };
    assert_eq!(found["case"], "p 1 73");
}

#[test]
fn a_quick_wrong_answer_comes_before_a_hang() {
    let problem = "time 20s\ninput\n  N\nlimits\n  1 <= N <= 100\n";
    let wrong = "n = int(input())\nwhile n == 1:\n    pass\nprint(n % 30)";
    let Some(found) = failure(problem, "print(input())", wrong, &[]) else { return };
    assert_eq!([&found["verdict"], &found["case"]], ["wrong-answer", "p 30"]);
}

#[test]
fn inputs_are_grown_under_a_validator() {
    let problem = "input\n  N\n  A[N]\nlimits\n  1 <= N <= 500\n  0 <= A <= 1000\nvalidator valid.py\n";
    let steps = "input()\na = list(map(int, input().split()))\nraise SystemExit(any(abs(x - y) > 1 for x, y in zip(a, a[1:])) or len(set(a)) == 1 < len(a) - 2)";
    let Some(found) =
        failure(problem, "print(input())", "print(int(input()) % (20 + 20))", &[("valid.py", steps)])
    else {
        return;
    };
    assert_eq!(found["verdict"], "wrong-answer");
}

#[test]
fn a_time_limit_names_what_the_time_grows_with_if_it_says_anything() {
    let problem = "time 1s exact\nfunction solution(A[N])\nlimits\n  1 <= N <= 100,000\n  1 <= A <= 9\n";
    let slow = "def solution(A):\n    count = 0\n    for a in A:\n        count += sum(A) * 0 + 1\n    return count\n";
    let Some(found) = failure(problem, "def solution(A):\n    return len(A)\n", slow, &[]) else { return };
    assert_eq!(found["verdict"], "time-limit");
    // On a busy machine the times may fit no curve. Which power they fit is tested on made-up times.
    let growth = found.get("growth").unwrap();
    assert!(growth.is_null() || (growth["name"] == "N" && growth["exponent"].is_f64()), "{growth}");
}

#[test]
fn java_is_compared_with_a_wider_copy_beyond_the_references_reach() {
    let files = [
        ("p.problem", "input\n  N\nlimits\n  1 <= N <= 1,000,000\nreference ref.py\n"),
        ("ref.py", "n = int(input())\nif n > 5000:\n    raise MemoryError\nprint(n * n)"),
        (
            "Main.java",
            "public class Main { public static void main(String[] a) { int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n * n); } }",
        ),
    ];
    let Some(desk) = Desk::for_language("java").and(Desk::with_python_files(&files)) else { return };
    let found = &desk.json("stress p Main.java --seed 1 --cases 200").objects(1)[0];
    let side: u64 = found["input"].as_str().unwrap().trim().parse().unwrap();
    assert_eq!([&found["mistake"]["id"], &found["expected"]], ["overflow", &(side * side).to_string()]);
}
