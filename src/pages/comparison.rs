//! What a statement says of how answers are compared.

use super::page::Page;

/// Where real numbers need not be exact, and the page names no tolerance.
const USUAL_TOLERANCE: &str = "1e-6";

pub struct Comparison {
    /// The words of `compare`.
    pub modes: Vec<String>,
    pub may_have_several_answers: bool,
}

impl Comparison {
    pub fn of(page: &Page) -> Self {
        let is_function = !page.parameters.is_empty();
        let told = if is_function {
            format!("{}{}{}", page.story, page.limits, page.output)
        } else {
            page.output.clone()
        };
        let outputs = || page.samples.iter().filter_map(|sample| sample.output.as_deref());
        let is_inexact = match is_function {
            true => outputs().any(|output| regex!(r"^[\[ ]*-?[0-9]+\.[0-9]").is_match(output)),
            false => {
                regex!("오차.*허용|relative error").is_match(&told)
                    && outputs().any(|output| output.contains('.'))
            }
        };
        let has_decimals = outputs().any(|output| regex!(r"[0-9]\.[0-9]").is_match(output));
        let tolerance = tolerance(&told, has_decimals && !is_function)
            .or_else(|| if has_decimals { tolerance(&page.story, false) } else { None })
            .or(is_inexact.then(|| USUAL_TOLERANCE.into()));
        let any_case = regex!(
            r"(?i:in (any|either|arbitrary|whatever) (letter |\([a-z ]*\) )?(case|register)|case[- ]insensitive|case of [a-z ]*letters? does not matter|upper ?(case)? or lower ?case\)|case \((lower or upper|upper or lower))",
            "(?i:(print|output) [a-z ]*(either|letters? in) (lower|upper) ?(case)? or (in )?(lower|upper))",
            "대소문자[를는]? ?(구분|구별)(하지 않|없)|YES.{1,6}yes.*NO.{1,6}no",
            // Only a page that allows it would spell these words so.
            r"(?-u:\b)(yEs|YeS|yES|yeS|YEs|nO)(?-u:\b)",
        );
        let any_case = !is_function && any_case.is_match(&told);
        let any_order = regex!(
            r"(?i:(return|print|output|display)[^.]*[ (]in (the |an )?(any|arbitrary) order|order (of|that|in which) [^.]*(output|answer|return|print)[^.]* not matter)",
            "(출력|반환|return)[^.]{0,12} 순서는 (상관|관계) ?없|(아무|임의의) 순서[로대][^.]{0,8}(출력|반환|return)",
        );
        // In "any order that …" some orders are wrong.
        let is_order_bound =
            regex!("(any|arbitrary) order,? (that|which|such|so |as long|satisfying|provided)")
                .is_match(&told);
        let any_order = any_order.is_match(&told) && !is_order_bound;
        // `any-order` frees one level: the items of an array, the words of a single line, or the lines.
        let is_flat = |output: &str| match is_function {
            true => !output.starts_with("[["),
            false => output.lines().count() <= 1 || output.lines().all(|line| !line.trim().contains(' ')),
        };
        let any_will_do = regex!(
            "아무 ?(거나|것이나).{0,12}(출력|return|반환|리턴)",
            "여러 ?(가지|개).{0,30}(하나만|하나를|임의)",
            "(?i:any (one )?of (them|these)|(multiple|several) [a-z ]*(answers|solutions)[a-z ]*, (you (can|may)|any)|(print|output|return|find) (any[ .]|one such)|any [a-z ]*(accepted|correct)|(print|output).* of (the )?any [a-z ]+ (that|which))",
        );
        // A YES that is followed by what proves it.
        let builds_an_example =
            regex!(r"(?is)yes.{0,80}(then,? (print|output)|(next|second) line[^.]{0,30}(print|output))")
                .is_match(&page.output)
                && !regex!("lexicograph|minimum|maximum|unique").is_match(&page.output);
        let only_the_best = regex!("최[댓솟]값 하나만").is_match(&told);
        // A special judge is also what allows a rounding error, either case or any order.
        let are_words = outputs().all(|output| !output.contains(char::is_numeric));
        let is_explained = tolerance.is_some() || any_case && are_words || any_order;
        let may_have_several_answers = any_will_do.is_match(&told) && !only_the_best
            || regex!(
                "(?i)(print|output|find|construct|show) (one (such|of them|way)|any )|, (find|print|output) one\\."
            )
            .is_match(&page.story)
            || builds_an_example
            || leaves_a_choice(&page.output)
            || is_order_bound
            || any_order && !outputs().all(is_flat)
            || page.is_special_judge && !is_explained;

        let flags =
            [(any_case, "any-case"), (any_order && (is_function || outputs().all(is_flat)), "any-order")];
        let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.to_owned());
        let modes = tolerance.map(|error| format!("float {error}")).into_iter().chain(flags).collect();
        Self { modes, may_have_several_answers }
    }
}

/// Whether it asks for a list that meets some conditions. A page sets none for a list that the input decides.
fn leaves_a_choice(output: &str) -> bool {
    let is_free = regex!(
        "(not?|n't) (need|have|required|necessary) to (minimi|maximi)",
        " (and|or|print|output) any (possible|good|valid|correct|suitable) |you('ve| have)? (wish to|chose)",
    );
    let list = regex!(
        r"(next|following|second|last) [^.]{0,20}lines?|[ ,][0-9]?[a-z]( [^ ]+){0,3} (integers|numbers|lines|pairs|digits)",
        "sequence of (operations|moves)"
    );
    let condition = regex!(
        r"\([^()]*[≤≠][^()]*\)|(should|must) (all )?(be (pairwise )?(different|distinct)|not (exceed|contain) [^1]|form|satisfy)",
        "no (solution|valid|convenient|way to)|(doesn't|does not) exist such",
    );
    let is_decided = regex!(
        "lexicograph|unique|(should|must) be equal to|equals? to the|should be the (number|value)|the number of ways",
        "(increasing|ascending|any) order|order (they appear|from left)",
    );
    // Where an index runs is no condition.
    let output = regex!(r"\(1 +≤ +[ij] +≤[^()]*\)").replace_all(output, "");
    !is_decided.is_match(&output)
        && (is_free.is_match(&output) || list.is_match(&output) && condition.is_match(&output))
}

/// The error that an answer may have, as in `1e-6`.
/// Where answers have decimals, a negative power of ten is that error, whatever words stand beside it.
fn tolerance(told: &str, has_decimals: bool) -> Option<String> {
    let error_in = |line: &str| {
        let as_power = regex!(r"(?:(?:([2-9]) ?[*×·⋅] ?)?10 ?\^?\(?|1e) ?- ?([0-9]{1,2})").captures(line);
        match as_power {
            Some(found) => {
                Some(format!("{}e-{}", found.get(1).map_or("1", |times| times.as_str()), &found[2]))
            }
            None => regex!(r"0\.0*1").find(line).map(|decimal| decimal.as_str().into()),
        }
    };
    let cue = regex!(
        "오차|誤差|(?i:error|tolerance|precision|inaccuracy|(answer|result|output|value).*(within|differ))"
    );
    // Two answers that are each rounded to so many places may differ by one in the last.
    let in_places = || {
        let places = regex!("(?:at least|not? less than) ([4-9]|1[0-9]) (?:digits after|decimal)");
        Some(format!("2e-{}", &places.captures(told)?[1]))
    };
    let is_of_an_error =
        |line: &str| cue.is_match(line) || has_decimals && regex!(r"10 ?\^?\(? ?- ?[0-9]").is_match(line);
    let mut lines = told.lines().filter(|line| is_of_an_error(line) && !line.contains("입력은 주어지지"));
    lines.find_map(error_in).or_else(in_places)
}
