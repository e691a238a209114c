//! A round: the word, the alphabet, and at last the ending.

use hangman_core::{MoveError, Outcome, Status, View};
use unicode_width::UnicodeWidthStr;

use super::step::{Context, LONGEST_TYPED, Step};
use crate::frontends::screen::widgets::board::{self, Scale};
use crate::frontends::screen::widgets::tiles::{self, Look, Tile};
use crate::frontends::screen::widgets::{
    Canvas, Need, Part, Targets, key_line, keyboard, scene, text, tone,
};
use crate::game::Sitting;
use crate::messages::{Messages, say};
use crate::system::keys::Key;

#[derive(Default)]
pub struct RoundPage {
    /// The letter that Space guesses, by its position. It shows once an arrow is pressed.
    cursor: Option<usize>,
    /// The whole-word guess, while it is being typed.
    typed: Option<String>,
    last: Option<Result<Outcome, MoveError>>,
    /// What is said once the round is over, besides the word and its clue.
    pub epilogue: Vec<String>,
}

impl RoundPage {
    pub fn update(&mut self, key: &Key, sitting: &mut Sitting, targets: &Targets) -> Step {
        let letters: Vec<char> = sitting.view().all_letters.chars().collect();
        match (key, &mut self.typed) {
            (Key::Escape, None) => return Step::Close,
            (Key::Enter, _) if !sitting.is_playing() => return Step::GoOn,
            _ if !sitting.is_playing() => {}
            (Key::Left | Key::Right | Key::Up | Key::Down, _) => {
                self.cursor = Some(keyboard::moved(
                    self.cursor,
                    key,
                    letters.len(),
                    targets.keyboard_columns,
                ));
            }
            (Key::Char(' '), _) if self.cursor.is_some() => {
                let letter = Key::Char(letters[self.cursor.unwrap_or(0)]);
                return self.update(&letter, sitting, targets);
            }
            (Key::Char('?'), None) => self.last = Some(sitting.hint()),
            (Key::Char(c), None) if *c != ' ' => self.last = Some(sitting.guess(&c.to_string())),
            (Key::Enter, None) => (self.typed, self.cursor) = (Some(String::new()), None),
            (Key::Enter, Some(word)) if !word.trim().is_empty() => {
                self.last = Some(sitting.guess(word));
                self.typed = None;
            }
            (Key::Enter | Key::Escape, Some(_)) => self.typed = None,
            (_, Some(word)) => {
                key.edit(word, LONGEST_TYPED);
                // In a phrase, the next Space is a space again.
                self.cursor = None;
            }
            (_, None) => {}
        }
        Step::Stay
    }

    pub fn draw(&self, sitting: &Sitting, context: &Context<'_>, canvas: &mut Canvas) {
        let view = &sitting.view();
        let is_playing = view.status == Status::Playing;
        board::draw(canvas, |scale| {
            let mut parts = vec![header(sitting, context, scale), Part::gap()];
            parts.extend(scene::parts(
                context.art,
                scale.picture,
                view.into(),
                |width| facts(view, context.text, scale, width),
                scale.width,
            ));
            parts.extend([
                Part::gap(),
                tiles::part(word_tiles(sitting, view), scale.tiles, false, scale.width),
            ]);
            if is_playing {
                parts.push(self.news(context, scale));
                parts.push(keyboard::part(view, self.cursor, scale.keyboard, scale.width));
            } else {
                parts.extend(self.ending(view, context, scale));
            }
            parts.extend([
                Part::gap(),
                key_line::part(self.keys(sitting, view, context), scale.width),
            ]);
            parts
        });
    }

    /// The guess being typed, or else the notes, or else what the last move did.
    fn news<'a>(&self, context: &Context<'_>, scale: Scale) -> Part<'a> {
        let said =
            |need, style, lines: &[String]| text::part(need, lines, style, scale.width).at_least(2);
        let part = match (&self.typed, &self.last) {
            (Some(word), _) => {
                text::field(&say!(context.text, "your-guess"), word, true, tone::STRONG)
            }
            _ if !context.notes.is_empty() => said(Need::Extra, tone::PLAIN, context.notes),
            // The clue has a place of its own.
            (_, None | Some(Ok(Outcome::Clue(_)))) => said(Need::Extra, tone::PLAIN, &[]),
            (_, Some(result)) => {
                // A hit or a miss can be seen without this, but a refusal cannot.
                let (need, style) = match result {
                    Ok(Outcome::Letter { places, .. }) if !places.is_empty() => {
                        (Need::Extra, tone::GOOD)
                    }
                    Ok(Outcome::Letter { .. } | Outcome::WrongWord) => (Need::Extra, tone::BAD),
                    Ok(_) => (Need::Extra, tone::PLAIN),
                    Err(_) => (Need::Vital, tone::PLAIN),
                };
                said(need, style, &[context.text.result(result)])
            }
        };
        if scale.is_cramped { part } else { part.reserving(2) }
    }

    fn ending<'a>(&self, view: &'a View, context: &Context<'_>, scale: Scale) -> Vec<Part<'a>> {
        let verdict = context.text.verdict(view).unwrap_or_default();
        let with_stars = format!("★ ★ ★ {verdict} ★ ★ ★");
        let (verdict, style) = match view.status {
            Status::Won if with_stars.width() <= scale.width.into() => (with_stars, tone::GOOD),
            Status::Won => (verdict, tone::GOOD),
            _ => (verdict, tone::BAD),
        };
        let verdict = text::part(Need::Vital, &[verdict], style.patch(tone::STRONG), scale.width);
        let epilogue = [&self.epilogue, context.notes].concat();
        // The keyboard keeps its place if nothing else needs it, so that the page does not jump.
        let below = if epilogue.is_empty() && !scale.is_cramped {
            keyboard::part(view, None, scale.keyboard, scale.width)
        } else {
            text::part(Need::Important, &epilogue, tone::PLAIN, scale.width).at_least(5)
        };
        vec![if scale.is_cramped { verdict } else { verdict.reserving(2) }, below]
    }

    fn keys(&self, sitting: &Sitting, view: &View, context: &Context<'_>) -> Vec<key_line::Item> {
        let text = context.text;
        let (menu, quit) =
            ((say!(text, "key-menu"), Key::Tab), (say!(text, "key-quit"), Key::Escape));
        if view.status != Status::Playing {
            let id = match sitting.lesson() {
                _ if !sitting.is_last_round() => "key-next",
                Some(lesson) if lesson.is_finished() => "key-summary",
                _ if context.ends_with_sitting => "key-end",
                _ => "key-go-on",
            };
            return vec![(say!(text, id), Key::Enter), menu, quit];
        }
        let mut keys = Vec::from_iter(
            special_letters(view)
                .map(|letters| (say!(text, "key-letters", letters = letters), Key::Right)),
        );
        if self.typed.is_some() {
            keys.splice(
                ..0,
                [(say!(text, "key-guess"), Key::Enter), (say!(text, "key-back"), Key::Escape)],
            );
        } else {
            let help = if view.has_clue && view.clue.is_none() { "key-clue" } else { "key-hint" };
            keys.extend([
                (say!(text, help), Key::Char('?')),
                menu,
                quit,
                (say!(text, "key-word"), Key::Enter),
            ]);
        }
        keys
    }
}

fn header<'a>(sitting: &Sitting, context: &Context<'_>, scale: Scale) -> Part<'a> {
    let text = context.text;
    let [title, score] = context
        .turn
        .clone()
        .unwrap_or_else(|| [text.short_title(sitting), text.short_score(sitting.score())]);
    let choices = [format!("HANGMAN    {title}    {score}"), format!("{title}    {score}")];
    let line = choices.into_iter().find(|line| line.width() <= scale.width.into()).unwrap_or(title);
    // A pupil wants to know how far she is, and two players whose turn it is.
    let is_useful = sitting.lesson().is_some() || context.turn.is_some();
    text::part(
        if is_useful { Need::Useful } else { Need::Extra },
        &[line],
        tone::STRONG,
        scale.width,
    )
}

/// The category, the tries, the clue and the wrong words.
fn facts<'a>(view: &View, text: &Messages, scale: Scale, width: u16) -> Vec<Part<'a>> {
    let said = |need, style, line: Option<String>| {
        text::part(need, line.as_slice(), style, width).at_least(2)
    };
    let clue = view.whole_clue.as_ref().or(view.clue.as_ref());
    let wrong_words = Some(view.wrong_words.join(", ")).filter(|words| !words.is_empty());
    let category = view.category.as_ref().map(|name| {
        if scale.is_cramped { name.clone() } else { say!(text, "category", category = name) }
    });
    let clue = clue.map(|clue| say!(text, "clue", clue = clue));
    let mut parts = vec![said(Need::Extra, tone::ACCENT, category)];
    if view.status == Status::Playing || !scale.is_cramped {
        parts.push(scene::gauge(view.into(), text, width));
    }
    parts.push(text::part(Need::Important, clue.as_slice(), tone::PLAIN, width).at_least(4));
    parts.push(said(
        Need::Extra,
        tone::BAD,
        wrong_words.map(|words| say!(text, "wrong-words", words = words)),
    ));
    parts
}

fn word_tiles(sitting: &Sitting, view: &View) -> Vec<Tile> {
    let fresh = match sitting.outcomes().pop() {
        Some(Outcome::Letter { places, .. } | Outcome::Revealed { places, .. }) => places,
        _ => Vec::new(),
    };
    // An underscore is the better blank, unless the secret has one of its own.
    let blank = if view.known_so_far.contains('_') { view.blank } else { '_' };
    let secret: Vec<char> = view.secret.iter().flat_map(|word| word.chars()).collect();
    let tile = |(place, known): (usize, char)| {
        let (shown, look) = match view.status {
            Status::Won => (known, Look::Won),
            Status::Lost if known == view.blank => (secret[place], Look::Missed),
            Status::Playing if known == view.blank => (blank, Look::Plain),
            Status::Playing if fresh.contains(&place) => (known, Look::Fresh),
            _ => (known, Look::Plain),
        };
        Tile { shown, look, has_cursor: false }
    };
    view.known_so_far.chars().enumerate().map(tile).collect()
}

/// The first few letters that a keyboard may lack, if the alphabet has any.
fn special_letters(view: &View) -> Option<String> {
    const NAMED: usize = 6;
    let special: Vec<char> = view.all_letters.chars().filter(|letter| !letter.is_ascii()).collect();
    let more = if special.len() > NAMED { "…" } else { "" };
    (!special.is_empty()).then(|| String::from_iter(special.iter().take(NAMED)) + more)
}
