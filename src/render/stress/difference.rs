//! Where two outputs part.

use super::{COLUMN, Page};
use crate::stress::significant_lines;
use crate::styled::{Line, Tone, counted};

impl Page {
    /// Both outputs from just before their first difference, with a caret under it.
    pub(super) fn difference(&mut self, expected: &str, actual: &str) {
        let (expected, actual): (Vec<&str>, Vec<&str>) =
            (significant_lines(expected).collect(), significant_lines(actual).collect());
        let row = expected.iter().zip(&actual).take_while(|(one, other)| one == other).count();
        let line =
            |lines: &[&str]| lines.get(row).map_or(Vec::new(), |line| line.chars().collect::<Vec<char>>());
        let column =
            line(&expected).iter().zip(line(&actual)).take_while(|(one, other)| *one == other).count();
        let first_row = row.saturating_sub(2);
        let skipped = column.saturating_sub(self.width.saturating_sub(COLUMN) / 2);
        for (label, lines, tone) in [("expected", &expected, Tone::Good), ("actual", &actual, Tone::Bad)] {
            let mut block: Vec<Line> = (first_row > 0)
                .then(|| Line::new(Tone::Dim, format_args!("… {} alike", counted(first_row, "line"))))
                .into_iter()
                .collect();
            block.extend(lines.iter().take(row).skip(first_row).map(Line::plain));
            let chars = line(lines);
            let same = Line::new(Tone::Dim, if skipped > 0 { "…" } else { "" })
                .and(Tone::Plain, String::from_iter(&chars[skipped..column]));
            let caret = Line::default().padded(same.width()).and(tone, '^');
            block.push(match (lines.get(row), row) {
                (Some(&""), 0) if lines.len() == 1 => Line::new(tone, "(nothing)"),
                (None, _) => Line::new(tone, "(no more lines)"),
                _ => same.and(tone, String::from_iter(&chars[column..])),
            });
            block.extend((tone == Tone::Bad).then_some(caret));
            let most = block.len() + 2;
            block.extend(lines.iter().skip(row + 1).take(3).map(Line::plain));
            self.block(label, block, most);
        }
    }
}
