//! What the menu and the pages behind it hold.

use hangman_core::history::Stats;
use hangman_core::{Alphabet, WordSource};
use hangman_wordsource::{Difficulty, FixedList};

use super::pages::{Menu, MenuRow, Reading};
use crate::frontends::art::Art;
use crate::game::{HistoryFile, List, Play, Setup};
use crate::messages::{Messages, say};
use crate::system::clock::today;

/// The longest bar of the statistics, which then still fits the smallest window.
const BAR_WIDTH: usize = 18;

/// What can be chosen in the menu.
#[derive(Clone)]
pub enum Choice {
    /// Go back to the game as it is.
    Resume,
    Open(Topic),
    Play(Play),
    Category(Option<String>),
    Difficulty(Option<Difficulty>),
    /// The built-in words of a language, by its code.
    Words(&'static str),
    /// The game's own text in a language, by its code.
    Messages(&'static str),
    Art(Art),
    Quit,
}

/// A page that the menu leads to.
#[derive(Clone, Copy)]
pub enum Topic {
    Play,
    Category,
    Difficulty,
    Words,
    Messages,
    Art,
    Statistics,
    Keys,
}

/// A page on top of the game.
pub enum Overlay {
    Menu(Menu),
    Reading(Reading),
}

/// All that the menu shows.
pub struct Topics<'a> {
    pub setup: &'a Setup,
    pub list: &'a List,
    pub art: Art,
    pub text: &'a Messages,
    /// Whether starting something else would lose a round.
    pub has_begun: bool,
}

impl Topics<'_> {
    pub fn main_menu(&self) -> Menu {
        let text = self.text;
        let row = |label, detail, choice| MenuRow { label, detail, choice, is_current: false };
        let topic = |topic| row(self.title(topic), self.setting(topic), Choice::Open(topic));
        let mut rows = Vec::from([Topic::Play, Topic::Category, Topic::Difficulty].map(topic));
        // A word file fixes its language, so the menu offers no choice.
        rows.extend(self.list.file.is_none().then(|| topic(Topic::Words)));
        rows.extend([Topic::Messages, Topic::Art, Topic::Statistics, Topic::Keys].map(topic));
        rows.push(row(say!(text, "menu-quit"), String::new(), Choice::Quit));
        Menu::new(say!(text, "menu"), rows, None)
    }

    pub fn open(&self, topic: Topic) -> Overlay {
        let title = self.title(topic);
        let starts_anew =
            matches!(topic, Topic::Play | Topic::Category | Topic::Difficulty | Topic::Words);
        let warning = (starts_anew && self.has_begun).then(|| say!(self.text, "menu-ends-round"));
        match topic {
            Topic::Statistics => Overlay::Reading(Reading::new(title, self.statistics())),
            Topic::Keys => Overlay::Reading(Reading::new(title, self.text.lines("keys"))),
            _ => Overlay::Menu(Menu::new(title, self.rows(topic), warning)),
        }
    }

    fn title(&self, topic: Topic) -> String {
        let id = match topic {
            Topic::Play => "menu-play",
            Topic::Category => "menu-category",
            Topic::Difficulty => "menu-difficulty",
            Topic::Words => "menu-words",
            Topic::Messages => "menu-messages",
            Topic::Art => "menu-picture",
            Topic::Statistics => "menu-statistics",
            Topic::Keys => "menu-keys",
        };
        say!(self.text, id)
    }

    /// What is set now.
    fn setting(&self, topic: Topic) -> String {
        match topic {
            // Counting the categories of a huge list takes too long for just opening the menu.
            Topic::Category if self.list.filter().categories.is_empty() => {
                say!(self.text, "all-categories")
            }
            Topic::Category => self.list.filter().categories.join(", "),
            _ => self
                .rows(topic)
                .into_iter()
                .find(|row| row.is_current)
                .map(|row| row.label)
                .unwrap_or_default(),
        }
    }

    fn rows(&self, topic: Topic) -> Vec<MenuRow> {
        let text = self.text;
        let row = |label, choice, is_current| MenuRow {
            label,
            detail: String::new(),
            choice,
            is_current,
        };
        match topic {
            Topic::Play => {
                let ways = [
                    ("play-ordinary", Play::Ordinary),
                    ("play-daily", Play::Daily(today())),
                    ("play-lesson", Play::Lesson),
                    ("play-evil", Play::Evil),
                    ("play-guess", Play::ComputerGuesses),
                    ("play-two-players", Play::TwoPlayers),
                ];
                ways.map(|(id, play)| {
                    row(say!(text, id), Choice::Play(play.clone()), play == self.setup.play)
                })
                .into()
            }
            Topic::Category => self.categories(),
            Topic::Difficulty => {
                let levels = [
                    ("any-difficulty", None),
                    ("easy", Some(Difficulty::Easy)),
                    ("medium", Some(Difficulty::Medium)),
                    ("hard", Some(Difficulty::Hard)),
                ];
                levels
                    .map(|(id, level)| {
                        row(
                            say!(text, id),
                            Choice::Difficulty(level),
                            level == self.list.filter().difficulty,
                        )
                    })
                    .into()
            }
            Topic::Words => {
                let current = self.list.words.alphabet().code();
                let name = |code| text.language(&Alphabet::for_language(code).unwrap_or_default());
                FixedList::languages()
                    .map(|code| row(name(code), Choice::Words(code), Some(code) == current))
                    .collect()
            }
            // Each language goes by its own name, so that its speakers can find it from any other.
            Topic::Messages => Messages::all()
                .map(|own| {
                    row(
                        say!(own, "own-name"),
                        Choice::Messages(own.code()),
                        own.code() == text.code(),
                    )
                })
                .collect(),
            Topic::Art => {
                let pictures = [
                    ("gallows", Art::Gallows),
                    ("snowman", Art::Snowman),
                    ("no-picture", Art::None),
                ];
                pictures
                    .map(|(id, art)| row(say!(text, id), Choice::Art(art), art == self.art))
                    .into()
            }
            Topic::Statistics | Topic::Keys => Vec::new(),
        }
    }

    fn categories(&self) -> Vec<MenuRow> {
        let chosen = &self.list.filter().categories;
        let all = MenuRow {
            label: say!(self.text, "all-categories"),
            detail: String::new(),
            choice: Choice::Category(None),
            is_current: chosen.is_empty(),
        };
        let row = |(name, count): (String, usize)| MenuRow {
            is_current: matches!(&chosen[..], [only] if only.to_lowercase() == name.to_lowercase()),
            choice: Choice::Category(Some(name.clone())),
            detail: count.to_string(),
            label: name,
        };
        [all].into_iter().chain(self.list.words.categories().into_iter().map(row)).collect()
    }

    fn statistics(&self) -> Vec<String> {
        let read = |history: &HistoryFile| history.read(None, |rounds| Stats::of(rounds));
        match self.setup.history.as_ref().map(read) {
            None => vec![say!(self.text, "stats-off")],
            Some(Ok(stats)) if stats.is_empty() => vec![say!(self.text, "stats-empty")],
            Some(Ok(stats)) => self.text.stats(&stats, today(), BAR_WIDTH),
            Some(Err(error)) => vec![error.to_string()],
        }
    }
}
