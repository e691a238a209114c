//! What the menu and the pages behind it hold.

use hangman_core::{Alphabet, WordSource};
use hangman_wordsource::{Difficulty, FixedList};

use super::choice::{Choice, Topic};
use super::pages::{Menu, MenuRow, Reading};
use crate::frontends::art::Art;
use crate::game::{List, Setup, Way, today};
use crate::history::{History, Stats};
use crate::messages::{Messages, say};

/// The longest bar of the statistics, which then still fits the smallest window.
const BAR_WIDTH: usize = 18;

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
        let mut rows = Vec::from([Topic::Way, Topic::Category, Topic::Difficulty].map(topic));
        // A file's words are in the language that they are in.
        rows.extend(self.list.file.is_none().then(|| topic(Topic::Words)));
        rows.extend([Topic::Messages, Topic::Art, Topic::Statistics, Topic::Keys].map(topic));
        rows.push(row(say!(text, "menu-quit"), String::new(), Choice::Quit));
        Menu::new(say!(text, "menu"), rows, None)
    }

    pub fn open(&self, topic: Topic) -> Overlay {
        let title = self.title(topic);
        let starts_anew =
            matches!(topic, Topic::Way | Topic::Category | Topic::Difficulty | Topic::Words);
        let warning = (starts_anew && self.has_begun).then(|| say!(self.text, "menu-ends-round"));
        match topic {
            Topic::Statistics => Overlay::Reading(Reading::new(title, self.statistics())),
            Topic::Keys => Overlay::Reading(Reading::new(title, self.text.lines("keys"))),
            _ => Overlay::Menu(Menu::new(title, self.rows(topic), warning)),
        }
    }

    fn title(&self, topic: Topic) -> String {
        let id = match topic {
            Topic::Way => "menu-way",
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
            Topic::Way => {
                let ways = [
                    ("way-ordinary", Way::Ordinary),
                    ("way-daily", Way::Daily(today())),
                    ("way-lesson", Way::Lesson),
                    ("way-evil", Way::Evil),
                    ("way-guess", Way::ComputerGuesses),
                    ("way-two-players", Way::TwoPlayers),
                ];
                ways.map(|(id, way)| {
                    row(say!(text, id), Choice::Way(way.clone()), way == self.setup.way)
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
        [all].into_iter().chain(self.list.categories().into_iter().map(row)).collect()
    }

    fn statistics(&self) -> Vec<String> {
        let read = |history: &History| Stats::of(history, None);
        match self.setup.history.as_ref().map(read) {
            None => vec![say!(self.text, "stats-off")],
            Some(Ok(stats)) if stats.is_empty() => vec![say!(self.text, "stats-empty")],
            Some(Ok(stats)) => self.text.stats(&stats, today(), BAR_WIDTH),
            Some(Err(error)) => vec![error.to_string()],
        }
    }
}
