//! Solves one case of each problem through the library: `cargo run --example library`.

use kote::crane::Game;
use kote::transpose::Note;
use kote::wheel::Log;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for name in ["C#", "Db", "G#"] {
        let note: Note = name.parse()?;
        println!("{note} up 3 is {}", note.transpose(3));
    }

    let log = Log::new(5, [(1, 'A'), (2, 'B'), (5, 'B'), (1, 'C'), (2, 'A'), (2, 'B')])?;
    match log.solve() {
        Some(cells) => {
            println!("the wheel reads {}", cells.iter().map(|cell| cell.unwrap_or('?')).collect::<String>())
        }
        None => println!("no wheel fits the log"),
    }

    let board = [[0, 0, 0, 0, 0], [0, 0, 1, 0, 3], [0, 2, 5, 0, 1], [4, 2, 4, 4, 2], [3, 5, 1, 3, 1]];
    println!("{} dolls vanish", Game::new(&board, &[1, 5, 3, 5, 1, 2, 1, 4])?.solve());
    Ok(())
}
