//! A chat bot that keeps each room's game as saved text, and nothing in memory between messages.

use std::collections::HashMap;
use std::error::Error;

use hangman_core::{Hangman, WordSource};
use hangman_wordsource::FixedList;

struct Host {
    words: Box<dyn WordSource>,
    /// Stands for a database. A save holds the secret, so it never goes to a player.
    saves: HashMap<String, String>,
}

impl Host {
    fn reply(&mut self, room: &str, message: &str) -> Result<String, Box<dyn Error>> {
        let mut game: Hangman = match self.saves.get(room) {
            Some(save) => serde_json::from_str(save)?,
            None => Hangman::new(&mut self.words)?,
        };
        let refusal = game.guess(message).err();
        self.saves.insert(room.into(), serde_json::to_string(&game)?);

        let view = game.view();
        Ok(match (refusal, view.secret) {
            (Some(refusal), _) => refusal.to_string(),
            (None, None) => format!("{}, {} tries left", view.known_so_far, view.tries_left),
            (None, Some(secret)) => {
                self.saves.remove(room);
                format!("{:?}: {secret}", view.status)
            }
        })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut host = Host { words: Box::new(FixedList::new(["otter"])?), saves: HashMap::new() };
    for (room, message, expected) in [
        ("red", "t", "*tt**, 6 tries left"),
        ("blue", "x", "*****, 5 tries left"),
        ("red", "T", "\"t\" was already used"),
        ("blue", "e", "***e*, 5 tries left"),
        ("red", "otter", "Won: otter"),
    ] {
        let reply = host.reply(room, message)?;
        println!("[{room}] {message} -> {reply}");
        assert_eq!(reply, expected);
    }
    Ok(())
}

#[test]
fn each_room_keeps_its_own_game() -> Result<(), Box<dyn Error>> {
    main()
}
