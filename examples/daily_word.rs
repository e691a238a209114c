//! Plays the word that `hangman --daily` has today and the two before it, and prints statistics
//! from records that are kept in memory.

use std::error::Error;

use hangman_core::history::{Date, Round, Stats, Subject, built_in_list, day_number};
use hangman_core::{Lesson, Session, WordSource};
use hangman_wordsource::FixedList;
use jiff::{ToSpan, ZonedDateTime};

/// Tries the letters in order of frequency. Returns the round's record and its share line.
fn play(day: Date) -> Result<(Round, String), Box<dyn Error>> {
    let list = FixedList::default();
    let entry = list.word_of_day(day_number(day))?;
    let mut session = Session::new(Lesson::new([entry], list.alphabet()))?;
    for letter in "etaoinsrhldcumpfgwybvkxjqz".chars() {
        if !session.game().is_game_over() {
            session.guess(&letter.to_string())?;
        }
    }
    let subject = Subject::daily(day, built_in_list("en"));
    let share_line = subject.share_line(session.game()).ok_or("the round is not over")?;
    Ok((subject.record(&session, &format!("{day}T12:00:00+00:00")), share_line))
}

fn main() -> Result<(), Box<dyn Error>> {
    let today = ZonedDateTime::now().date();
    let mut history = Vec::new();
    for days_ago in [2, 1, 0] {
        let (round, share_line) = play(today - days_ago.days())?;
        println!("{share_line}");
        history.push(round);
    }
    let stats = Stats::of(&history);
    println!("Won {} of {}.", stats.rounds.wins, stats.rounds.games);
    println!("Daily streak: {}.", stats.daily_streak(today).current);
    Ok(())
}

#[test]
fn it_plays_the_word_of_the_command() {
    let (round, share_line) = play(jiff::civil::date(2027, 3, 1)).unwrap();
    assert_eq!(round.word, "shower");
    assert_eq!(share_line, "Hangman 2027-03-01 🟩❌❌🟩❌❌🟩🟩🟩❌❌🏁 X/6");
}
