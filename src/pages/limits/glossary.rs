//! Finds the variables that Korean words name, by the words that brought each in: `프렛의 번호`, `바위의 개수`.

use super::context::Context;
use super::symbols::in_one_unit;
use crate::pages::statement::items;
use crate::pages::text::groups;
use crate::pages::variable::Variable;

/// Its words, without their particles and any remark in parentheses.
fn words(text: &str) -> Vec<&str> {
    let text = text.split('(').next().unwrap_or(text);
    let mut words = groups(regex!("([가-힣]+?)들?(?:[의은는을를] |[의은는]$|[^가-힣]|$)"), text);
    words.retain(|word| !["이", "그", "각", "두", "세", "네"].contains(word));
    words
}

/// The first syllables of its telling words.
pub fn stems(words: &str) -> Vec<&str> {
    let common = regex!(
        "^(?:줄|[첫둘셋넷]|번째|다음|입력|정수|자연|숫자|수[는가의도들]|이[고며다]|[있지되하]는|모[든두]|그리|각각)",
        "^(?:the|each|line|integer|number|contains|with|and|are)",
    );
    let mut stems = groups(regex!("([가-힣]{2})[가-힣]*", "([a-z]{3,})"), words);
    stems.retain(|stem| !common.is_match(stem));
    stems
}

/// How many of the telling words also stand where the variable is brought in.
pub fn shared_stems(words: &str, variable: &Variable) -> usize {
    stems(words).into_iter().filter(|stem| variable.introduction.contains(stem)).count()
}

/// The word that a range is said of: 비용 in `버스의 비용은`, and 좌표 in `각 좌표의 절댓값은`.
pub fn noun(words: &str) -> &str {
    let topic = regex!(
        "([가-힣]+?)들?(?:의 절[댓대] ?값|의 값)?(?:은|는|도|[을를] 나타내는|[을를] 의미하는)(?: |$)",
        "([A-Za-z]+) (?:is|are|will)(?: |$)",
    );
    // In `적혀 있는` and `주어지는` the ending is a verb's.
    let is_verb =
        |word: &str| regex!("(있|없|지|하|되|내|넘|않|같|리|쓰이)$").is_match(word) && word != "거리";
    let last_word = || groups(regex!(r"([가-힣]+?)(?:이|가|에|에는)? ?\(?$"), words).pop();
    let noun = groups(topic, words).into_iter().rfind(|word| !is_verb(word)).or_else(last_word);
    noun.filter(|word| !word.starts_with('줄')).unwrap_or("")
}

fn own_words(variable: &Variable) -> Vec<&str> {
    words(if variable.listed_as.is_empty() { &variable.noun } else { &variable.listed_as })
}

/// The columns whose last word stands in the text, as 크기 names the z of `크기 z`.
pub fn columns_named<'a>(row: &[&'a Variable], text: &str) -> Vec<&'a Variable> {
    let is_named = |one: &&&Variable| match own_words(one)[..] {
        [.., last] if last.chars().count() > 1 => text.contains(last),
        // One syllable stands in many words.
        [.., before, last] => text.contains(before) && text.contains(&format!(" {last}")),
        _ => false,
    };
    row.iter().filter(is_named).copied().collect()
}

/// Those that an item names: their words end as it does, and have the most of its others.
fn named(context: Context, item: &str) -> Vec<usize> {
    let said = words(item);
    let shared = |variable: &Variable| {
        let own = own_words(variable).concat();
        let said = match said.split_last() {
            Some((&("길이" | "크기"), text)) if variable.seen.is_text => text,
            _ => &said[..],
        };
        let count = said.iter().filter(|word| own.contains(**word)).count();
        let head = said.last().filter(|head| own.ends_with(**head))?;
        // These could be said of anything.
        (count > 1 || !regex!("^(개?수|정수|숫자|자연수|값)$").is_match(head)).then_some(count)
    };
    let counts: Vec<Option<usize>> = context.input.variables.iter().map(shared).collect();
    let most = counts.iter().max().copied().flatten();
    context.input.indices().filter(|&at| most.is_some() && counts[at] == most).collect()
}

/// The variables that are the subject of the words before a range, if each item of that subject names some.
pub fn subjects(context: Context, lead: &str) -> Option<Vec<usize>> {
    let topic =
        regex!(r"(?:.*[가-힣][고며],? |^[고며은는]?,? ?)(.+?)(?:[은는도] (?:모두 |각각 |항상 )?|( ?\(?))$")
            .captures(lead)?;
    let mut items = items(topic.get(1)?.as_str());
    // A remark is about the item that it follows.
    if topic.get(2).is_some() {
        items.drain(..items.len().saturating_sub(1));
    }
    let all: Vec<Vec<usize>> = items.iter().map(|item| named(context, item)).collect();
    let is_listed = |at: &usize| !context.input.variables[*at].listed_as.is_empty();
    (all.iter().all(|some| !some.is_empty()) && all.iter().flatten().any(is_listed)).then(|| all.concat())
}

/// `바위의 개수` or `문자열의 길이` in the notation, if only one list or text has that name.
pub fn measure(context: Context, text: &str) -> Option<String> {
    let [thing, kind] = words(text)[..] else { return None };
    let variables = &context.input.variables;
    let has_it = |one: &&Variable| if kind == "길이" { one.seen.is_text } else { one.is_array };
    let is_called_so = |one: &&Variable| {
        thing == "문자열"
            || [&one.noun, &one.listed_as, &one.introduction].iter().any(|own| own.contains(thing))
    };
    let [only] = variables.iter().filter(has_it).filter(is_called_so).collect::<Vec<_>>()[..] else {
        return None;
    };
    if kind == "길이" { Some(only.measure()) } else { only.dimensions.first().cloned() }
}

pub struct Thing {
    /// In the notation.
    pub term: String,
    pub is_repeated: bool,
}

/// The line or parameter that the words name, or whose introduction has more of them than any other's.
pub fn thing(context: Context, words: &str) -> Option<Thing> {
    let (named, stems) = (context.named_in(words), stems(words));
    let points = |one: &Variable| {
        let is_named = named.iter().any(|&at| context.input.variables[at].name == one.name);
        let told = format!(
            "{} {} {}",
            one.noun,
            one.listed_as,
            if context.input.is_function { &one.introduction } else { "" }
        );
        10 * usize::from(is_named) + stems.iter().filter(|stem| told.contains(**stem)).count()
    };
    let values = || context.input.variables.iter().filter(|one| !one.is_size || !one.symbols.is_empty());
    let most = values().map(points).max().filter(|&most| most > 0)?;
    let best: Vec<&Variable> = values().filter(|one| points(one) == most).collect();
    let (term, is_repeated) = match best[..] {
        [list] if list.is_array && words.ends_with("개수") => (list.dimensions[0].clone(), false),
        [one] if !one.seen.is_text => (one.name.clone(), one.is_repeated()),
        _ => (in_one_unit(&best)?, best[0].is_repeated()),
    };
    Some(Thing { term, is_repeated })
}
