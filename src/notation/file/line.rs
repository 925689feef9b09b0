//! One line of `input`: its forms, and their words, values, fields and arrays.

use super::builder::{Builder, FormOf};
use super::expression::{Ast, Context, comma, name, quoted_text, symbol};
use super::items::{self, Length, WrittenArray, WrittenCell, WrittenPiece};
use super::source::{Syntax, fail, is_quote, span, unexpected};
use crate::notation::expr::Expr;
use crate::notation::schema::{
    Array, Item, LevelId, LineLayout, NameId, Piece, Presence, Role, Step, Template,
};
use crate::notation::usage;
use crate::styled::quoted;
use crate::syntax::{Parsed, is_blank};

enum WrittenItem<'a> {
    Cell(WrittenCell<'a>),
    Array(WrittenArray<'a>),
}

impl<'a> Builder<'_, 'a> {
    pub fn line(&mut self, text: &'a str, level: LevelId) -> Syntax<'a, ()> {
        let mut written = vec![Vec::new()];
        let is_blank_line =
            quoted_text(text).is_ok_and(|(rest, inside)| rest.is_empty() && inside.is_empty());
        let mut rest = if is_blank_line { "" } else { text };
        while !rest.is_empty() {
            let form = written.len() - 1;
            rest = match symbol("|", rest) {
                Ok((after, _)) if !written[form].is_empty() && !after.is_empty() => {
                    written.push(Vec::new());
                    after
                }
                _ => {
                    let (after, item) = item(rest, written[form].is_empty(), self.kinds.has_f)?;
                    written[form].push(item);
                    after
                }
            };
        }
        let choice = self.add_choice(text, "form", level, written.len())?;
        let mut forms = Vec::new();
        for (index, items) in written.iter().enumerate() {
            forms.push(self.form(items, level, choice.map(|choice| FormOf { choice, index }))?);
        }
        // An array is empty in the forms that lack it.
        for array in &mut self.schema.levels {
            if let Expr::ByForm(of, lengths) = &mut array.length
                && Some(*of) == choice
            {
                lengths.resize(forms.len(), Expr::Number(0));
            }
        }
        if let Some(choice) = choice {
            self.schema.names[choice].forms =
                forms.iter().map(|form| usage::form_usage(&self.schema, form)).collect();
        }
        self.schema.steps.push(Step::Line(LineLayout { source: text.into(), level, forms, choice }));
        Ok(())
    }

    fn form(
        &mut self,
        written: &[WrittenItem<'a>],
        level: LevelId,
        form: Option<FormOf>,
    ) -> Syntax<'a, Vec<Item>> {
        let is_fixed = |item: &WrittenItem| match item {
            WrittenItem::Cell(WrittenCell::Text(_, forms)) => {
                forms.iter().flatten().all(|piece| matches!(piece, WrittenPiece::Fixed(_)))
            }
            _ => false,
        };
        let mut items = Vec::new();
        for (place, item) in written.iter().enumerate() {
            match item {
                WrittenItem::Cell(cell) => items.extend(self.words(cell, level, form)?),
                WrittenItem::Array(array) => {
                    if let Length::Each(label) = array.lengths[0]
                        && !written[place + 1..].iter().all(is_fixed)
                    {
                        let message = tr!(
                            "only the end of its line tells `{label}`, so no value can follow this array",
                            label
                        );
                        return Err(fail(
                            array.label,
                            message,
                            tr!("move what follows it to the next line, or write its length in the input"),
                        ));
                    }
                    items.push(Item::Array(self.array(array, level, form)?));
                }
            }
        }
        Ok(items)
    }

    /// A text with spaces in it is several words.
    fn words(
        &mut self,
        cell: &WrittenCell<'a>,
        level: LevelId,
        form: Option<FormOf>,
    ) -> Syntax<'a, Vec<Item>> {
        let (source, written) = match *cell {
            WrittenCell::Name(label) => {
                return Ok(vec![Item::Value(self.declare_in(form, label, level, Role::Value)?)]);
            }
            WrittenCell::Text(source, ref forms) if forms.len() == 1 => (source, split_at_spaces(&forms[0])),
            WrittenCell::Text(source, _) => {
                let help = tr!(
                    "give each form a line of its own, as in `{example}`",
                    example = r#"N times: "I" x | "D""#
                );
                return Err(fail(
                    source,
                    tr!("only a whole line, or a function's text, can have several forms"),
                    help,
                ));
            }
        };
        if written.is_empty() {
            return Err(fail(
                source,
                tr!("a fixed word cannot be empty"),
                tr!("remove it; `\"\"` alone on a line is a blank line"),
            ));
        }
        let word = |written: &Vec<WrittenPiece<'a>>| {
            let pieces = self.pieces(written, level, form)?;
            Ok(match pieces[..] {
                [Piece::Fixed(ref word)] => Item::Word(word.clone()),
                [Piece::Field(name, 0)] => Item::Value(name),
                _ => Item::Text(Template { source: source.into(), forms: vec![pieces], choice: None }),
            })
        };
        written.iter().map(word).collect()
    }

    fn array(
        &mut self,
        written: &WrittenArray<'a>,
        parent: LevelId,
        form: Option<FormOf>,
    ) -> Syntax<'a, Array> {
        let (length, each) = match &written.lengths[0] {
            Length::Written(length) => (self.length(length, parent, form)?, None),
            Length::Each(label) => self
                .declare_in(form, label, parent, Role::Length)
                .map(|name| (Expr::Name(name), Some(name)))?,
        };
        let shared = form.and_then(|form| self.array_of_an_earlier_form(written, form));
        let level = match (shared, form) {
            (Some(name), _) => self.schema.names[name].level,
            (None, Some(form)) => {
                self.add_level(written.label, parent, Expr::ByForm(form.choice, Vec::new()), false)?
            }
            (None, None) => self.add_level(written.label, parent, length.clone(), false)?,
        };
        if let (Expr::ByForm(_, lengths), Some(form)) = (&mut self.schema.levels[level].length, form) {
            lengths.resize(form.index, Expr::Number(0));
            lengths.push(length);
        }
        let mut items: Vec<Item> = shared.map(Item::Value).into_iter().collect();
        for cell in &written.cells {
            items.extend(self.words(cell, level, None)?);
        }
        if items.is_empty() {
            items.push(Item::Value(self.declare(written.label, level, Role::Value)?));
        }
        Ok(Array { level, items, each })
    }

    fn array_of_an_earlier_form(&self, written: &WrittenArray, form: FormOf) -> Option<NameId> {
        let name = self.find(written.label).filter(|_| written.cells.is_empty())?;
        let level = self.schema.names[name].level;
        let is_earlier = matches!(&self.schema.levels[level].length, Expr::ByForm(choice, all) if *choice == form.choice && all.len() <= form.index);
        (is_earlier && self.schema.names_at(level).count() == 1).then_some(name)
    }

    /// A count, which must be known wherever a row of `level` is read.
    pub fn length(&mut self, written: &Ast<'a>, level: LevelId, form: Option<FormOf>) -> Syntax<'a, Expr> {
        let length = self.number(written)?;
        let is_known = |name: NameId| {
            let name = &self.schema.names[name];
            let is_in_form = |has: Presence| {
                form.is_some_and(|form| form.choice == has.choice && has.forms >> form.index & 1 == 1)
            };
            self.schema.encloses(name.level, level) && name.presence.is_none_or(is_in_form)
        };
        if length.terms().is_empty() && !length.is_by_place() && length.names().into_iter().all(is_known) {
            return Ok(length);
        }
        let message = tr!("{length} has no single value here", length = quoted(written.text));
        Err(fail(
            written.text,
            message,
            tr!("a length can use the earlier single values of its own round, or of one around it"),
        ))
    }
}

fn split_at_spaces<'a>(pieces: &[WrittenPiece<'a>]) -> Vec<Vec<WrittenPiece<'a>>> {
    let (mut words, mut word) = (Vec::new(), Vec::new());
    for piece in pieces {
        let WrittenPiece::Fixed(text) = piece else {
            word.push(piece.clone());
            continue;
        };
        for (place, part) in text.split(char::is_whitespace).enumerate() {
            if place > 0 {
                words.push(std::mem::take(&mut word));
            }
            word.extend((!part.is_empty()).then(|| WrittenPiece::Fixed(part.into())));
        }
    }
    words.into_iter().chain([word]).filter(|word| !word.is_empty()).collect()
}

/// With `has_f`, `f"end"` is the name `f` and then a fixed word.
fn item(input: &str, is_first: bool, has_f: bool) -> Parsed<'_, WrittenItem<'_>> {
    let input = input.trim_start_matches(is_blank);
    let has_fields = || {
        items::pieces(input)
            .is_ok_and(|(_, all)| all.iter().any(|one| matches!(one, WrittenPiece::Field(..))))
    };
    if input.starts_with(is_quote) || items::starts_text(input) && (!has_f || has_fields()) {
        let (rest, pieces) = items::pieces(input)?;
        return Ok((rest, WrittenItem::Cell(WrittenCell::Text(span(input, rest), vec![pieces]))));
    }
    let Ok((rest, label)) = name(input) else {
        let help = match comma(input) {
            Ok(_) => tr!("separate the items of a line with spaces"),
            Err(_) => tr!("a line holds names, arrays such as `A[N]`, and fixed words or numbers in quotes"),
        };
        return Err(unexpected(input, help));
    };
    let (rest, lengths) = items::lengths(Context::default(), rest)?;
    if let [outer, inner, ..] = &lengths[..] {
        let help = tr!(
            "write a grid as `{rows} times: {label}[{columns}]`",
            rows = outer.text(),
            label,
            columns = inner.text()
        );
        return Err(fail(span(input, rest), tr!("an array on one line has one length"), help));
    }
    if symbol(":", rest).is_ok() || (label == "times" && !is_first) {
        let help = tr!("write a repeat as `N times: u v`, `T tests:` or `until \"0 0\":`");
        return Err(fail(label, tr!("this looks like a repeat, but is not written as one"), help));
    }
    if lengths.is_empty() {
        return Ok((rest, WrittenItem::Cell(WrittenCell::Name(label))));
    }
    let (rest, cells) = items::cells(rest, || tr!("write pairs on one line as `moves[N](side, x)`"))?;
    Ok((rest, WrittenItem::Array(WrittenArray { label, lengths, cells })))
}
