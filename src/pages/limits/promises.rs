//! Turns a promise that an answer exists into the rule that drops the cases without one.

use super::context::Context;
use crate::pages::rule::Rule;
use crate::pages::statement::Clause;
use crate::pages::text::first_group;

/// Only the reference can tell whether there is an answer, so the mark says what it must then do.
pub fn of_an_answer(context: Context, clause: &Clause) -> Option<Rule> {
    // The statement may name the answer that never comes, which any reference gives by itself.
    let named = regex!(
        "답이 (-?[0-9]+)인[)]? 경우[는가] (?:없|주어지지|입력으로 주어지지)",
        "배열의 길이가 1 이상이 되도록()",
    );
    if let Some(answer) = named.captures(&clause.text).as_ref().and_then(first_group) {
        return Some(Rule::sure(format!("answer != \"{}\"", if answer.is_empty() { "[]" } else { answer })));
    }
    let marker = context.statement.unused_answer.as_ref()?;
    let promise = regex!(
        "(답|경로|방법|[^가-힣]해)[이가은는] (항상 |반드시 |적어도 하나 |하나 이상 )*(존재[한합]|(존재하|있)는 [가-힣]+만)",
        "(수 있는|가능한|존재하는) ([가-힣]+만|형태로) (입력으로 )?주어|(가능|존재)하도록 주어|항상 ([가-힣 ]{0,16}(가능하다|수 있다)|.*만들 수 있는 [값수])",
        "(수 없는|못하는|불가능한|존재하지 않는(\\(.*\\))?) (경우|입력|테스트 케이스)[은는] (없|주어지지|입력으로 주어지지)",
        "(?i:(answer|solution|way|path|such [a-z ]*|partitioning)s? (always )?exists?)",
        "(?i:there (is|exists?|will be|always exists) (always )?(at least one|an?|some) [a-z ]*(answer|solution|way|path|sequence|arrangement|assignment|ranking))",
        "(?i:it is (always )?possible to|(you|one|we) (can always|always can) [a-z]+|that,? [a-z ,]*(you|one) can (reach|obtain|get)|makes it possible|always has a valid answer)",
    );
    // A promise about each query, or that there is only one answer, is another matter.
    let is_more = regex!(
        "quer|operation is|if there|not guaranteed|unique|exactly|[Oo]nly one|can be (shown|prove)|유일|하나만|쿼리|임의의|증명"
    );
    (clause.is_promised() && promise.is_match(&clause.text) && !is_more.is_match(&clause.text)).then(|| {
        let sentence = &context.statement.sentences[clause.sentence];
        let doubt =
            tr!("the reference must answer {marker} where this is not so: \"{sentence}\"", marker, sentence);
        Rule::guess(format!("answer != \"{marker}\""), doubt)
    })
}
