//! Finds the characters that a text may hold, and writes them as a pattern's class.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::pages::statement::{Statement, first_letters_cue};
use crate::pages::text::{first_group, groups, number};
use crate::pages::variable::Variable;

pub type Characters = BTreeSet<char>;

/// The characters that the first of the `told` texts allows, if they include all those of the samples.
pub fn stated(variable: &Variable, told: &[String]) -> Option<Characters> {
    // Only a legend of characters runs over several sentences. A later sentence's "letters" add nothing.
    let in_one_sentence = |text: &String| {
        let is_whole =
            |line: &&str| line.contains("only possible") || !named_classes(variable, line).is_empty();
        // `영어 이름` says less than `대문자로만 이루어진`.
        let mut lines: Vec<&str> = text.lines().filter(is_whole).collect();
        lines.sort_by_key(|line| !regex!("[대소]문자|(?i:lower|upper|capital|only)").is_match(line));
        lines.into_iter().find_map(|line| stated_in(variable, line))
    };
    told.iter().find_map(|text| in_one_sentence(text).or_else(|| stated_in(variable, text)))
}

fn stated_in(variable: &Variable, text: &str) -> Option<Characters> {
    let seen = &variable.seen.characters;
    let covers = |characters: &Characters| characters.len() > 1 && characters.is_superset(seen);
    if let Some(coded) = by_their_codes(text).filter(covers) {
        return Some(coded);
    }
    if let Some(first) = first_letters(text).into_iter().find(covers) {
        return Some(first);
    }
    let hexadecimal = ['A'..='F', 'a'..='f'].map(|letters| ('0'..='9').chain(letters).collect());
    if regex!("16진수|(?i:hexadecimal)").is_match(text)
        && !variable.seen.is_digits()
        && let Some(digits) = hexadecimal.into_iter().find(covers)
    {
        return Some(digits);
    }
    let mut in_quotes =
        first_characters(regex!(r#"['"«]([^가-힣])['"»]"#, r"[가-힣] ?\(([!-'*+\-./:-@_|])\)"), text);
    // The letters of `A,G,T,C로만` are no names, so they count whether or not the samples have them.
    let list = regex!(
        "(?:^|[^!-~])((?:[!-~], ?)+[!-~])(?:으?로만|만으로)",
        "consist[a-z]* of ((?:[0-9], ){2,}(?:and )?[0-9])"
    );
    in_quotes.extend(groups(list, text).concat().replace("and", "").chars().filter(|c| !", ".contains(*c)));
    // Signs may be listed in one run, as in "!@#".
    let runs = groups(regex!(r#"(?:from|in|symbols:|문자는) "?([!-/:-@\[-`{-~]{3,})[" ]"#), text);
    let runs: Vec<&str> = runs.into_iter().filter(|run| !run.starts_with('\'')).collect();
    let has_a_run = !runs.is_empty();
    in_quotes.extend(runs.concat().chars().filter(|&c| c != '"'));
    // In `'a'부터 'z'까지` and `소문자와 '_'` the quoted characters are not all.
    let has_more = regex!(r#"['"] ?(부터|에서|~|to )"#, "(소문자|대문자|숫자)[와,]").is_match(text);
    if covers(&in_quotes) && !has_more && !has_a_run {
        return Some(in_quotes);
    }
    let is_a_range = regex!("[0-9]'? ?(~|부터|이상|≤)|between|length").is_match(text);
    // A character without quotes may be a name, so it counts only if the samples have it or its like.
    let text = &*regex!("binary (string|number)|이진수|2진수").replace_all(text, "0, 1 ");
    // The 2 of `2 * 10^5` is in no list.
    let mut listed = listed_bare(&text.replace(" * 10", "*10"));
    let is_in_a_legend = |c: &char| {
        let mut legends = text.lines().map(|line| first_characters(regex!("(?:^| )([A-Z])[은는] "), line));
        legends.any(|legend| legend.contains(c) && legend.intersection(seen).count() > 1)
    };
    listed.retain(|c| {
        seen.contains(c)
            || is_in_a_legend(c)
            || c.is_ascii_digit() && variable.seen.is_digits() && !is_a_range
    });
    listed.extend(in_quotes);
    let mut classes = named_classes(variable, text);
    let is_grid_of_marks = variable.exact_length.is_some() && seen.len() <= 4;
    // In `대문자 P와 A로만` the class only describes the listed letters.
    let lists_them_all = regex!("[A-Za-z]으?로만|letters [A-Za-z](,| and) [A-Za-z][ ,.]").is_match(text);
    if variable.seen.is_digits() && regex!("0'? ?~ ?'?9").is_match(text) {
        return Some(('0'..='9').collect());
    }
    if covers(&listed)
        && (lists_them_all || classes.is_empty() || variable.seen.is_digits() || is_grid_of_marks)
    {
        return Some(listed);
    }
    if regex!("특수 ?문자[가와,]").is_match(text)
        && !listed.iter().any(char::is_ascii_punctuation)
        && !covers(&classes)
    {
        classes.extend(' '..='~');
    }
    classes.extend(listed);
    Some(classes).filter(covers)
}

/// "The first 3 letters", in each case.
fn first_letters(text: &str) -> Vec<Characters> {
    let counts = groups(first_letters_cue(), text).into_iter().filter_map(number);
    counts.flat_map(|count| ['a'..='z', 'A'..='Z'].map(|letters| letters.take(count).collect())).collect()
}

/// The printable characters whose codes are in a range, which has been respelled as `codes_33_126`.
fn by_their_codes(text: &str) -> Option<Characters> {
    let (_, [first, last]) = regex!("codes_([0-9]+)_([0-9]+)").captures(text)?.extract();
    let codes = first.parse::<u8>().ok()?..=last.parse().ok()?;
    Some(codes.map(char::from).filter(|c| (' '..='~').contains(c)).collect())
}

fn first_characters(pattern: &regex::Regex, text: &str) -> Characters {
    groups(pattern, text).into_iter().filter_map(|found| found.chars().next()).collect()
}

/// Single characters in a list or a legend, as in `0, 1, B로`, `I와 O로` and `S : 시작`.
fn listed_bare(text: &str) -> Characters {
    let is_listed = |word: &&str| {
        regex!(r"^\{?[!-~](?:|은|는|[:,.}]|\}\)|[과와]|으?로만?|이면|이다.?|입니다.?)$").is_match(word)
    };
    text.split_inclusive([' ', '\n', ',', '∈'])
        .map(str::trim)
        .filter(is_listed)
        .filter_map(|word| word.trim_start_matches('{').chars().next())
        .collect()
}

/// Lower case, digits and the like.
pub fn named_classes(variable: &Variable, text: &str) -> Characters {
    let seen = &variable.seen.characters;
    // What it lacks is named in the same words.
    let text = &*regex!(
        "(?:(?:공백|숫자|특수 ?문자)(?:, |나 |와 | 등)?)+[이가는은] (?:없|포함하지 않)",
        "대소문자[를는]? 구[분별]하[여고]",
        "숫자 [0-9]개",
        // Here the class only describes the letters that follow.
        "[대소]문자 '[A-Za-z]', '"
    )
    .replace_all(text, "");
    let lower =
        regex!("소문자|(?i:lower|small (latin|english|letters))|'a' ?(~|to|부터)|a부터 z|from a to z")
            .is_match(text);
    let upper = regex!("대문자|대[,/·]? ?소문자|(?i:upper|capital|(large|big) (and|latin|english|letters))")
        .is_match(text);
    let any_case = !lower
        && !upper
        && regex!("알파벳[^ ]|알파벳 [^순]|영문|영어|(?i:letters|english char)").is_match(text);
    // A maze of zeros and ones is also "made of digits".
    let is_few_digits = variable.seen.is_digits()
        && seen.len() <= 4
        && variable.exact_length.is_some()
        && seen.last() < Some(&'4');
    let has_digit = seen.iter().any(char::is_ascii_digit)
        || regex!("([와과,는]|그리고|및) 숫자[로만와,]|(,|and|or) (an? )?digit|digits(,| and) [A-Za-z]+ ")
            .is_match(text);
    let digits = has_digit
        && !is_few_digits
        && regex!("숫자[로와,만 입]|0'? ?~ ?'?9|자연수로|1'?, '?2'?, …|0 through 9|(?i:digit|of integers)")
            .is_match(text);
    let space = seen.contains(&' ') && regex!("공백|띄어쓰기|빈 ?칸|(?i:space)").is_match(text)
        || regex!("[와,] 공백으로만").is_match(text);
    let classes = [
        (lower || any_case, 'a'..='z'),
        (upper || any_case, 'A'..='Z'),
        (digits, '0'..='9'),
        (space, ' '..=' '),
        (text.contains("한글") && seen.iter().any(|c| !c.is_ascii()), '가'..='힣'),
        (regex!("(?i:ascii (char|글자|문자)|printable)|아스키 (코드 )?문자").is_match(text), ' '..='~'),
    ];
    let named = classes.into_iter().filter(|(is_named, _)| *is_named);
    let mut characters: Characters = named.flat_map(|(_, class)| narrowed(class, text)).collect();
    // As in `0~9와 A~F`, which need no word for their class.
    if let Some(found) = regex!("0 ?[~-] ?9(?:와|,| and) ([Aa]) ?[~-] ?([B-Zb-z])").captures(text) {
        let [first, last] = [1, 2].map(|at| char::from(found[at].as_bytes()[0]));
        characters.extend(('0'..='9').chain(first..=last));
    }
    characters
}

/// Unless both cases are named in one breath, the page may mean only the one that the samples have.
pub fn is_case_unclear(variable: &Variable, characters: &Characters, told: &[String]) -> bool {
    let has_both = |all: &Characters| {
        all.iter().any(char::is_ascii_lowercase) && all.iter().any(char::is_ascii_uppercase)
    };
    let names_both = regex!(
        "대[,/·]? ?소문자|[대소]문자.{0,8}[대소]문자|영문자|아스키",
        "(?i:(upper|capital|large).{0,40}(lower|small)|(lower|small).{0,40}(upper|capital|large)|english letters|ascii|codes_|printable)"
    );
    "azAZ".chars().all(|c| characters.contains(&c))
        && !has_both(&variable.seen.characters)
        && !names_both.is_match(&told.concat())
}

/// The part of a class that the text allows, as in "letters from 'a' to 'j'" and `1과 9 사이`.
fn narrowed(class: RangeInclusive<char>, text: &str) -> RangeInclusive<char> {
    let range = regex!(
        r#"(?:^|[ (])(?:['"]?([aA01])['"]?|(?:['"]|digits (?:from )?)([b-yB-Y2-8])['"]?) ?(?:부터|에서|~|-|to|through|and|\.\.|[과와]|, '?2'?, …,(?: or| and)?) ?['"]?([b-zB-Z2-9])['"]?(?:$|[ ,.)까중사])"#
    );
    let ends = range
        .captures_iter(text)
        .filter(|found| !regex!("[과와]|and").is_match(&found[0]) || regex!("사이|between '").is_match(text));
    let mut ends = ends.filter_map(|found| first_group(&found)?.chars().next().zip(found[3].chars().next()));
    // Digits that are not quoted may as well give a length.
    let is_of_it = |(first, last): &(char, char)| {
        class.contains(first)
            && class.contains(last)
            && !(first.is_numeric()
                && regex!("길이|len").is_match(text)
                && !regex!("digits? (from|between)").is_match(text))
    };
    ends.find(is_of_it).filter(|_| *class.start() != ' ').map_or(class.clone(), |(first, last)| first..=last)
}

/// Those of the samples, and the classes that `told` names. Many different letters suggest that all are allowed.
/// So do a few that the statement never spells out, as it would those of a small alphabet.
pub fn widened(variable: &Variable, told: &[String], statement: &Statement) -> Characters {
    let seen = &variable.seen.characters;
    let mut characters = seen | &named_classes(variable, &told[0]);
    // A class that is named further off counts if the samples have some of it.
    let further = named_classes(variable, &told[1..].concat());
    // A few digits that a task allows are a run, such as 0 to 3.
    let has_a_gap = seen.iter().zip(seen.iter().skip(1)).any(|(&one, &next)| next as u32 > one as u32 + 1);
    let enough_digits = if !variable.seen.is_digits() {
        7
    } else if has_a_gap {
        3
    } else {
        5
    };
    let spelt = spelt_out(variable, statement);
    // A grid always has few marks.
    let may_be_any = !statement.sentences.is_empty() && variable.is_free_text();
    for (class, enough) in [('a'..='z', 8), ('A'..='Z', 8), ('0'..='9', enough_digits)] {
        let count = seen.range(class.clone()).count();
        // A task may use only the first few letters.
        let are_the_first = class.clone().take(count).all(|c| seen.contains(&c));
        let is_named = class.clone().all(|c| further.contains(&c)) && !are_the_first;
        let unspelt = seen.range(class.clone()).filter(|c| !spelt.contains(c)).count();
        let is_open = match class.contains(&'0') {
            // Digits beside any letter at all may be any too.
            true => count > 0 && (characters.contains(&'z') || characters.contains(&'Z')),
            false => 2 * unspelt > count && (!are_the_first || characters.contains(&'z')),
        };
        if may_be_any && is_open || count >= if is_named { 3 } else { enough } {
            characters.extend(class);
        }
    }
    characters
}

/// The letters that the statement has on their own, or in a capitalised word that a sample has too.
fn spelt_out(variable: &Variable, statement: &Statement) -> Characters {
    let words = |text| groups(regex!("([A-Za-z]+)"), text);
    let own: BTreeSet<&str> = variable.seen.values().flat_map(words).collect();
    let is_spelt_out =
        |word: &&str| word.len() == 1 || word.starts_with(char::is_uppercase) && own.contains(word);
    let said = statement.sentences.iter().flat_map(|sentence| words(sentence));
    said.filter(is_spelt_out).flat_map(str::chars).collect()
}
