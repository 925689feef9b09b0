//! Finds what a clause claims about values: chains such as `1 ≤ K ≤ N`, and ranges put in words.

use std::ops::Range;

use super::phrases::{Bound, Span, blank};
use super::symbol::{SYMBOL, Symbol, as_a_length, expressions};
use crate::notation::written::{Relation, relation};

#[derive(Clone, Debug)]
pub enum Claim {
    Span(Span),
    Equal([String; 2]),
    /// Each side may list several expressions, and there is a sign between each two sides.
    Chain {
        sides: Vec<Vec<String>>,
        signs: Vec<Relation>,
    },
}

impl Claim {
    pub fn span(&self) -> Option<&Span> {
        if let Claim::Span(span) = self { Some(span) } else { None }
    }

    /// The pairs that it says are equal, as "s of length n" does too.
    pub fn equalities(&self) -> Vec<[String; 2]> {
        match self {
            Claim::Equal(two) => vec![two.clone()],
            Claim::Span(Span { symbols, low: Some(low), high: Some(high), is_in_letters: true, .. })
                if low == high =>
            {
                symbols.iter().map(|symbol| [as_a_length(symbol), low.value.clone()]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The symbols that it is about.
    pub fn subjects(&self) -> Vec<&str> {
        match self {
            Claim::Span(span) => span.symbols.iter().map(String::as_str).collect(),
            Claim::Equal(_) => Vec::new(),
            Claim::Chain { sides, .. } => {
                let items = sides.iter().flatten().filter(|item| is_symbol(item));
                items.map(|item| without_bars(item)).collect()
            }
        }
    }

    /// What the ends of a rising chain say of all the symbols between them.
    pub fn outer_span(&self) -> Option<Span> {
        let Claim::Chain { sides, signs } = self else { return None };
        let [low, inner @ .., high] = &sides[..] else { return None };
        let is_rising = inner.len() > 1 && signs.iter().all(|sign| !sign.holds(1, 0));
        let ends = vec![signs[0], signs[signs.len() - 1]];
        match claim(vec![low.clone(), inner.concat(), high.clone()], ends) {
            Claim::Span(span) if is_rising => Some(span),
            _ => None,
        }
    }
}

/// The claims, and the clause with them blanked out.
pub fn claims(clause: &str) -> (Vec<Claim>, String) {
    let (mut claims, mut rest) = (Vec::new(), clause.to_owned());
    let gap = |one: &Range<usize>, next: &Range<usize>| clause[one.end..next.start].trim();
    let sign = |gap| relation(gap).filter(|(rest, _)| rest.is_empty());
    for run in
        expressions(clause).chunk_by(|one, next| gap(one, next) == "," || sign(gap(one, next)).is_some())
    {
        // In `1 ≤ n ≤ 9, n은 짝수` the last symbol starts what follows.
        let run = match run {
            [.., before, last] if gap(before, last) == "," && starts_a_phrase(clause, before, last) => {
                &run[..run.len() - 1]
            }
            _ => run,
        };
        let signs: Vec<Relation> =
            run.windows(2).filter_map(|two| Some(sign(gap(&two[0], &two[1]))?.1)).collect();
        let whole = run[0].start..run[run.len() - 1].end;
        if !signs.is_empty() && !runs_on_in_words(clause, whole.clone()) {
            let sides = run.chunk_by(|one, next| gap(one, next) == ",");
            claims.extend(chains(
                sides.map(|side| side.iter().map(|at| clause[at.clone()].into()).collect()),
                &signs,
                clause[whole.end..].trim_matches([' ', '.']).is_empty(),
            ));
            blank(&mut rest, whole);
        }
    }
    let spans = super::phrases::spans(&mut rest);
    claims.extend(spans.into_iter().map(Claim::Span));
    (claims, rest)
}

fn starts_a_phrase(clause: &str, before: &Range<usize>, subject: &Range<usize>) -> bool {
    regex!("[≤<≥>] ?$").is_match(&clause[..before.start])
        && regex!("^([은는] | is )").is_match(&clause[subject.end..])
}

/// In `1 ≤ A의 높이 ≤ 9` a side is words, so the whole is left to be read as a phrase.
fn runs_on_in_words(clause: &str, at: Range<usize>) -> bool {
    let (before, after) = (&clause[..at.start], &clause[at.end..]);
    let ends_in_a_number = clause[at].ends_with(|c: char| c.is_ascii_digit());
    let words_follow = regex!("^(?:에 | of |'s )", "^ [가-힣 ]+[≤<]").is_match(after);
    (after.starts_with('의') || words_follow) && !ends_in_a_number
        || regex!(r"( of |[a-z]\.|… ?[*+] ?)$").is_match(before)
}

/// Takes apart chains that commas have joined, such as `1 ≤ u, v ≤ N, u ≠ v`.
/// Where they end the clause, so may a list, as in `1 ≤ k ≤ n, m`.
fn chains(all: impl Iterator<Item = Vec<String>>, signs: &[Relation], ends_the_clause: bool) -> Vec<Claim> {
    let mut chains = Vec::new();
    let mut sides: Vec<Vec<String>> = Vec::new();
    let mut first_sign = 0;
    for (index, mut items) in all.enumerate() {
        // Names are listed only after a bound. Any other comma ends a chain and starts the next.
        let follows_a_bound = sides.len() == 1 && !are_symbols(&sides[0]);
        let is_list = follows_a_bound
            && signs[index - 1] != Relation::Equal
            && are_symbols(&items)
            && !matches!(signs.get(index), Some(Relation::Unequal | Relation::Equal));
        let is_list = is_list || ends_the_clause && index == signs.len() && are_symbols(&items);
        if index > 0 && !is_list && (items.len() > 1 || index == signs.len()) {
            sides.push(items.drain(..items.len().min(1)).collect());
            chains.extend(without_equals(std::mem::take(&mut sides), &signs[first_sign..index]));
            first_sign = index;
        }
        // In `N, 1 ≤ N` only the last item belongs to the chain.
        if sides.is_empty() && !are_symbols(&items) {
            items.drain(..items.len() - 1);
        }
        sides.push(items);
    }
    if sides.len() > 1 {
        chains.extend(without_equals(sides, &signs[first_sign..]));
    }
    chains
}

/// `1 ≤ n = len(A) ≤ 9` says that two things are equal, and bounds both.
fn without_equals(sides: Vec<Vec<String>>, signs: &[Relation]) -> Vec<Claim> {
    let (mut claims, mut joined) = (Vec::new(), sides[..1].to_vec());
    for (two, &sign) in sides.windows(2).zip(signs) {
        match (sign, joined.last_mut()) {
            (Relation::Equal, Some(side)) => {
                let pairs = two[0]
                    .iter()
                    .flat_map(|one| two[1].iter().map(move |other| [one.clone(), other.clone()]));
                claims.extend(pairs.map(Claim::Equal));
                side.extend(two[1].iter().cloned());
                // The `k+1` of `len(A) = k+1 ≤ 9` only explains the length.
                if side.iter().any(|item| item.starts_with("len(")) {
                    side.retain(|item| is_symbol(item));
                }
            }
            _ => joined.push(two[1].clone()),
        }
    }
    let others: Vec<Relation> = signs.iter().copied().filter(|&sign| sign != Relation::Equal).collect();
    claims.extend((!others.is_empty()).then(|| claim(joined, others)));
    claims
}

fn is_symbol(item: &str) -> bool {
    regex!(format!(r"^(?:{SYMBOL}|abs\({SYMBOL}\))$")).is_match(item)
}

fn are_symbols(items: &[String]) -> bool {
    items.iter().all(|item| is_symbol(item))
}

fn without_bars(item: &str) -> &str {
    item.strip_prefix("abs(").map_or(item, |inner| &inner[..inner.len() - 1])
}

/// A rising chain around one list of symbols is a span.
fn claim(mut sides: Vec<Vec<String>>, mut signs: Vec<Relation>) -> Claim {
    if signs.iter().all(|sign| sign.holds(1, 0) && !sign.holds(0, 1)) {
        sides.reverse();
        signs = signs.iter().rev().map(|sign| sign.flipped()).collect();
    }
    let is_rising = signs.iter().all(|sign| !sign.holds(1, 0)) && !sides.iter().any(Vec::is_empty);
    let subject = match sides.iter().map(|side| are_symbols(side)).collect::<Vec<_>>()[..] {
        [_, _, true] if sides[2].len() > 1 => return Claim::Chain { sides, signs },
        [false, true] | [false, true, _] if is_rising => 1,
        [true, true, false] if is_rising => 1,
        [true, false] if is_rising => 0,
        _ => return Claim::Chain { sides, signs },
    };
    // A minus sign that starts its line looks like a bullet, and is dropped as one.
    if subject == 1
        && sides.get(2) == Some(&sides[0])
        && Symbol::new(&sides[1][0]).depth > 0
        && sides[0][0].starts_with(char::is_numeric)
        && sides[0][0].len() > 2
    {
        sides[0][0].insert(0, '-');
    }
    let bound = |side: usize, sign: usize| {
        Some(Bound { value: sides.get(side)?[0].clone(), is_strict: signs[sign] == Relation::Less })
    };
    Claim::Span(Span {
        symbols: sides[subject].iter().map(|item| without_bars(item).into()).collect(),
        low: subject.checked_sub(1).and_then(|side| bound(side, side)),
        high: bound(subject + 1, subject),
        has_bars: sides[subject][0].starts_with("abs("),
        ..Span::default()
    })
}
