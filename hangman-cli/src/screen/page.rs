//! What the screen shows.

use hangman_core::{Status, View};

use super::layout::{Block, Need, Tone};
use crate::art::Art;
use crate::phrases::{self, spaced};
use crate::session::{Score, Session};

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    /// Letters in two short lists, in place of the marked alphabet.
    Compact,
    /// The same, and the word's places not spaced.
    Tight,
}

/// The layouts of a round, the roomiest first. `typed` is a whole-word guess being typed.
pub fn round(
    session: &Session,
    art: Art,
    message: &(String, Tone),
    typed: Option<&str>,
    width: usize,
) -> Vec<Vec<Block>> {
    let view = session.view();
    let Score { round, wins, losses, streak } = session.score();
    let of = session.rounds().map(|rounds| format!("/{rounds}")).unwrap_or_default();
    let gap = if width < 60 { 2 } else { 4 };
    let fields = |fields: &[&str], need| {
        let fields = fields.iter().filter(|field| !field.is_empty());
        Block::flow(fields.map(|&field| (field.into(), Tone::Plain)), gap, width, need)
    };
    let labelled = |label: &str, text: Option<&str>| {
        text.map(|text| format!("{label}: {text}")).unwrap_or_default()
    };
    let wrong_words = Some(view.wrong_words.join(", ")).filter(|words| !words.is_empty());
    let keys: &[&str] = match (view.status, typed) {
        (Status::Playing, None) if width < 60 => &["? help", "Enter word", "Esc quit"],
        (Status::Playing, None) => {
            &["Letter: guess", "Enter: whole word", help(&view), "Esc: quit"]
        }
        (Status::Playing, Some(_)) => &["Enter: guess", "Esc: back"],
        _ if session.is_last_round() => &["Enter or Esc: quit"],
        _ => &["Enter: next word", "Esc: quit"],
    };

    let layout = |detail| {
        let tries = format!("Tries left: {}", view.tries_left);
        let category = match detail {
            Detail::Full => labelled("Category", view.category.as_deref()),
            _ => view.category.clone().unwrap_or_default(),
        };
        let score = match detail {
            Detail::Full => format!(
                "HANGMAN   Round {round}{of}   Wins {wins}  Losses {losses}  Streak {streak}"
            ),
            _ => format!("Won {wins}  Lost {losses}  Streak {streak}"),
        };
        let mut blocks = vec![
            fields(&Vec::from_iter(score.split("   ")), Need::Title),
            Block::gap(),
            Block::picture(art.draw(&view)),
            Block::gap(),
            word(&view, detail, width),
            Block::gap(),
            fields(&[&tries, &category], Need::Vital).at_most(2),
            Block::gap(),
        ];
        blocks.extend(letters(&view, detail, width));
        let (result, tone) = message;
        let is_over = view.status != Status::Playing;
        let clue = labelled("Clue", view.clue.as_deref().filter(|_| !is_over));
        let result_need = if is_over || typed.is_some() { Need::Title } else { Need::Vital };
        blocks.extend([
            Block::text(
                &labelled("Wrong words", wrong_words.as_deref()),
                Tone::Bad,
                width,
                Need::Title,
            )
            .at_most(2),
            Block::gap(),
            Block::text(&clue, Tone::Plain, width, Need::Useful)
                .at_most(if detail == Detail::Full { 13 } else { 4 }),
            Block::text(result, *tone, width, result_need).at_most(4).or_gap(),
            match typed {
                Some(word) => Block::flow(
                    [(format!("Your guess: {word}_"), Tone::Strong)],
                    0,
                    width,
                    Need::Vital,
                )
                .last_row(),
                None => Block::text(
                    &phrases::ending(&view).unwrap_or_default(),
                    Tone::Strong,
                    width,
                    Need::Vital,
                )
                .or_gap(),
            },
            Block::gap(),
            fields(keys, Need::Useful),
        ]);
        blocks
    };
    // On a narrow screen the marked alphabet would come and go with the length of a message.
    let details = [Detail::Full, Detail::Compact, Detail::Tight];
    details.into_iter().skip(usize::from(width < 39)).map(layout).collect()
}

/// The page on which a second player types the secret.
pub fn secret(complaint: &str, width: usize) -> Vec<Vec<Block>> {
    let prompt = "Secret word: type it and press Enter. It will not show.";
    vec![vec![
        Block::text(prompt, Tone::Strong, width, Need::Vital),
        Block::text(complaint, Tone::Bad, width, Need::Vital),
        Block::gap(),
        Block::text("Esc: quit", Tone::Plain, width, Need::Useful),
    ]]
}

fn help(view: &View) -> &'static str {
    if view.has_clue && view.clue.is_none() { "?: clue (free)" } else { "?: a letter (1 try)" }
}

fn word(view: &View, detail: Detail, width: usize) -> Block {
    // An underscore is the better blank, unless the secret has one of its own.
    let blank = if view.known_so_far.contains('_') { view.blank } else { '_' };
    let known = view.known_so_far.replace(view.blank, &blank.to_string());
    let (space, gap): (fn(&str) -> String, _) = match detail {
        Detail::Tight => (str::to_owned, 1),
        _ => (spaced, 4),
    };
    Block::flow(
        known.split_whitespace().map(|word| (space(word), Tone::Strong)),
        gap,
        width,
        Need::Vital,
    )
}

fn letters(view: &View, detail: Detail, width: usize) -> Vec<Block> {
    if detail != Detail::Full {
        let missed = Some(&view.missed_letters).filter(|letters| !letters.is_empty());
        let missed = missed.map(|letters| format!("Missed: {}", spaced(letters)));
        return vec![
            Block::flow(
                [(format!("Left: {}", view.letters_left), Tone::Plain)],
                0,
                width,
                Need::Extra,
            ),
            Block::text(&missed.unwrap_or_default(), Tone::Bad, width, Need::Useful),
        ];
    }
    let mark =
        |letter| match (view.missed_letters.contains(letter), view.used_letters.contains(letter)) {
            (true, _) => (format!("-{letter}-"), Tone::Bad),
            (_, true) => (format!("[{letter}]"), Tone::Good),
            _ => (format!(" {letter} "), Tone::Plain),
        };
    // Rows of equal length look better than a full one and a stub.
    let count = view.all_letters.chars().count();
    let rows = count.div_ceil((width / 4).max(1));
    let width = width.min(4 * count.div_ceil(rows));
    vec![Block::flow(view.all_letters.chars().map(mark), 1, width, Need::Vital)]
}
