//! What the screen shows.

use hangman_core::{Score, Status, View};

use super::layout::{Block, Need, Tone};
use crate::frontends::art::Art;
use crate::game::Sitting;
use crate::messages::{Messages, spaced};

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
    text: &Messages,
    sitting: &Sitting,
    art: Art,
    message: &(String, Tone),
    typed: Option<&str>,
    width: usize,
) -> Vec<Vec<Block>> {
    let view = sitting.view();
    let layout = |detail| {
        let category = match detail {
            Detail::Full => labelled("Category", view.category.as_deref()),
            _ => view.category.clone().unwrap_or_default(),
        };
        let tries = format!("Tries left: {}", view.tries_left);
        let mut blocks = vec![
            fields(&title(text, sitting, detail), width, Need::Title),
            Block::gap(),
            Block::picture(art.draw(&view)),
            Block::gap(),
            word(&view, detail, width),
            Block::gap(),
            fields(&[tries, category], width, Need::Vital).at_most(2),
            Block::gap(),
        ];
        blocks.extend(letters(&view, detail, width));
        blocks.extend(news(text, &view, message, typed, detail, width));
        blocks.extend([
            Block::gap(),
            fields(keys(sitting, &view, typed, width), width, Need::Useful),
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

fn fields(fields: &[impl AsRef<str>], width: usize, need: Need) -> Block {
    let fields = fields.iter().map(|field| field.as_ref()).filter(|field| !field.is_empty());
    let gap = if width < 60 { 2 } else { 4 };
    Block::flow(fields.map(|field| (field.into(), Tone::Plain)), gap, width, need)
}

/// Empty if there is no text.
fn labelled(label: &str, text: Option<&str>) -> String {
    text.filter(|text| !text.is_empty()).map(|text| format!("{label}: {text}")).unwrap_or_default()
}

fn title(text: &Messages, sitting: &Sitting, detail: Detail) -> Vec<String> {
    let Score { wins, losses, streak, .. } = sitting.score();
    if detail != Detail::Full {
        return vec![format!("Won {wins}  Lost {losses}  Streak {streak}")];
    }
    let of = sitting.rounds.map(|rounds| format!("/{rounds}")).unwrap_or_default();
    let score = format!("Wins {wins}  Losses {losses}  Streak {streak}");
    vec!["HANGMAN".into(), format!("{}{of}", text.title(sitting)), score]
}

fn keys(
    sitting: &Sitting,
    view: &View,
    typed: Option<&str>,
    width: usize,
) -> &'static [&'static str] {
    match (view.status, typed) {
        (Status::Playing, Some(_)) => &["Enter: guess", "Esc: back"],
        (Status::Playing, _) if width < 60 => &["? help", "Enter word", "Esc quit"],
        (Status::Playing, _) if view.has_clue && view.clue.is_none() => {
            &["Letter: guess", "Enter: whole word", "?: clue (free)", "Esc: quit"]
        }
        (Status::Playing, _) => {
            &["Letter: guess", "Enter: whole word", "?: a letter (1 try)", "Esc: quit"]
        }
        _ if sitting.is_last_round() => &["Enter or Esc: quit"],
        _ => &["Enter: next word", "Esc: quit"],
    }
}

/// The wrong words, the clue, the last result, and then the guess being typed or the ending.
fn news(
    messages: &Messages,
    view: &View,
    (result, tone): &(String, Tone),
    typed: Option<&str>,
    detail: Detail,
    width: usize,
) -> [Block; 5] {
    let text = |text: &str, tone, need| Block::text(text, tone, width, need);
    let is_over = view.status != Status::Playing;
    let wrong_words = labelled("Wrong words", Some(&view.wrong_words.join(", ")));
    let clue = labelled("Clue", view.clue.as_deref().filter(|_| !is_over));
    let last = match typed {
        Some(word) => {
            Block::unwrapped(format!("Your guess: {word}_"), Tone::Strong, width, Need::Vital)
                .last_row()
        }
        None => text(&messages.ending(view).join(" "), Tone::Strong, Need::Vital),
    };
    let result_need = if is_over || typed.is_some() { Need::Title } else { Need::Vital };
    [
        text(&wrong_words, Tone::Bad, Need::Title).at_most(2),
        Block::gap(),
        text(&clue, Tone::Plain, Need::Useful).at_most(if detail == Detail::Full { 13 } else { 4 }),
        text(result, *tone, result_need).at_most(4).or_gap(),
        last.or_gap(),
    ]
}

fn word(view: &View, detail: Detail, width: usize) -> Block {
    // An underscore is the better blank, unless the secret has one of its own.
    let blank = if view.known_so_far.contains('_') { view.blank } else { '_' };
    let known = view.known_so_far.replace(view.blank, &blank.to_string());
    let (space, gap): (fn(&str) -> String, _) = match detail {
        Detail::Tight => (str::to_owned, 1),
        _ => (spaced, 4),
    };
    let words = known.split_whitespace().map(|word| (space(word), Tone::Strong));
    Block::flow(words, gap, width, Need::Vital)
}

fn letters(view: &View, detail: Detail, width: usize) -> Vec<Block> {
    if detail != Detail::Full {
        let missed = labelled("Missed", Some(&spaced(&view.missed_letters)));
        return vec![
            Block::unwrapped(
                format!("Left: {}", view.letters_left),
                Tone::Plain,
                width,
                Need::Extra,
            ),
            Block::text(&missed, Tone::Bad, width, Need::Useful),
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
