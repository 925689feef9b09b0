//! Writes the pattern of a text: its characters and its length.

use super::alphabet::{self, Characters};
use super::arithmetic::with_commas;
use super::context::Context;
use super::ends;
use super::numerals::{large_number, without_leading_zeros};
use super::shape::{Shape, Told, of_squares, spelt_with_words};
use super::stated::{Limit, Stated};
use super::subject::are_twins;
use crate::pages::rule::Rule;
use crate::pages::statement::{Clause, Section, lists_characters};
use crate::pages::text::{class, first_group, groups, number};
use crate::pages::variable::Variable;

/// The words that allow spaces only between words. Its group is set if they allow only one at a time.
pub fn spacing_cue() -> &'static regex::Regex {
    regex!(
        "(공백.{0,10}연속.{0,20}[않없]|연속된 공백.{0,10}[않없]|공백 ?(?:하나|한 ?개)로 (?:구분|나[뉘누])|사이에는 (?:공백이 하나|하나의 (?:공백|스페이스)))",
        "(?i:((?:separated by|only|exactly) (?:a single|one|single) space|single-space|(?:never|not?) [a-z ]*(?:multiple|consecutive|two) spaces))",
        "(?:시작|앞)(?:과|이나) (?:맨 )?(?:끝|뒤).{0,8}공백.{0,4}(?:없|아[니닙])|공백으로 시작하[^.]{0,16}끝나지 않",
        "(?i:not? [a-z ]*(?:leading (?:or|and) trailing|begin (?:or|and) end with a) space)",
    )
}

pub fn rules(context: Context, variable: &Variable, stated: &Stated) -> Vec<Rule> {
    let (name, seen) = (&variable.name, &variable.seen.characters);
    if let Some(rule) = large_number(context, variable, stated) {
        return vec![rule];
    } else if let Some(rules) = rearrangement(context, variable) {
        return rules;
    }
    let digits = stated.digits.map(|(low, high)| (low..=high).collect::<Characters>());
    let characters = digits.filter(|digits| digits.is_superset(seen));
    let told = context.telling(variable);
    let characters = characters.or_else(|| alphabet::stated(variable, &told));
    let is_length_known = variable.exact_length.is_some()
        || stated.high != Limit::Missing
        || has_a_told_length(variable, &told);
    let bound_doubt = [&stated.high, &stated.low].into_iter().find_map(|limit| match limit {
        Limit::Found { term, .. } => term.doubt.clone(),
        _ => None,
    });
    let doubt = match (&characters, is_length_known) {
        (None, _) | (_, false) if variable.seen.count == 0 => Some(tr!("no bound was found")),
        (None, false) => Some(tr!("the characters and the length are those of the samples")),
        (None, true) => Some(tr!("the characters are those of the samples")),
        (Some(_), _) if !is_length_known || has_a_length_by_chance(context, variable) => {
            Some(tr!("the length is that of the samples"))
        }
        (Some(all), _) if alphabet::is_case_unclear(variable, all, &told) => {
            Some(tr!("the samples have letters of only one case"))
        }
        (Some(_), _) => bound_doubt.clone(),
    };
    let made_of = Told { characters: characters.as_ref(), numbers: stated.numbers.as_ref() };
    let built =
        of_squares(context, variable).or_else(|| Shape::of(variable)?.rule(context, variable, made_of));
    let may_be_spelt = characters.is_none() && variable.is_free_text();
    let built = built.or_else(|| if may_be_spelt { spelt_with_words(context, variable) } else { None });
    // The story may tell what all its texts are made of.
    let in_the_story = || {
        let clauses =
            context.statement.clauses.iter().filter(|clause| lists_characters(&clause.rest).is_some());
        alphabet::stated(variable, &clauses.map(|clause| clause.text.clone()).collect::<Vec<_>>())
    };
    let characters = characters.or_else(in_the_story).unwrap_or_else(|| {
        let twins = context.input.variables.iter().filter(|other| {
            are_twins(context.input, variable, other)
                && other.exact_length == variable.exact_length
                && variable.exact_length.is_some()
        });
        twins.chain([variable]).flat_map(|one| alphabet::widened(one, &told, context.statement)).collect()
    });
    let length = length(variable, stated, &told);
    if let Some(text) = built {
        let length = Rule { text: length_rule(name, &length), doubt: bound_doubt };
        let pattern = Rule::guess(text, tr!("every sample is built like this"));
        return [pattern].into_iter().chain((stated.high != Limit::Missing).then_some(length)).collect();
    }
    let Some(words) = with_spaces_between_words(context, variable, &characters) else {
        if let Some(text) = without_leading_zeros(context, variable, &characters, &length) {
            // A lone 0 escapes the pattern's count.
            let escapes = variable.exact_length.is_some() && text.contains(" 0|");
            return [Rule { text, doubt }]
                .into_iter()
                .chain(escapes.then(|| Rule::sure(length_rule(name, &length))))
                .collect();
        }
        return vec![match ends::rule(context, variable, &characters, &length) {
            Some((text, clause)) => Rule { text, doubt: doubt.or(Some(context.read_from(clause))) },
            None => Rule { text: format!("{name} matches {}{{{length}}}", class(&characters)), doubt },
        }];
    };
    vec![Rule { text: words, doubt }, Rule::sure(length_rule(name, &length))]
}

/// `length` is what would stand in a pattern's braces.
fn length_rule(name: &str, length: &str) -> String {
    let Some((low, high)) = length.split_once(',') else { return format!("len({name}) == {length}") };
    let high = if high.is_empty() { String::new() } else { format!(" <= {}", with_commas(high)) };
    format!("{low} <= len({name}){high}")
}

/// What stands in a pattern's braces, with fewer characters.
pub fn shortened(length: &str, fewer: usize) -> String {
    let shortened = |count: &str| match count.parse::<usize>() {
        _ if count.is_empty() => String::new(),
        Ok(count) => count.saturating_sub(fewer).to_string(),
        Err(_) => format!("{count}-{fewer}"),
    };
    length.split(',').map(shortened).collect::<Vec<_>>().join(",")
}

/// "S is a permutation of atcoder" has each of those letters once.
fn rearrangement(context: Context, variable: &Variable) -> Option<Vec<Rule>> {
    let cue = regex!(r#"permutation of (?:the string )?['"]?([A-Za-z]{3,}|a, b, …, z)['"]?\.?$"#);
    let told = context.telling(variable).swap_remove(0);
    let word = told.lines().flat_map(|line| groups(cue, line)).next()?;
    let letters: Characters =
        if word.contains('…') { ('a'..='z').collect() } else { word.chars().collect() };
    let name = &variable.name;
    let rules = [
        format!("{name} matches {}{{{}}}", class(&letters), letters.len()),
        format!("distinct_letters({name})"),
    ];
    rules.iter().all(|rule| context.trials.holds(rule)).then(|| rules.map(Rule::sure).into())
}

fn with_spaces_between_words(
    context: Context,
    variable: &Variable,
    characters: &Characters,
) -> Option<String> {
    let clauses = context
        .statement
        .clauses
        .iter()
        .filter(|clause| clause.section != Section::Story || context.input.is_function);
    let cues: Vec<_> = clauses.flat_map(|clause| spacing_cue().captures_iter(&clause.text)).collect();
    if cues.is_empty() || !characters.contains(&' ') || !variable.is_free_text() {
        return None;
    }
    let word = class(&characters.iter().copied().filter(|&c| c != ' ').collect());
    let spaces = if cues.iter().any(|cue| first_group(cue).is_some()) { " " } else { " +" };
    let with = |margin| format!("{} matches {margin}{word}+({spaces}{word}+)*{margin}", variable.name);
    let has_margins = context
        .statement
        .says(regex!("공백으로 시작하거나 끝날 수|(?:앞|시작).{0,8}(?:뒤|끝)에는? 공백이 있을 수"));
    ["", "[ ]?"].into_iter().skip(usize::from(has_margins)).map(with).find(|rule| context.trials.holds(rule))
}

/// Whether all its values are one character, or all as long as a number that the statement has.
fn has_a_told_length(variable: &Variable, told: &[String]) -> bool {
    let (least, most) = variable.seen.range();
    let counted = regex!(
        r"([0-9]+|[a-z]+)[- ](?:[A-Za-z]+ ){0,2}(?:characters?|letters|digits)",
        "([0-9]+|[한두세네]) ?(?:글자|자리|개의 문자)"
    );
    let is_counted =
        |text: &String| groups(counted, text).into_iter().any(|word| number(word) == Some(most as usize));
    least == most
        && variable.seen.count > 0
        && (most == 1 && variable.seen.count > 1 || told.iter().any(is_counted))
}

/// Whether one or two samples alone say that a number of the input is this text's length.
fn has_a_length_by_chance(context: Context, variable: &Variable) -> bool {
    let Some(length) = variable.exact_length.as_ref().filter(|_| variable.seen.count <= 2) else {
        return false;
    };
    let is_said = |clause: &Clause| {
        context.named_in(&clause.text).iter().any(|&at| length.contains(&context.input.variables[at].name))
            && regex!("len|길이|크기|글자|자리|개|character|letter|digit|symbol|size|number of")
                .is_match(&clause.text)
    };
    length.contains(char::is_alphabetic) && !context.statement.clauses.iter().any(is_said)
}

/// What stands in the pattern's braces.
fn length(variable: &Variable, stated: &Stated, told: &[String]) -> String {
    let (least, most) = variable.seen.range();
    match &variable.exact_length {
        Some(length) => length.clone(),
        // Texts that all have one length in the samples may well have to.
        None if (least == most && variable.seen.count > 2 || has_a_told_length(variable, told))
            && stated.high == Limit::Missing =>
        {
            most.to_string()
        }
        None => {
            let low = inclusive(&stated.low, 1).unwrap_or(least.min(1).to_string());
            // With no upper count the pattern leaves the length to the chain that bounds it.
            let unstated = if stated.high == Limit::InChain { String::new() } else { most.to_string() };
            let high = inclusive(&stated.high, -1).unwrap_or(unstated);
            if low == high { low } else { format!("{low},{high}") }
        }
    }
}

/// A strict bound is moved inwards by `step`.
fn inclusive(limit: &Limit, step: i64) -> Option<String> {
    let Limit::Found { term, is_strict } = limit else { return None };
    Some(match term.text.parse::<i64>() {
        _ if !is_strict => term.text.clone(),
        Ok(value) => value.saturating_add(step).to_string(),
        Err(_) => format!("{}{step:+}", term.text),
    })
}
