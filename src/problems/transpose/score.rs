//! A whole input: melodies with their shifts, and the spacing that the judge would send.

use super::{Note, Pitch};

/// All notes share one list, so that millions of short melodies stay small and quick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Notes past the last ending are still waiting for their shift.
    notes: Vec<Written>,
    endings: Vec<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub note: Note,
    /// Spaces beyond the first between this note and the next.
    pub extra_spaces: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ending {
    notes_so_far: u32,
    shift: i64,
    padded: bool,
}

/// `Notes` is a slice when looking at a score, and a `Vec` when making one.
#[derive(Clone)]
pub struct Melody<Notes = Vec<Written>> {
    pub notes: Notes,
    pub shift: i64,
    /// Whether its two lines have a blank at each end.
    pub padded: bool,
}

impl Score {
    pub fn solve(&self) -> String {
        // Each name is stored as three bytes whatever its length, which saves a branch for each note.
        let names = Pitch::all().map(|key| key.name().as_bytes());
        let mut padded = [([b' '; 3], 0); 12];
        for ((text, length), name) in padded.iter_mut().zip(names) {
            text[..name.len()].copy_from_slice(name);
            *length = name.len() + 1;
        }
        let mut answer = vec![0; self.notes.len() * 3 + self.endings.len()];
        let mut end = 0;
        for melody in self.melodies() {
            for written in melody.notes {
                let (text, length) = padded[written.note.transpose(melody.shift).index()];
                answer[end..end + 3].copy_from_slice(&text);
                end += length;
            }
            end += usize::from(melody.notes.is_empty());
            answer[end - 1] = b'\n';
        }
        answer.truncate(end.saturating_sub(1));
        String::from_utf8(answer).expect("the names are ASCII")
    }

    pub fn melodies(&self) -> impl Iterator<Item = Melody<&[Written]>> {
        let mut start = 0;
        self.endings.iter().map(move |ending| {
            let notes = &self.notes[start..ending.notes_so_far as usize];
            start += notes.len();
            Melody { notes, shift: ending.shift, padded: ending.padded }
        })
    }

    /// Every note with the shift that moves it.
    pub fn moves(&self) -> impl Iterator<Item = (Note, i64)> {
        self.melodies()
            .flat_map(|melody| melody.notes.iter().map(move |written| (written.note, melody.shift)))
    }

    pub fn push(&mut self, written: Written) {
        self.notes.push(written);
    }

    /// Makes a melody of the waiting notes.
    pub fn end_melody(&mut self, shift: i64, padded: bool) {
        if let Some(last) = self.notes.last_mut() {
            last.extra_spaces = 0;
        }
        self.endings.push(Ending { notes_so_far: self.notes.len() as u32, shift, padded });
    }

    pub fn has_waiting_notes(&self) -> bool {
        self.notes.len() > self.ended_notes()
    }

    /// Removes the melodies that have their shift, if there are any.
    pub fn take_ended(&mut self) -> Option<Score> {
        self.endings.last()?;
        let waiting = Score { notes: self.notes.split_off(self.ended_notes()), endings: Vec::new() };
        Some(std::mem::replace(self, waiting))
    }

    fn ended_notes(&self) -> usize {
        self.endings.last().map_or(0, |ending| ending.notes_so_far as usize)
    }
}

impl FromIterator<Melody> for Score {
    fn from_iter<I: IntoIterator<Item = Melody>>(melodies: I) -> Self {
        let mut score = Score::default();
        for melody in melodies {
            score.notes.extend(melody.notes);
            score.end_melody(melody.shift, melody.padded);
        }
        score
    }
}

impl Written {
    pub fn spaced(note: Note, spaces: usize) -> Self {
        Self { note, extra_spaces: spaces.saturating_sub(1).min(u8::MAX.into()) as u8 }
    }
}

impl From<Note> for Written {
    fn from(note: Note) -> Self {
        Self { note, extra_spaces: 0 }
    }
}
