//! Reads the items of one line of the layout.

use std::borrow::Cow;

use super::cursor::{Cursor, too_large};
use super::fields;
use super::items::{alphabet, describe, may_be_empty};
use super::words::{Words, expected};
use crate::notation::data::encode;
use crate::notation::eval::{Eval, Memo};
use crate::notation::print::{EMPTY_ROW, LINE_END};
use crate::notation::schema::{Array, Item, LineLayout, MAX_VALUES, NameId, ROOT, Schema};
use crate::syntax::{ParseError, is_blank, skip_blanks};

/// How far a line has been read. Only a typed line can stop midway.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Position {
    pub item: usize,
    /// The words that the array at `item` still lacks, once it is open.
    pub left: Option<usize>,
}

impl Position {
    /// The word of a form that comes next.
    pub fn word(self, form: &[Item]) -> Option<&Item> {
        let words = form.get(self.item)?.words();
        words.get((words.len() - self.left.unwrap_or(0) % words.len()) % words.len())
    }
}

pub struct FormReader<'r> {
    pub schema: &'r Schema,
    pub cursor: &'r mut Cursor,
    pub line: &'r LineLayout,
}

impl FormReader<'_> {
    /// Reads the line, or what `words` has of it, and says whether it is complete.
    pub fn read<'a>(
        &mut self,
        position: &mut Position,
        words: &mut Words<'a, '_>,
    ) -> Result<bool, ParseError<'a>> {
        let is_whole = match self.line.choice {
            Some(choice) => self.best_form(choice, words).map(|()| true)?,
            None => self.form(0, position, words)?,
        };
        if is_whole && words.tail.is_some() && self.line.needs_an_end() {
            words.skip(LINE_END);
        }
        Ok(is_whole)
    }

    fn best_form<'a>(&mut self, choice: NameId, words: &mut Words<'a, '_>) -> Result<(), ParseError<'a>> {
        let mark = self.cursor.data.mark();
        let (mut best, mut furthest): (Option<(_, usize)>, Option<ParseError>) = (None, None);
        for form in 0..self.line.forms.len() {
            let mut ahead = *words;
            match self.whole_form(choice, form, &mut ahead) {
                Ok(()) => {
                    // A form that ends where a typed line says so comes first, then a legal one, then a long one.
                    let rank = (
                        ahead.peek() == LINE_END,
                        !self.line.is_ambiguous()
                            || fields::keeps_limits(self.schema, &self.cursor.data, choice),
                        std::cmp::Reverse(skip_blanks(ahead.rest).len()),
                    );
                    best = best.filter(|best| best.0 >= rank).or(Some((rank, form)));
                }
                Err(error) if furthest.as_ref().is_none_or(|other| other.at.as_ptr() < error.at.as_ptr()) => {
                    furthest = Some(error)
                }
                Err(_) => {}
            }
            self.cursor.data.rewind(&mark);
        }
        let Some((_, form)) = best else {
            let inner = furthest.filter(|error| error.at.as_ptr() > words.peek().as_ptr());
            return Err(inner.unwrap_or_else(|| {
                expected(&tr!("one of `{forms}`", forms = self.line.source), words.peek())
            }));
        };
        self.whole_form(choice, form, words)
    }

    /// One form of a choice, which cannot go on over several lines.
    fn whole_form<'a>(
        &mut self,
        choice: NameId,
        form: usize,
        words: &mut Words<'a, '_>,
    ) -> Result<(), ParseError<'a>> {
        self.cursor.data.columns[choice].push(form as i64);
        let mut position = Position::default();
        if !self.form(form, &mut position, words)?
            && let Some(word) = position.word(&self.line.forms[form])
        {
            return Err(expected(&describe(self.schema, word), words.peek()));
        }
        fields::fill_absent(self.schema, &mut self.cursor.data, choice);
        Ok(())
    }

    fn form<'a>(
        &mut self,
        form: usize,
        position: &mut Position,
        words: &mut Words<'a, '_>,
    ) -> Result<bool, ParseError<'a>> {
        let (schema, items, start) = (self.schema, &self.line.forms[form], words.rest);
        while let Some(item) = items.get(position.item) {
            let array = if let Item::Array(array) = item { Some(array) } else { None };
            if let (Some(array), None) = (array, position.left) {
                if let Some(length) = array.each {
                    let Some(count) = self.elements_ahead(array, length, items, position.item, words)? else {
                        return Ok(false);
                    };
                    self.cursor.data.columns[length].push(count as i64);
                }
                let count =
                    self.cursor.length(schema, array.level, &start[..start.len() - words.rest.len()])?;
                position.left = Some(count * array.items.len());
                self.cursor.data.open(array.level, 0);
            }
            let ends_the_line = position.item + 1 == items.len() && array.is_none();
            while let Some(word) = position.word(items).filter(|_| position.left != Some(0)) {
                let takes_rest = |name| {
                    let has_more = words.rest.len() > usize::from(position.item > 0);
                    words.tail.is_none()
                        && ends_the_line
                        && (may_be_empty(schema, name) || schema.can_hold_spaces(name) && has_more)
                };
                if self.is_over(word, words) && !matches!(*word, Item::Value(name) if takes_rest(name)) {
                    return if words.tail.is_some() {
                        Ok(false)
                    } else {
                        Err(self.too_short(word, words.peek()))
                    };
                }
                if let Some(array) = array.filter(|array| std::ptr::eq(word, &array.items[0])) {
                    self.cursor.data.add_row(array.level);
                }
                self.word(word, position.item == 0, ends_the_line, words)?;
                position.left = Some(position.left.map_or(0, |left| left - 1));
            }
            *position = Position { item: position.item + 1, left: None };
        }
        if words.tail.is_none() && !words.is_over(None) {
            let help = tr!("this line is `{line}`", line = self.line.source);
            return Err(expected(&tr!("the end of the line"), words.peek()).help(help));
        }
        Ok(true)
    }

    fn is_over(&self, next: &Item, words: &Words) -> bool {
        words.is_over(None) && words.is_over(alphabet(self.schema, next).as_deref())
    }

    /// The length of `A[each K]`, unless a typed line has nothing of it yet. There the row ends at a `/`.
    /// With no `/`, the rules may give its length, as in a triangle, or it ends at the fixed words that follow it.
    fn elements_ahead<'a>(
        &self,
        array: &Array,
        length: NameId,
        form: &[Item],
        place: usize,
        words: &mut Words<'a, '_>,
    ) -> Result<Option<usize>, ParseError<'a>> {
        let (schema, is_typed, ending) = (self.schema, words.tail.is_some(), &form[place + 1..]);
        let has_no_slash = is_typed && !words.rest.contains(LINE_END);
        let is_at_its_ending = |mut ahead: Words| {
            !ending.is_empty()
                && ending.iter().all(|item| matches!(item, Item::Word(word) if ahead.skip(word)))
                && (has_no_slash || ahead.is_over(None) || is_typed && ahead.peek() == LINE_END)
        };
        if is_typed && words.skip(EMPTY_ROW) {
            return Ok(Some(0));
        } else if is_typed
            && self.is_over(&array.items[0], words)
            && !is_at_its_ending(*words)
            && (place == 0 || schema.ranges[length].low > 0)
        {
            return Ok(None);
        } else if has_no_slash {
            let (memo, at) = (Memo::default(), self.cursor.data.last_row(self.line.level));
            let eval = Eval::new(schema, &self.cursor.data, &memo);
            let range = schema
                .rules_of(length)
                .fold(schema.ranges[length], |range, rule| eval.narrowed(length, range, rule, at));
            if let Some(count) = range.value() {
                return Ok(count.try_into().ok());
            }
        }
        let (mut ahead, mut count) = (*words, 0_usize);
        for word in array.items.iter().cycle() {
            let left = ahead.rest.len();
            match *word {
                _ if self.is_over(word, &ahead) || is_typed && ahead.peek() == LINE_END => break,
                _ if count % array.items.len() == 0 && is_at_its_ending(ahead) => break,
                Item::Value(name) if !schema.is_text(name) => drop(ahead.number(schema.names[name].format)?),
                _ => drop(ahead.text()?),
            }
            count += 1;
            if skip_blanks(ahead.rest).len() == left {
                break;
            }
        }
        Ok(Some(count.div_ceil(array.items.len())))
    }

    fn too_short<'a>(&self, item: &Item, at: &'a str) -> ParseError<'a> {
        expected(&describe(self.schema, item), at).help(tr!("this line is `{line}`", line = self.line.source))
    }

    fn word<'a>(
        &mut self,
        item: &Item,
        is_first: bool,
        ends_the_line: bool,
        words: &mut Words<'a, '_>,
    ) -> Result<(), ParseError<'a>> {
        let (schema, before) = (self.schema, *words);
        let Item::Value(name) = *item else {
            let text = words.text()?;
            let fits = match item {
                Item::Text(template) => {
                    !text.is_empty()
                        && !text.contains(is_blank)
                        && fields::read(schema, &mut self.cursor.data, template, &text)
                }
                fixed => matches!(fixed, Item::Word(word) if *word == text),
            };
            return if fits { Ok(()) } else { Err(self.too_short(item, before.peek())) };
        };
        if schema.is_text(name) {
            let text = self.text(name, is_first, words)?;
            let has_bad_blank = if schema.can_hold_spaces(name) {
                text.contains(['\n', '\r'])
            } else {
                text.contains(is_blank)
            };
            if words.tail.is_some()
                && (has_bad_blank || text.is_empty() && !(ends_the_line && may_be_empty(schema, name)))
            {
                let message = tr!(
                    "the judge's text cannot hold this value of `{name}`",
                    name = schema.names[name].label
                );
                return Err(ParseError::new(before.peek(), message)
                    .help(tr!("it is empty, or has a blank that its pattern does not allow")));
            }
            self.cursor.data.push_text(schema, name, encode(&text));
        } else {
            let number = words
                .number(schema.names[name].format)?
                .ok_or_else(|| self.too_short(item, before.peek()))?;
            self.cursor.data.columns[name].push(number);
        }
        if self.cursor.data.columns[schema.cells(name)].len() > MAX_VALUES {
            Err(too_large(before.peek()))
        } else {
            Ok(())
        }
    }

    fn text<'a>(
        &self,
        name: NameId,
        is_first: bool,
        words: &mut Words<'a, '_>,
    ) -> Result<Cow<'a, str>, ParseError<'a>> {
        let info = &self.schema.names[name];
        if !self.schema.can_hold_spaces(name) {
            return words.text();
        }
        let text = match words.tail {
            None => {
                let line = words.rest;
                words.rest = &line[line.len()..];
                if is_first { line } else { line.strip_prefix(is_blank).unwrap_or(line) }
            }
            Some(_)
                if info.level == ROOT
                    && self.cursor.is_on_last_line(self.schema)
                    && !words.peek().starts_with('"') =>
            {
                words.sentence(self.schema.names[self.schema.cells(name)].set.as_ref())
            }
            Some(_) => return words.text(),
        };
        // A web page gives no-break spaces for spaces.
        Ok(text.replace('\u{a0}', " ").into())
    }
}
