//! Writes `NAME in …` for a variable whose values the statement lists.

use std::collections::BTreeSet;

use super::context::Context;
use super::{alphabet, shape};
use crate::pages::rule::Rule;
use crate::pages::statement::Clause;
use crate::pages::text::groups;
use crate::pages::variable::{Variable, integer, quoted};

/// A stated range says more than a few values that are explained, but less than a list of all.
pub fn rule(context: Context, variable: &Variable, has_range: bool) -> Option<Rule> {
    if variable.seen.is_boolean {
        return Some(Rule::sure(format!("{} in {{true, false}}", variable.name)));
    }
    let may_be_among = variable.seen.is_text || variable.is_array || !has_range;
    among_another(context, variable).filter(|_| may_be_among).or_else(|| offered(context, variable)).or_else(
        || match variable.seen.is_text {
            true => words(context, variable).filter(|set| !has_range || set.doubt.is_none()),
            false => numbers(context, variable).filter(|_| !has_range),
        },
    )
}

fn written(variable: &Variable, members: impl Iterator<Item = String>) -> String {
    let mut members: Vec<String> = members.collect();
    members.sort_by_key(|member| integer(member));
    format!("{} in {{{}}}", variable.name, members.join(", "))
}

/// The words that take one list's values from another, as in `B는 A의 원소로만 이루어져 있다`.
pub fn among_cue() -> &'static regex::Regex {
    regex!(
        r"\]로만|중 하나|에 (?:있|담[긴겨]|존재하|포함된|등장하)[^,]*",
        "(?i:(?:appears?|exists?|present|is) in |one of|from the array|element of|(?:permutation|subset) of)"
    )
}

/// Each rule `B in A` that a clause may state, with its B.
pub fn said_among<'a>(context: Context<'a>, clause: &Clause) -> Vec<(&'a Variable, String)> {
    let variables = &context.input.variables;
    let named = context.named_in(if among_cue().is_match(&clause.text) { &clause.text } else { "" });
    let is_named = |one: &&Variable| named.iter().any(|&at| variables[at].group == one.group);
    let members = variables
        .iter()
        .filter(is_named)
        .filter(|one| one.seen.is_text || one.is_array || context.input.is_function);
    members
        .flat_map(|member| {
            sources(context, member).filter(is_named).map(move |source| (member, among(member, source)))
        })
        .collect()
}

fn among(member: &Variable, source: &Variable) -> String {
    format!("{} in {}", member.name, source.name)
}

/// The earlier lists of its kind. One that is longer by one is a whole that it is a `subset` of.
fn sources<'a>(context: Context<'a>, member: &'a Variable) -> impl Iterator<Item = &'a Variable> {
    context.input.variables.iter().filter(move |other| {
        let is_alike = other.seen.is_text == member.seen.is_text && !other.is_size && !member.is_size;
        matches!(&other.dimensions[..], [length] if member.dimensions != [format!("{length}-1")])
            && is_alike
            && other.group < member.group
    })
}

/// What the statement says, or else texts that are all among an earlier parameter's in every sample.
fn among_another(context: Context, variable: &Variable) -> Option<Rule> {
    let said = context.statement.rules().flat_map(|clause| said_among(context, clause));
    let said = said.filter(|(member, _)| member.name == variable.name).map(|(_, text)| {
        match variable.seen.is_text || variable.is_array {
            true => Rule::sure(text),
            // A place in a list is said to be "in" it too.
            false => Rule::guess(text, tr!("true of every sample")),
        }
    });
    let is_likely = |source: &&Variable| {
        let has_its_name = variable.is_field && source.noun == variable.noun;
        // Letters and commands are all among each other by chance.
        let are_names = source.seen.range().0 > 2 && source.seen.values().count() >= 4;
        (context.input.is_function || are_names)
            && variable.is_free_text()
            && (has_its_name || source.seen.count.min(variable.seen.count) >= if are_names { 4 } else { 5 })
    };
    let observed = sources(context, variable).filter(is_likely);
    let observed = observed.map(|source| Rule::guess(among(variable, source), tr!("true of every sample")));
    said.chain(observed).find(|rule| context.trials.holds(&rule.text))
}

/// Whether a number of the input gives its length. Words may be equally long by chance.
fn is_a_row(variable: &Variable) -> bool {
    variable.exact_length.as_ref().is_some_and(|length| integer(length).is_none())
}

/// The choices in a sentence about it: `S is H, 2B, or HR`, `t ∈ {1,2}`, `내역은 IN 또는 OUT입니다`.
fn offered(context: Context, variable: &Variable) -> Option<Rule> {
    let item = r#"(?:"[^"]*"|'[^']*'|-?[A-Za-z0-9]+[+]?|[!-+\-./:-@])"#;
    let choices = regex!(
        format!(r"{item}(?:, ?(?:or )?{item})*,? ?(?:or|또는|혹은|이거나) {item}"),
        format!(r"∈ ?\{{ ?{item}(?:, ?{item})+ ?\}}"),
        format!(
            r"{item}(?:, ?{item})+ ?중의? 하나|(?:one of|from) (?:the [a-z ]*(?:characters|letters|numbers|strings|set):? )?{item}(?:(?:,? and |, ?){item})+(?:[.)]|$)"
        ),
    );
    let seen = variable.seen.choices().filter(|_| !is_a_row(variable))?;
    // A text that has no name may be what any sentence lists the choices of.
    let is_nameless = variable.seen.is_text
        && if variable.is_field { variable.noun.is_empty() } else { variable.symbols.is_empty() };
    let told = match is_nameless {
        true => context.told_of(variable) + &context.telling(variable).concat(),
        // What is said of the numbers of a line is said of this one, if it is the line's only one.
        false
            if !variable.seen.is_text
                && variable.is_repeated()
                && variable.part.is_some()
                && context.input.row_of(variable).len() == 1 =>
        {
            context.telling(variable).swap_remove(0) + "\n" + &context.told_of(variable)
        }
        false => context.telling(variable).swap_remove(0) + "\n" + &variable.listed_as,
    };
    let has_a_rival = variable.is_field
        || context
            .input
            .row_of(variable)
            .iter()
            .any(|other| other.seen.is_text && other.name != variable.name);
    let members = |list: regex::Match| -> BTreeSet<String> {
        let lead = regex!(
            "^(?:one of|from) (?:the [a-z ]*(?:characters|letters|numbers|strings|set):? )?(.*?)[.)]?$"
        );
        let list = groups(lead, list.as_str()).pop().unwrap_or(list.as_str());
        let items = regex!(item)
            .find_iter(list)
            .map(|item| item.as_str())
            .filter(|item| !["or", "and"].contains(item));
        items.map(|item| if item.len() > 1 { item.trim_matches(['"', '\'']) } else { item }.into()).collect()
    };
    let is_of_its_kind = |members: &BTreeSet<String>| {
        variable.seen.is_text || members.iter().all(|one| integer(one).is_some())
    };
    // In "a (1 ≤ a ≤ n), c (1 or -1)" the choices are not those of a.
    let has_other_values = !variable.seen.is_text
        && context
            .statement
            .spans_of(&variable.name)
            .any(|span| span.high.as_ref().is_some_and(|high| high.value.starts_with(char::is_alphabetic)));
    let members = choices
        .find_iter(&told)
        .filter(|_| !has_other_values)
        .map(members)
        .find(|members| members.is_superset(seen) && is_of_its_kind(members))?;
    let text = written(variable, members.iter().map(|member| variable.literal(member)));
    Some(Rule {
        text,
        doubt: (is_nameless && has_a_rival).then(|| tr!("these values may be those of another name")),
    })
}

fn numbers(context: Context, variable: &Variable) -> Option<Rule> {
    let seen: BTreeSet<i64> =
        variable.seen.choices()?.iter().filter_map(|value| value.parse().ok()).collect();
    let told = context.told_of(variable);
    let mut listed = listed_numbers(&told);
    // The number that ends a list is explained too.
    let ends_a_list =
        |number: &i64| context.input.lines.iter().any(|line| line.ends_with(&format!("] \"{number}\"")));
    listed.retain(|number| !ends_a_list(number));
    if listed.len() < 2 || !listed.is_superset(&seen) {
        return None;
    }
    let text = written(variable, listed.iter().map(i64::to_string));
    let is_alone = context.input.row_of(variable).len() <= 1;
    if is_alone && (!variable.is_size || told.contains("중 하나")) {
        return Some(Rule::sure(text));
    }
    let has_repeats = variable.seen.count > seen.len();
    (has_repeats && !variable.is_size)
        .then(|| Rule::guess(text, tr!("these values may be those of another name")))
}

/// The numbers that the text gives a meaning, or offers as choices.
fn listed_numbers(text: &str) -> BTreeSet<i64> {
    let list = regex!(
        // `1 또는 2`.
        r"(?:^|[\s,(])(-?[0-9]{1,3} ?(?:또는|혹은) -?[0-9]{1,3})",
        // `0은 빈 칸`, `1~5는 CCTV`, `2인 경우`, `0 또는`.
        r"(?:^|[\s,(])(-?[0-9]{1,3}(?:~[0-9])?)(?: ?[은는:] |이면|[인일] (?:경우|때)| (?:represents|denotes|means|stands for) | ?(?:또는|혹은|or) )",
        // `안타: 1`.
        r"(?m)[가-힣] ?: (-?[0-9])$",
        // `0과 1로`.
        r"(-?[0-9]{1,3}[과와] -?[0-9]{1,3}) ?[으로만]",
        // `벽은 1`, `또는 1`.
        r"(?:[은는면과와]|경우|또는|혹은|or) (-?[0-9]{1,3})(?:,|으?로|이다|입니다|[이가] 주|\.| |$)",
        // `0, 1, 2 중`.
        r"((?:-?[0-9]{1,4}, ?)+-?[0-9]{1,4}) ?(?:중|으?로|의 숫자)",
    );
    let mut listed = BTreeSet::new();
    for found in groups(list, &regex!("[0-9]+ ?(이[상하]|미만|초과|보다)").replace_all(text, "")) {
        let numbers =
            regex!("-?[0-9]+").find_iter(found).filter_map(|number| number.as_str().parse::<i64>().ok());
        match numbers.collect::<Vec<_>>()[..] {
            [first, last] if found.contains('~') => listed.extend(first..=last),
            ref numbers => listed.extend(numbers),
        }
    }
    listed
}

fn words(context: Context, variable: &Variable) -> Option<Rule> {
    let seen = variable.seen.choices().filter(|_| !is_a_row(variable))?;
    let told = context.telling(variable);
    let in_quotes = |text: &String| {
        let words = groups(regex!(r#""([^" ]{1,12})""#, "'([^' ]{1,12})'"), text);
        // Beside runs of digits, a quoted word tells what they mean.
        let is_alike =
            |word: &&str| !variable.seen.is_digits() || word.len() < 4 || word.contains(char::is_numeric);
        let words: BTreeSet<String> = words.into_iter().filter(is_alike).map(String::from).collect();
        (words.len() > 1 && words.is_superset(seen)).then_some(words)
    };
    // The story, which comes last, quotes the words of its examples.
    if let Some(words) = told[..told.len() - 1].iter().find_map(in_quotes) {
        return Some(Rule::sure(written(variable, words.iter().map(|word| quoted(word)))));
    }
    let is_unstated = !variable.seen.is_digits() && alphabet::stated(variable, &told).is_none();
    let lists =
        context.statement.word_lists.iter().filter(|list| !list.may_be_examples).map(|list| &list.words);
    // Where the page gives an alphabet as well, only a list beside it is more than the story's example.
    let is_beside = |list: &BTreeSet<String>| {
        !variable.seen.is_digits()
            && variable.seen.range().0 > 2
            && context.statement.rules().any(|clause| {
                list.iter().all(|word| clause.text.contains(word))
                    || regex!("name of .*(month|day)").is_match(&clause.text)
            })
    };
    let lists = lists.filter(|list| list.is_superset(seen) && (is_unstated || is_beside(list)));
    if let Some(list) = lists.max_by_key(|list| list.len()) {
        let text = written(variable, list.iter().map(|word| quoted(word)));
        return Some(Rule::guess(text, tr!("the page lists these")));
    }
    let are_few_and_repeated = seen.len() <= 6
        && shape::of_squares(context, variable).is_none()
        && variable.seen.count >= seen.len() * 2;
    let is_a_choice = are_few_and_repeated && is_unstated && variable.is_free_text();
    let text = written(variable, seen.iter().map(|word| quoted(word)));
    is_a_choice.then(|| Rule::guess(text, tr!("the samples have only these")))
}
