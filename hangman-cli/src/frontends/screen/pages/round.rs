//! A round: the word, the alphabet, and at last the ending.

use hangman_core::{Hangman, MoveError, Outcome, Status, View};
use unicode_width::UnicodeWidthStr;

use super::{AfterKey, Context, LONGEST_TYPED};
use crate::frontends::screen::widgets::board::{self, Scale};
use crate::frontends::screen::widgets::tiles::{self, Look, Tile};
use crate::frontends::screen::widgets::{
    Canvas, Need, Strip, Targets, key_line, keyboard, scene, text, tone,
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
    pub fn update(&mut self, key: &Key, sitting: &mut Sitting, targets: &Targets) -> AfterKey {
        let letters: Vec<char> = sitting.session().view().all_letters.chars().collect();
        match (key, &mut self.typed) {
            (Key::Escape, None) => return AfterKey::Close,
            (Key::Enter, _) if !sitting.is_playing() => return AfterKey::GoOn,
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
            (Key::Char(c), None) if *c != ' ' => {
                for key in sitting.session().game().rules().alphabet().keys_of(*c) {
                    if !sitting.session().game().is_game_over() {
                        self.last = Some(sitting.guess(&key.to_string()));
                    }
                }
            }
            (Key::Enter, None) => {
                self.typed = Some(String::new());
                self.cursor = None;
                self.last = None;
            }
            (Key::Enter, Some(word)) if !word.trim().is_empty() => {
                let result = sitting.guess(word);
                // A refused word stays, or the letters typed to correct it would cost tries.
                if result.is_ok() {
                    self.typed = None;
                }
                self.last = Some(result);
            }
            (Key::Enter | Key::Escape, Some(_)) => self.typed = None,
            (_, Some(word)) => {
                key.edit(word, LONGEST_TYPED);
                // In a phrase, the next Space is a space again.
                self.cursor = None;
            }
            (_, None) => {}
        }
        AfterKey::Stay
    }

    pub fn draw(&self, sitting: &Sitting, context: &Context<'_>, canvas: &mut Canvas) {
        let view = &sitting.session().view();
        let is_playing = view.status == Status::Playing;
        board::draw(canvas, |scale| {
            let mut strips = vec![header(sitting, context, scale), Strip::gap()];
            strips.extend(scene::strips(
                context.art,
                scale.picture,
                view.into(),
                |width| facts(view, context.text, scale, width),
                scale.width,
            ));
            strips.extend([
                Strip::gap(),
                tiles::strip(
                    word_tiles(sitting.session().game(), view),
                    scale.tiles,
                    false,
                    scale.width,
                ),
            ]);
            if is_playing {
                strips.extend(self.news(sitting.session().game(), context, scale));
                strips.push(keyboard::strip(view, self.cursor, scale.keyboard, scale.width));
            } else {
                strips.extend(self.ending(sitting, view, context, scale));
            }
            strips.extend([
                Strip::gap(),
                key_line::strip(self.keys(sitting, view, context), scale.width),
            ]);
            strips
        });
    }

    /// The guess being typed and why it was refused, or else the notes, or else what the last move
    /// did.
    fn news<'a>(&self, sitting: &Hangman, context: &Context<'_>, scale: Scale) -> Vec<Strip<'a>> {
        let said = |need, style, lines: &[String]| {
            text::strip(need, lines, style, scale.width).at_least(2)
        };
        let field = |word| text::field(&say!(context.text, "your-guess"), word, true, tone::STRONG);
        let told = |result| [context.text.result(result, |place| sitting.number_of_place(place))];
        let strip = match (&self.typed, &self.last) {
            (Some(word), Some(refusal)) => {
                let why = text::strip(Need::Vital, &told(refusal), tone::PLAIN, scale.width);
                return vec![field(word), why];
            }
            (Some(word), None) => field(word),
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
                said(need, style, &told(result))
            }
        };
        vec![if scale.is_cramped { strip } else { strip.reserving(2) }]
    }

    fn ending<'a>(
        &self,
        sitting: &Sitting,
        view: &'a View,
        context: &Context<'_>,
        scale: Scale,
    ) -> Vec<Strip<'a>> {
        let verdict = context.text.verdict(sitting.session().game()).unwrap_or_default();
        let with_stars = format!("★ ★ ★ {verdict} ★ ★ ★");
        let (verdict, style) = match view.status {
            Status::Won if with_stars.width() <= scale.width.into() => (with_stars, tone::GOOD),
            Status::Won => (verdict, tone::GOOD),
            _ => (verdict, tone::BAD),
        };
        let verdict = text::strip(Need::Vital, &[verdict], style.patch(tone::STRONG), scale.width);
        let epilogue = [&self.epilogue, context.notes].concat();
        // The keyboard keeps its place if nothing else needs it, so that the page does not jump.
        let below = if epilogue.is_empty() && !scale.is_cramped {
            keyboard::strip(view, None, scale.keyboard, scale.width)
        } else {
            text::strip(Need::Important, &epilogue, tone::PLAIN, scale.width).at_least(5)
        };
        vec![if scale.is_cramped { verdict } else { verdict.reserving(2) }, below]
    }

    fn keys(&self, sitting: &Sitting, view: &View, context: &Context<'_>) -> Vec<key_line::Item> {
        let text = context.text;
        let leaving = if sitting.is_at_stake() {
            "key-give-up"
        } else if sitting.is_kept_for_later() {
            "key-save-and-quit"
        } else {
            "key-quit"
        };
        let menu = (say!(text, "key-menu"), Key::Tab);
        let quit = (say!(text, leaving), Key::Escape);
        if view.status != Status::Playing {
            let id = match sitting.session().lesson() {
                _ if !sitting.is_last_round() => "key-next",
                Some(lesson) if lesson.is_finished() => "key-summary",
                _ if context.ends_with_game => "key-end",
                _ => "key-go-on",
            };
            return vec![(say!(text, id), Key::Enter), menu, quit];
        }
        let mut keys = Vec::new();
        if let Some(letters) = special_letters(view) {
            keys.push((say!(text, "key-letters", letters = letters), Key::Right));
        }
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

fn header<'a>(sitting: &Sitting, context: &Context<'_>, scale: Scale) -> Strip<'a> {
    let text = context.text;
    // A lesson has its progress, and a day has a streak of its own.
    let has_score = sitting.session().lesson().is_none() && sitting.session().day().is_none();
    let score = if has_score { text.short_score(sitting.score()) } else { String::new() };
    let [title, score] = context.turn.clone().unwrap_or_else(|| [text.short_title(sitting), score]);
    let choices = [format!("HANGMAN    {title}    {score}"), format!("{title}    {score}")];
    let line = choices
        .into_iter()
        .map(|line| line.trim_end().to_owned())
        .find(|line| line.width() <= scale.width.into())
        .unwrap_or(title);
    // A pupil wants to know how far she is, and two players whose turn it is.
    let is_useful = sitting.session().lesson().is_some() || context.turn.is_some();
    text::strip(
        if is_useful { Need::Useful } else { Need::Extra },
        &[line],
        tone::STRONG,
        scale.width,
    )
}

/// The category, the tries, the clue and the wrong words.
fn facts<'a>(view: &View, text: &Messages, scale: Scale, width: u16) -> Vec<Strip<'a>> {
    let said = |need, style, line: Option<String>| {
        text::strip(need, line.as_slice(), style, width).at_least(2)
    };

    let wrong_words = Some(view.wrong_words.join(", ")).filter(|words| !words.is_empty());
    let category = view.category.as_ref().map(|name| {
        if scale.is_cramped { name.clone() } else { say!(text, "category", category = name) }
    });
    let clue = text.clue(view);
    let mut strips = vec![said(Need::Extra, tone::ACCENT, category)];
    if view.status == Status::Playing || !scale.is_cramped {
        strips.push(scene::gauge(view.into(), text, width));
    }
    strips.push(text::strip(Need::Important, clue.as_slice(), tone::PLAIN, width).at_least(4));
    strips.push(said(
        Need::Extra,
        tone::BAD,
        wrong_words.map(|words| say!(text, "wrong-words", words = words)),
    ));
    strips
}

fn word_tiles(sitting: &Hangman, view: &View) -> Vec<Tile> {
    let fresh: Vec<usize> = match sitting.outcomes().pop() {
        Some(Outcome::Letter { places, .. } | Outcome::Revealed { places, .. }) => {
            places.into_iter().map(|place| sitting.tile_at(place)).collect()
        }
        _ => Vec::new(),
    };
    // An underscore is the better blank, unless the secret has one of its own.
    let blank = if view.known_so_far.contains('_') { view.blank } else { '_' }.to_string();
    let secret = sitting.secret_tiles().unwrap_or_default();
    let tile = |(index, known): (usize, &String)| {
        let shown = known.replace(view.blank, &blank);
        let (shown, look) = match view.status {
            Status::Won => (shown, Look::Won),
            Status::Lost if known.contains(view.blank) => (secret[index].into(), Look::Missed),
            Status::Playing if shown == blank && known.contains(view.blank) => (shown, Look::Blank),
            Status::Playing if fresh.contains(&index) => (shown, Look::Fresh),
            _ => (shown, Look::Plain),
        };
        Tile { shown, look, has_cursor: false }
    };
    view.tiles.iter().enumerate().map(tile).collect()
}

/// The first few letters that a keyboard may lack, if the alphabet has any.
fn special_letters(view: &View) -> Option<String> {
    const NAMED: usize = 6;
    let special: Vec<char> = view.all_letters.chars().filter(|letter| !letter.is_ascii()).collect();
    let more = if special.len() > NAMED { "…" } else { "" };
    (!special.is_empty()).then(|| special.iter().take(NAMED).collect::<String>() + more)
}
