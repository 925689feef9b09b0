//! Takes texts such as `"05:34 5961 IN"` apart into named fields, which can then have limits of their own.

use std::collections::{BTreeMap, BTreeSet};

use nom::Offset;

use crate::pages::statement::{Span, Statement, Symbol};
use crate::pages::text::groups;
use crate::pages::variable::{Seen, Variable, free_name, integer, is_a_name, quoted};

const MAX_FORMS: usize = 6;
const MAX_WORDS: usize = 8;

/// A part of a time or of a date: a name for it, and the values that are always legal.
type ClockPart = (&'static str, (i64, i64));

const TIME: &[ClockPart] = &[("h", (0, 23)), ("m", (0, 59)), ("s", (0, 59))];
const DATE: &[ClockPart] = &[("y", (2000, 2030)), ("m", (1, 12)), ("d", (1, 28))];

pub struct Fields {
    /// As in `f"{h:02}:{m:02} {car}"`.
    pub written: String,
    pub variables: Vec<Variable>,
    pub doubt: Option<String>,
}

/// The fields of `whole`, whose values are `texts`. `told` are the sentences about it.
pub fn find(
    texts: &[&str],
    whole: &Variable,
    told: &[&str],
    statement: &Statement,
    taken: &mut Vec<String>,
) -> Option<Fields> {
    let shown = shown_form(texts, statement);
    let mark = shown.as_ref().map_or_else(|| separator(texts), |form| form.0);
    let rows: Vec<Vec<&str>> = texts.iter().map(|text| text.split(mark).collect()).collect();
    if rows.is_empty() || rows.iter().any(|row| row.len() > MAX_WORDS || row.contains(&"")) {
        return None;
    }
    let mut maker = Maker { whole, statement, taken, variables: Vec::new() };
    let may_have_forms = whole.is_repeated() && mark == " ";
    let (written, doubt) = match commands(&rows, statement).filter(|_| may_have_forms) {
        _ if may_have_forms && let Some(forms) = quoted_forms(&rows, statement) => {
            (maker.told_forms(&rows, &forms), None)
        }
        Some(commands) => {
            (maker.forms(&rows, &commands), Some(tr!("only the forms that the samples have are listed")))
        }
        None => (maker.record(&rows, mark, shown.map(|form| form.1), told)?, None),
    };
    Some(Fields { written, variables: maker.variables, doubt })
}

/// The mark and the names of a form such as `K/D/A` or `{name},{time}`, which all the texts have.
fn shown_form<'a>(texts: &[&str], statement: &'a Statement) -> Option<(&'a str, Vec<&'a str>)> {
    if clock(texts).is_some() || separator(texts) != " " {
        return None;
    }
    let is_bounded =
        |name: &&str| statement.subjects().any(|one| Symbol::new(one).name == Symbol::new(name).name);
    let form = regex!("[A-Za-z_]+(?:([,/:-])[A-Za-z_]+)+");
    statement.clauses.iter().flat_map(|clause| form.captures_iter(&clause.text)).find_map(|found| {
        let mark = found.get(1)?.as_str();
        let names: Vec<&str> = found.get_match().as_str().split(mark).collect();
        let fits = |text: &&str| {
            text.split(mark).count() == names.len() && text.split(mark).any(|field| integer(field).is_some())
        };
        (names.iter().any(is_bounded) && texts.iter().all(fits)).then_some((mark, names))
    })
}

/// A space, unless another mark stands beside a time, as in `12:00,12:14,HELLO` and `01:20-01:45`.
fn separator<'a>(texts: &[&'a str]) -> &'a str {
    let beside_a_time = texts.first().and_then(|text| regex!("^[^ ]*?:[0-9]{2}([-,~])").captures(text));
    beside_a_time.and_then(|found| found.get(1)).map_or(" ", |mark| mark.as_str())
}

/// The forms that the limits quote, as `"MOVE x y"` and `"UNDO"`, if each text has one of them.
fn quoted_forms<'s>(rows: &[Vec<&str>], statement: &'s Statement) -> Option<Vec<Vec<&'s str>>> {
    let quotes = statement.rules().flat_map(|clause| groups(regex!(r#""([^"]+)""#), &clause.text));
    let is_an_example = |form: &Vec<&str>| form.len() > 1 && rows.iter().any(|row| row[1..] == form[1..]);
    let mut forms: Vec<Vec<&str>> = Vec::new();
    for form in quotes.map(field_names).filter(|form| !form.is_empty() && !is_an_example(form)) {
        if rows.iter().any(|row| has_form(row, &form)) && !forms.iter().any(|known| has_form(known, &form)) {
            forms.push(form);
        }
    }
    let are_all_told = rows.iter().all(|row| forms.iter().any(|form| has_form(row, form)));
    (are_all_told && (2..=MAX_FORMS).contains(&forms.len()) && forms.iter().any(|form| form.len() > 1))
        .then_some(forms)
}

fn has_form(row: &[&str], form: &[&str]) -> bool {
    row[0] == form[0] && row.len() == form.len()
}

/// The first words, if they tell which form a text has.
fn commands<'a>(rows: &[Vec<&'a str>], statement: &Statement) -> Option<BTreeSet<&'a str>> {
    let commands: BTreeSet<&str> = rows.iter().map(|row| row[0]).collect();
    if commands.len() > MAX_FORMS {
        return None;
    }
    let width_of = |command: &str| rows.iter().find(|row| row[0] == command).map(Vec::len);
    let is_named = |command: &&str| {
        let is_a_word =
            |clause: &str| clause.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == *command);
        command.chars().all(char::is_alphabetic)
            && statement.clauses.iter().any(|clause| is_a_word(&clause.text))
    };
    let differ = rows.iter().any(|row| row.len() != rows[0].len())
        || commands
            .iter()
            .any(|command| fixed_texts(rows, command, statement).is_some() && rows[0].len() > 1);
    let are_commands = commands.len() < rows.len() && commands.iter().all(is_named);
    (differ && are_commands && rows.iter().all(|row| width_of(row[0]) == Some(row.len()))).then_some(commands)
}

/// The texts that start with `command`, if it has no field: it stands alone, or the statement lists them.
fn fixed_texts(rows: &[Vec<&str>], command: &str, statement: &Statement) -> Option<BTreeSet<String>> {
    let texts: BTreeSet<String> =
        rows.iter().filter(|row| row[0] == command).map(|row| row.join(" ")).collect();
    let is_listed =
        |text: &String| statement.sentences.iter().any(|sentence| sentence.starts_with(&format!("{text} ")));
    texts.iter().all(|text| text == command || is_listed(text)).then_some(texts)
}

struct Maker<'a> {
    whole: &'a Variable,
    statement: &'a Statement,
    taken: &'a mut Vec<String>,
    variables: Vec<Variable>,
}

impl Maker<'_> {
    /// Texts that all have one form. The statement must show it, unless they are times or dates.
    fn record(
        &mut self,
        rows: &[Vec<&str>],
        mark: &str,
        shown: Option<Vec<&str>>,
        told: &[&str],
    ) -> Option<String> {
        let width = rows[0].len();
        let column = |at: usize| rows.iter().map(|row| row.get(at).copied()).collect::<Option<Vec<&str>>>();
        let columns: Vec<Vec<&str>> = (0..width).map(column).collect::<Option<_>>()?;
        let shows_a_form = |text: &&&str| regex!("형[식태]|꼴|구조|구분|format|form").is_match(text);
        let mut forms = told
            .iter()
            .filter(shows_a_form)
            .flat_map(|text| groups(regex!(r#""([^"]+)""#, "'([^']+)'"), text));
        let names = shown.or_else(|| {
            forms.find_map(|form| {
                let names = self.with_words_joined(form, field_names(form), width);
                (names.len() == width && !form.contains(rows[0][0])).then_some(names)
            })
        });
        let is_described =
            width > 1 && (names.is_some() || told.iter().any(|text| shows_a_form(&text)) && rows.len() > 2);
        if let [values] = &columns[..]
            && let Some(number) = self.padded_number(values)
        {
            return Some(number);
        }
        if rows.iter().any(|row| row.len() != width)
            || !is_described && columns.iter().all(|column| clock(column).is_none())
        {
            return None;
        }
        let word =
            |(at, values): (usize, &Vec<&str>)| self.word(values, names.as_ref().map(|names| names[at]));
        Some(format!("f\"{}\"", columns.iter().enumerate().map(word).collect::<Vec<_>>().join(mark)))
    }

    /// Words such as `07` are numbers, if the statement bounds their value by one that is as wide.
    fn padded_number(&mut self, values: &[&str]) -> Option<String> {
        let (symbol, width) = (self.whole.symbols.first()?, values[0].len());
        let is_as_wide = |span: &Span| {
            !span.is_in_letters
                && !span.has_bars
                && span.symbols.iter().all(|one| Symbol::new(one).is_plain())
                && span.high.as_ref().is_some_and(|high| high.value.len() == width)
        };
        let is_likely = self.whole.part.is_some()
            && self.whole.seen.is_digits()
            && values.iter().all(|value| value.len() == width)
            && values.iter().any(|value| integer(value).is_none())
            && self.statement.spans_of(symbol).any(is_as_wide);
        let numbers = values.iter().map(|digits| without_padding(digits));
        is_likely.then(|| format!("f\"{{{}:0{width}}}\"", self.field(numbers, Some(symbol), "x").name))
    }

    /// In `"약관 종류 유효기간"` a name is two words. Those are the two that the statement has together most often.
    fn with_words_joined<'f>(&self, form: &'f str, mut names: Vec<&'f str>, width: usize) -> Vec<&'f str> {
        while names.len() > width && width > 1 && !form.is_ascii() {
            let joined =
                |at: usize| &form[form.offset(names[at])..form.offset(names[at + 1]) + names[at + 1].len()];
            let uses =
                |at: usize| self.statement.sentences.iter().filter(|one| one.contains(joined(at))).count();
            let Some(at) = (0..names.len() - 1).max_by_key(|&at| uses(at)).filter(|&at| uses(at) > 1) else {
                break;
            };
            let name = joined(at);
            names.splice(at..=at + 1, [name]);
        }
        names
    }

    /// The forms share the fields that have one name.
    fn told_forms(&mut self, rows: &[Vec<&str>], forms: &[Vec<&str>]) -> String {
        let mut fields: BTreeMap<&str, String> = BTreeMap::new();
        for &name in forms.iter().flat_map(|form| &form[1..]) {
            let places =
                forms.iter().filter_map(|form| Some((form, form.iter().position(|own| *own == name)?)));
            let values: Vec<&str> = places
                .flat_map(|(form, at)| rows.iter().filter(|row| has_form(row, form)).map(move |row| row[at]))
                .collect();
            fields.entry(name).or_insert_with(|| self.word(&values, Some(name)));
        }
        let written = |form: &Vec<&str>| match &form[1..] {
            [] => quoted(form[0]),
            names => format!(
                "f\"{} {}\"",
                form[0],
                names.iter().map(|name| fields[name].as_str()).collect::<Vec<_>>().join(" ")
            ),
        };
        forms.iter().map(written).collect::<Vec<_>>().join(" | ")
    }

    /// The forms share their fields, place by place.
    fn forms(&mut self, rows: &[Vec<&str>], commands: &BTreeSet<&str>) -> String {
        let statement = self.statement;
        let with_fields: Vec<&&str> =
            commands.iter().filter(|one| fixed_texts(rows, one, statement).is_none()).collect();
        let open: Vec<&Vec<&str>> = rows.iter().filter(|row| with_fields.contains(&&row[0])).collect();
        let widest = open.iter().max_by_key(|row| row.len());
        let word = |at: usize| {
            self.word(&open.iter().filter_map(|row| row.get(at).copied()).collect::<Vec<_>>(), None)
        };
        let words: Vec<String> = (1..widest.map_or(0, |row| row.len())).map(word).collect();
        let forms = |command: &&str| match open.iter().find(|row| row[0] == *command) {
            Some(row) => vec![format!("f\"{command} {}\"", words[..row.len() - 1].join(" "))],
            None => fixed_texts(rows, command, statement).iter().flatten().map(|text| quoted(text)).collect(),
        };
        commands.iter().flat_map(forms).collect::<Vec<_>>().join(" | ")
    }

    /// Adds the fields of one word, which the statement calls `said`.
    fn word(&mut self, values: &[&str], said: Option<&str>) -> String {
        // A form may have fixed words, as `D-x` has.
        let is_quoted = |word: &&str| {
            values.len() > 2
                && self
                    .statement
                    .sentences
                    .iter()
                    .any(|one| one.contains('"') && one.contains(&format!(" {word} ")))
        };
        if let Some(fixed) = said
            .or(values.first().copied().filter(is_quoted))
            .filter(|said| values.iter().all(|value| value == said))
        {
            return fixed.into();
        }
        let Some((mark, parts)) = clock(values) else {
            return format!("{{{}}}", self.field(values.iter().copied(), said, "x").name);
        };
        let fits = |form: &&str| form.split(mark).count() == parts.len();
        let forms = self
            .statement
            .clauses
            .iter()
            .flat_map(|clause| regex!("[A-Za-z]{1,4}(?:[-:./][A-Za-z]{1,4})+").find_iter(&clause.text));
        let form = said.into_iter().chain(forms.map(|form| form.as_str())).find(fits);
        let part = |(at, &(spare, range)): (usize, &ClockPart)| {
            let digits = || values.iter().filter_map(|value| value.split(mark).nth(at));
            let numbers = digits().map(without_padding);
            let field = self.field(numbers, form.and_then(|form| form.split(mark).nth(at)), spare);
            (field.clock_range, field.noun) = (Some(range), String::new());
            format!("{{{}:0{}}}", field.name, digits().next().map_or(2, str::len))
        };
        parts.iter().enumerate().map(part).collect::<Vec<_>>().join(&mark.to_string())
    }

    fn field<'v>(
        &mut self,
        values: impl Iterator<Item = &'v str>,
        said: Option<&str>,
        spare: &str,
    ) -> &mut Variable {
        let wanted = said.map(|said| said.replace(' ', "_")).filter(|name| is_a_name(name));
        let name = free_name(wanted.as_deref(), &[wanted.as_deref().unwrap_or(spare)], self.taken);
        self.taken.push(name.clone());
        let noun = said.unwrap_or_default().into();
        let mut variable = Variable {
            name,
            noun,
            is_field: true,
            is_array: false,
            exact_length: None,
            seen: Seen::default(),
            ..self.whole.clone()
        };
        // The whole may have been taken for its first field.
        variable.symbols.retain(|symbol| {
            self.whole.part.is_none() || said.is_none_or(|said| said == symbol) || symbol.len() == 1
        });
        variable.symbols.extend(said.map(String::from));
        values.for_each(|value| variable.seen.add(value));
        self.variables.push_mut(variable)
    }
}

fn without_padding(digits: &str) -> &str {
    Some(digits.trim_start_matches('0')).filter(|number| !number.is_empty()).unwrap_or("0")
}

/// The names in a form such as `시각 차량번호 내역` or `Enter [유저 아이디] [닉네임]`.
fn field_names(form: &str) -> Vec<&str> {
    groups(regex!(r"\[([^\]]+)\]", "([^ ]+)"), form)
}

/// The mark between the parts and the parts, if all the values are times or all are dates.
fn clock(values: &[&str]) -> Option<(char, &'static [ClockPart])> {
    let first = values.first()?;
    let shape = |value: &str| value.replace(|c: char| c.is_ascii_digit(), "0");
    let parts = match shape(first).replace(['-', '/'], ".").as_str() {
        "00:00" => &TIME[..2],
        "00:00:00" => TIME,
        "0000.00.00" => DATE,
        "00.00" if first.contains('/') => &DATE[1..],
        _ => return None,
    };
    values
        .iter()
        .all(|value| shape(value) == shape(first))
        .then_some((first.chars().find(|c| !c.is_ascii_digit())?, parts))
}
