//! Tells when a range is on a value that no variable holds, such as a sum or the answer.

use crate::pages::statement::{Span, Symbol};

/// A sum, a difference or the answer, which no variable holds.
pub fn is_derived(words: &str) -> bool {
    regex!(
        r"(^|[ 총])합[은이도 ]|곱[은이]|차[는가이]|자릿수|sum\(",
        "정답|결과|결괏값|답[은이]|출력|return",
        r"(?i:\bsum\b|total [^n]|total number of [^cl]|answer|output|product)",
    )
    .is_match(words)
}

pub fn is_about_the_answer(words: &str) -> bool {
    regex!(
        r"(정답|답|(방법|경우|경로)의 개?수|return (되는 )?값|결[과괏]값|출력 ?결과)[은이는가] (항상 )?$|(answers?|result|output)( to the problem| for the given input)? ((is|does|will)( guaranteed( to)?)?( be| not)?( in)? +)?$"
    )
    .is_match(words)
}

/// In `N은 경우의 수가 100 이하` and `A와 B의 차는 5 이하` the range is not of the symbols.
pub fn is_about_something_else(span: &Span) -> bool {
    let name = span.symbols.last().map_or("", |symbol| Symbol::new(symbol).written);
    let after = span.words.rsplit_once(name).map_or("", |(_, after)| after.trim_start_matches(')'));
    let mut subjects = regex!("([가-힣]+)[이가] ").captures_iter(after);
    if regex!("길이[는가] $").is_match(after) {
        return false;
    }
    is_derived(after)
        || regex!("number of [a-z]+ elements $")
            .is_match(span.words.rsplit_once(name).map_or("", |(before, _)| before))
        || regex!("^의 [가-힣 ]{0,4}개수").is_match(after)
        || subjects.any(|found| !regex!("(길이|값|크기|길|개수|원소|행|열)$").is_match(&found[1]))
}
