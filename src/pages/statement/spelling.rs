//! Cuts text into sentences, and gives each thing in them one spelling, so that one pattern finds it.

use regex::Captures;

use super::respellings::RESPELLINGS;
use crate::pages::text::{first_group, number, replaced};

const MAX_SENTENCE_BYTES: usize = 900;

const SIGNS: &[(&str, &str)] = &[
    ("<=", "≤"),
    ("≦", "≤"),
    ("⩽", "≤"),
    (">=", "≥"),
    ("≧", "≥"),
    ("!=", "≠"),
    ("==", "="),
    ("⩾", "≥"),
    ("∗", "*"),
    ("갯수", "개수"),
    ("이뤄", "이루어"),
    ("전부 ", "모두 "),
    ("언제나 ", "항상 "),
    ("중에 하나", "중 하나"),
    ("줄 부터", "줄부터"),
    ("주어 진", "주어진"),
    ("컬럼", "열"),
    ("의 로우", "의 행"),
    ("동일합니다", "같습니다"),
    ("동일하다", "같다"),
    ("동일하며", "같으며"),
    ("won't ", "will not "),
    ("n't ", " not "),
    ("n’t ", " not "),
    ("＜", "<"),
    ("％", "%"),
    ("⁄", "/"),
    ("ℓ", "l"),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("−", "-"),
    ("–", "-"),
    ("∼", "~"),
    ("～", "~"),
    ("‘", "'"),
    ("’", "'"),
    ("“", "\""),
    ("”", "\""),
    ("⌊", "("),
    ("⌋", ")"),
    ("⟹", " ⇒ "),
    ("zeros and ones", "characters 0, 1"),
    ("zeroes and ones", "characters 0, 1"),
    ("초과 하지", "초과하지"),
    ("exceed the value ", "exceed "),
    ("Summary length", "The total length"),
    ("er-case", "ercase"),
    ("special characters", "characters"),
    ("between zero and", "between 0 and"),
    ("that is, ", "that is: "),
    ("배 수", "배수"),
    ("최소(", "min("),
    ("최대(", "max("),
];

/// Without bullets and list numbers. A row of a sample or a table has no words, and is no sentence.
pub fn sentences(text: &str) -> Vec<String> {
    let text = regex!(r"\.\.\.+|⋯|···").replace_all(text, "…");
    let text = regex!(r"(?m)^[ \t]*(?:(?:[-*•·▶①-⑨]|#+|[0-9]{1,2}[.)]) +)+").replace_all(&text, "");
    let text = regex!(r"((?-u:\b)(?:[ie]\. ?[eg]|[DM]rs?|Ms|ex|Fig)\. )|([^ .]\.|다\.) |(다\.)").replace_all(
        &text,
        |found: &Captures| match found.get(1) {
            Some(abbreviation) => abbreviation.as_str().into(),
            None => format!("{}\n", found[0].trim_end()),
        },
    );
    let text = with_legends_inline(&text);
    let has_words = |line: &&str| {
        regex!(
            "[가-힣ぁ-ん≤≦<＜≥>=≠∈]|[a-zа-я]{2}.* .*[a-zа-я]{2}| (is|:) |^[A-Z]+: ",
            r#"^["“][A-Za-z]+ .*["”]$"#
        )
        .is_match(line)
    };
    let lines = text.lines().map(str::trim).filter(has_words);
    lines.map(|line| line[..line.floor_char_boundary(MAX_SENTENCE_BYTES)].to_owned()).collect()
}

/// Puts the keys of a legend, such as `N : 북쪽`, in the place of the "다음 네 가지" that announces it.
fn with_legends_inline(text: &str) -> String {
    let legend = regex!(
        r"(?m)다음 (?:[0-9두세네] ?(?:가지|개의 문자열?) ?)?(?:중 하나|문자들)?(로 이루어.*\n)((?:\s*[!-~]{1,12} : .*\n){2,})"
    );
    let inline = |found: &Captures| {
        let keys = found[2].lines().filter_map(|line| Some(line.trim().split_once(" : ")?.0));
        let keys: Vec<String> = keys.map(|key| format!("\"{}\"", key.trim_matches(['"', '\'']))).collect();
        format!("{}{}", keys.join(", "), &found[1])
    };
    legend.replace_all(text, inline).into()
}

pub fn respelled(sentence: &str) -> String {
    let text = without_thousands_marks(&replaced(sentence, SIGNS));
    let whole =
        |found: &Captures| format!("{}{}*10^{}", &found[1], &found[2], found[3].parse().unwrap_or(1) - 1);
    let text = regex!(r"([0-9])\.([0-9]) ?\* ?10\^?([1-9])").replace_all(&text, whole);
    let in_digits = |found: &Captures| format!("{}{}", &found[1], number(&found[2]).unwrap_or(0));
    let text =
        regex!("((?:exceed|more than|longer than) )(three|four|five|six|seven|eight|nine|ten)(?-u:\\b)")
            .replace_all(&text, in_digits);
    let mut text = line_numbers_as_counts(&digit_counts_as_ranges(&korean_numbers_in_digits(&text)));
    for (pattern, replacement) in RESPELLINGS.iter() {
        text = pattern.replace_all(&text, *replacement).into();
    }
    let text = with_numbered_columns(&text);
    // `"5 x 5" 이상` bounds a square's side.
    let square = regex!(r#"(최[대소] )?"?([0-9]+)\*([0-9]+)"?( 이[상하])?"#);
    let side = |found: &Captures| {
        let [before, after] = [1, 4].map(|group| found.get(group).map_or("", |words| words.as_str()));
        let is_a_bound = found[2] == found[3] && !(before.is_empty() && after.is_empty());
        if is_a_bound { format!("{before}{}{after}", &found[2]) } else { found[0].to_owned() }
    };
    square.replace_all(&text, side).into()
}

/// A few columns may share a letter: `ci,1 and ci,2` as `c1_i and c2_i`.
fn with_numbered_columns(text: &str) -> String {
    let column = regex!(r"(?-u:\b)([a-z])i, ?([1-9])(?-u:\b)");
    let has = |letter: &str, number: &str| {
        column.captures_iter(text).any(|one| one[1] == *letter && one[2] == *number)
    };
    let as_a_name = |found: &Captures| match has(&found[1], "1") && has(&found[1], "2") && !text.contains('…')
    {
        true => format!("{}{}_i", &found[1], &found[2]),
        false => found[0].to_owned(),
    };
    column.replace_all(text, as_a_name).into()
}

/// `1,000,000` and `1 000 000` as `1000000`.
fn without_thousands_marks(text: &str) -> String {
    let grouped = regex!(
        r"(\)[0-9],|[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,3},?[ ~]{1,2}000(?:,?[ ~]{1,2}[0-9]{3})*|[0-9]{1,3} [0-9]00|[≤<] ?[0-9]{1,3}(?:[ ~][0-9]{3})+)([0-9]?)"
    );
    let joined = |found: &Captures| match found[2].is_empty() && !found[1].starts_with(')') {
        true => regex!("([0-9])[, ~]+").replace_all(&found[1], "$1").into(),
        // With a fourth digit it is a list, such as `1,1000`. So is `(n-1)2,105`, where 2 was a denominator.
        false => found[0].to_owned(),
    };
    grouped.replace_all(text, joined).into()
}

/// `둘째 줄부터 넷째 줄` as `3개의 줄`.
fn line_numbers_as_counts(text: &str) -> String {
    let as_a_count = |found: &Captures| match number(&found[1]).zip(number(&found[2])) {
        Some((first, last)) if first < last => format!("{}개의 줄", last - first + 1),
        _ => found[0].to_owned(),
    };
    regex!(r"\b(L) ?번?째 줄부터 (L) ?번?째 줄".replace('L', "[가-힣]{1,2}?|[0-9]+"))
        .replace_all(text, as_a_count)
        .into()
}

/// `세 자리 자연수` as `100 이상 999 이하의 자연수`.
fn digit_counts_as_ranges(text: &str) -> String {
    let as_a_range = |found: &Captures| {
        let digits = first_group(found).and_then(number).unwrap_or(1) as u32;
        let is_the_most = text[..found.get_match().start()].ends_with("최대");
        let (least, most) = (if is_the_most { 1 } else { 10_u64.pow(digits - 1) }, 10_u64.pow(digits) - 1);
        match found.get(2) {
            Some(noun) => format!(" {least} 이상 {most} 이하의 {}", noun.as_str()),
            None => format!(" between {least} and {most} integer"),
        }
    };
    let counted = regex!(
        " ([2-9두세네]|다섯|여섯) ?자리의? (자연수|양의 정수|소수)",
        " (two|three|four|five|six)-digit (?:positive )?integer"
    );
    counted.replace_all(text, as_a_range).replace("최대 1 이상", "1 이상")
}

/// `100만` as `1000000`, and `십억` as `1000000000`.
fn korean_numbers_in_digits(text: &str) -> String {
    let zeros = |unit: &str| {
        let units = [("십", 1), ("백", 2), ("천", 3), ("만", 4), ("억", 8), ("조", 12)];
        "0".repeat(units.iter().find(|known| known.0 == unit).map_or(0, |known| known.1))
    };
    let in_digits = |found: &Captures| {
        let (before, lead) = (&found[1], &found[2]);
        // In `0만` and `1만으로` the word means "only".
        if lead == "0" || text[found.get_match().end()..].starts_with("으로") {
            return found[0].to_owned();
        }
        let lead = if lead.is_ascii() { lead.to_owned() } else { format!("1{}", zeros(lead)) };
        format!("{before}{lead}{}{}", zeros(&found[3]), zeros(&found[4]))
    };
    let number = regex!(r"(^|[^가-힣0-9A-Za-z])([0-9]{1,6}|[일십백천])([십백천]?)([천만억조])");
    number.replace_all(text, in_digits).into()
}
