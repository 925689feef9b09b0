//! The game and its solver, which remembers how far down each column is empty.

/// A board of dolls and the columns that the crane visits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// At least 1.
    pub(super) width: usize,
    /// Whole rows, top first; at least one.
    pub(super) cells: Vec<u32>,
    /// Columns, counted from 0.
    pub(super) moves: Vec<usize>,
}

/// Why [`Game::new`] refused its arguments.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidGame {
    /// The board had no cells.
    #[error("the board has no cells")]
    Empty,
    /// This row, counted from 1, differed in length from the first.
    #[error("row {0} is not as long as the first")]
    Ragged(usize),
    /// A move named this column, which the board lacks.
    #[error("the board has no column {0}")]
    Column(usize),
}

/// A game in progress. As an iterator it gives the solver's steps.
pub(super) struct Play<'a> {
    game: &'a Game,
    moves_made: usize,
    /// For each column, how many rows from the top are known to be empty by now.
    pub cleared: Vec<usize>,
    pub basket: Vec<Lift>,
    pub vanished: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub column: usize,
    pub lift: Option<Lift>,
    /// The doll in the basket that vanished with the lifted one.
    pub twin: Option<Lift>,
    /// The basket's size and the count, both after the move.
    pub depth: usize,
    pub vanished: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Lift {
    pub doll: u32,
    pub row: usize,
    /// The move that lifted it, counted from 1.
    pub number: usize,
}

impl Game {
    /// A game on `board`, given top row first with 0 for an empty cell. `moves` count columns from 1.
    ///
    /// # Errors
    /// If the board is empty or ragged, or a move is not one of its columns.
    pub fn new(board: &[impl AsRef<[u32]>], moves: &[usize]) -> Result<Self, InvalidGame> {
        let width = board
            .first()
            .map(|row| row.as_ref().len())
            .filter(|&width| width > 0)
            .ok_or(InvalidGame::Empty)?;
        if let Some(index) = board.iter().position(|row| row.as_ref().len() != width) {
            return Err(InvalidGame::Ragged(index + 1));
        }
        if let Some(&column) = moves.iter().find(|column| !(1..=width).contains(column)) {
            return Err(InvalidGame::Column(column));
        }
        let cells = board.iter().flat_map(|row| row.as_ref()).copied().collect();
        Ok(Self { width, cells, moves: moves.iter().map(|column| column - 1).collect() })
    }

    /// How many dolls vanish.
    pub fn solve(&self) -> usize {
        self.play().last().map_or(0, |turn| turn.vanished)
    }

    pub(super) fn play(&self) -> Play<'_> {
        Play { game: self, moves_made: 0, cleared: vec![0; self.width], basket: Vec::new(), vanished: 0 }
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The doll that starts in a cell; none below the floor.
    pub(super) fn doll(&self, row: usize, column: usize) -> Option<u32> {
        self.cells.get(row * self.width + column).copied().filter(|&doll| doll != 0)
    }
}

impl Iterator for Play<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let column = *self.game.moves.get(self.moves_made)?;
        self.moves_made += 1;
        let height = self.game.height();
        let lift = (self.cleared[column]..height)
            .find_map(|row| Some(Lift { doll: self.game.doll(row, column)?, row, number: self.moves_made }));
        self.cleared[column] = lift.map_or(height, |lift| lift.row + 1);
        let twin = lift.and_then(|lift| self.basket.pop_if(|top| top.doll == lift.doll));
        match (twin, lift) {
            (Some(_), _) => self.vanished += 2,
            (None, Some(lift)) => self.basket.push(lift),
            (None, None) => {}
        }
        Some(Turn { column, lift, twin, depth: self.basket.len(), vanished: self.vanished })
    }
}
