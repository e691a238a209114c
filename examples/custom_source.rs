//! A `WordSource` of your own: Spanish numbers in order, each with its clue.

use std::error::Error;

use hangman_core::{Alphabet, Entry, Hangman, SourceError, WordSource};

struct Counting {
    next: usize,
}

impl WordSource for Counting {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        let word =
            ["uno", "dos", "tres"].get(self.next).ok_or(SourceError::new("no more numbers"))?;
        self.next += 1;
        Ok(Entry::from(*word).with_clue(format!("the number {}", self.next)))
    }

    fn alphabet(&self) -> Alphabet {
        Alphabet::for_language("es").unwrap_or_default()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = Counting { next: 0 };
    for answer in ["uno", "dos", "tres"] {
        let mut game = Hangman::new(&mut source)?;
        println!("{} {:?}", game.known_so_far(), game.hint()?);
        assert!(game.all_letters().contains('ñ'));
        assert!(game.try_word(answer)?);
    }
    let error = Hangman::new(&mut source).err().ok_or("the source should be used up")?;
    println!("{error}");
    Ok(())
}

#[test]
fn the_source_deals_its_words_and_then_its_error() -> Result<(), Box<dyn Error>> {
    main()
}
