//! Cuts a sentence into its pieces, and blanks out those that promise nothing.

use std::ops::Range;

use super::phrases::blank;

/// The pieces of a sentence that each state one thing.
pub fn statements(text: &str) -> impl Iterator<Item = Range<usize>> {
    let joint = regex!("[가-힣](?:며|고|지만|으나),? |, (?:but|and) |; | and (?:that|all|each|no|we|there) ");
    // The "and" of a list has a verb on only one side.
    let verb = regex!(
        r"(?-u:\b)(is|are|has|have|will|does|do|can|may|must|contains?|consists?|exists?|be)(?-u:\b)|[≤<≠=]"
    );
    let ends = joint
        .find_iter(text)
        .filter(|joint| {
            joint.as_str() != ", and "
                || [&text[..joint.start()], &text[joint.end()..]].iter().all(|side| verb.is_match(side))
        })
        // The "no" of "and no two" is the next piece's own.
        .map(|joint| joint.end() - if joint.as_str() == " and no " { "no ".len() } else { 0 })
        .chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Blanks out the clauses that allow something, such as `같은 수가 여러 번 나올 수 있다`.
pub fn without_permissions(text: &str) -> String {
    let permission = regex!(
        "수도 ?있|보장되지 않|정해져 ?있지 않|관계 ?없이",
        "(?:있을|없을|같을|다를|않을|아닐|주어질|나올|등장할|사용할|존재할|지나갈|포함될|될|올|번 할) 수 ?있",
        r"(?i:\b(?:may|might|not necessarily|can (?:be|have|contain|coincide|equal|start|degenerate|read)|could|not guaranteed|is possible that|can (?:repeat|appear)|(?:is|are|'s) allowed|not necessary|not required|not have to|no particular order|no limit|not bounded)\b)",
    );
    let promise = regex!(
        "최대 .*로만 | assume|exists? |s guaranteed|will be a valid|(be|have|contain) (no|at most) |can be [a-z]+ed (as|from|directly|[a-z]+ly)|can be reached|(at most|no more than) one ",
        r"(?i:\b(?:no|none of the) (?:[a-z]+ ){1,3}(?:may|can|could) )",
    );
    let allowed_from = |text: &str| Some(permission.find(text).filter(|_| !promise.is_match(text))?.start());
    let mut rest = text.to_owned();
    // A remark allows nothing of the sentence around it.
    let remarks = regex!(r"\([^()]*\)").find_iter(text).filter(|one| allowed_from(one.as_str()).is_some());
    remarks.for_each(|remark| blank(&mut rest, remark.range()));
    let text = &rest.clone();
    for own in statements(text) {
        let Some(allowed) = allowed_from(&text[own.clone()]) else { continue };
        // In "They come in order, some may coincide" only the last words allow something.
        let before = &text[own.start..own.start + allowed];
        let aside = regex!(", (?:some|they|it|there|two|several) ").find_iter(before).last();
        let is_whole = |at: &usize| regex!(" (?:is|are|follow|come) ").is_match(&before[..*at]);
        let kept = aside.map(|aside| aside.start()).filter(is_whole).unwrap_or(0);
        blank(&mut rest, own.start + kept..own.end);
    }
    rest
}

/// Blanks out what a sentence of the story asks for or defines, which says nothing of the input.
pub fn without_the_task(text: &str) -> String {
    let task = regex!(
        r"(?i:\b(?:return|find|determine|calculate|compute|count|print|output|choose|select|make|wants?|must|should|if|called|such that|example|consider|defined?|let|number of)\b).*",
        "(?:주어[질졌]|주어지면).*",
        "^(?:An?|Two) [^,]*(?: is | are ).*|.*(?:말한다|정의하자|라고 하자)[.]?$",
        "^[^주]*(?:return.*[가-힣]|구하|적절히|출력|예를|만약|려고|[다으]면[ ,]|[야여] [합한]|때).*",
    );
    let mut rest = text.to_owned();
    task.find(text).into_iter().for_each(|found| blank(&mut rest, found.range()));
    rest
}

/// Whether what it says holds only in some cases, or is what a value means.
pub fn is_conditional(rest: &str) -> bool {
    let condition = regex!(
        "[인일] 경우|일 때|[이라]면[ ,]",
        r"(?i:\b(?:if|when|means|unless|otherwise|implies) |subtask)|⇒"
    );
    condition.is_match(rest)
}
