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

const DIFFICULTIES: [(&str, Option<Difficulty>); 4] = [
    ("any-difficulty", None),
    ("difficulty-easy", Some(Difficulty::Easy)),
    ("difficulty-medium", Some(Difficulty::Medium)),
    ("difficulty-hard", Some(Difficulty::Hard)),
];
const PICTURES: [(&str, Art); 3] = [
    ("picture-gallows", Art::Gallows),
    ("picture-snowman", Art::Snowman),
    ("picture-none", Art::None),
];

/// What can be chosen in the menu.
#[derive(Clone, PartialEq)]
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
#[derive(Clone, Copy, PartialEq)]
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
        let topic = |topic| MenuRow {
            detail: self.setting(topic),
            ..MenuRow::new(self.title(topic), Choice::Open(topic))
        };
        let mut rows = Vec::from([Topic::Play, Topic::Category, Topic::Difficulty].map(topic));
        // A word file fixes its language, so the menu offers no choice.
        rows.extend(self.list.file.is_none().then(|| topic(Topic::Words)));
        rows.extend([Topic::Messages, Topic::Art, Topic::Statistics, Topic::Keys].map(topic));
        rows.push(MenuRow::new(say!(text, "menu-quit"), Choice::Quit));
        Menu::new(say!(text, "menu"), rows, None)
    }

    pub fn open(&self, topic: Topic) -> Overlay {
        let title = self.title(topic);
        let starts_anew =
            matches!(topic, Topic::Play | Topic::Category | Topic::Difficulty | Topic::Words);
        let warning = (starts_anew && self.has_begun).then(|| say!(self.text, "menu-ends-round"));
        match topic {
            Topic::Statistics => Overlay::Reading(Reading::new(title, self.statistics())),
            Topic::Keys => Overlay::Reading(Reading::new(title, self.text.lines("all-keys"))),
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
        let (text, filter) = (self.text, self.list.filter());
        let named = |id, choice| (say!(text, id), choice);
        let (choices, current): (Vec<(String, Choice)>, Choice) = match topic {
            Topic::Play => {
                let plays = [
                    ("play-ordinary", Play::Ordinary),
                    ("play-daily", Play::Daily(today())),
                    ("play-lesson", Play::Lesson),
                    ("play-evil", Play::Evil),
                    ("play-guess", Play::ComputerGuesses),
                    ("play-two-players", Play::TwoPlayers),
                ];
                let choices = plays.map(|(id, play)| named(id, Choice::Play(play)));
                (choices.into(), Choice::Play(self.setup.play.clone()))
            }
            Topic::Difficulty => {
                let choices = DIFFICULTIES.map(|(id, level)| named(id, Choice::Difficulty(level)));
                (choices.into(), Choice::Difficulty(filter.difficulty))
            }
            Topic::Words => {
                let name = |code| text.language(&Alphabet::for_language(code).unwrap_or_default());
                let choices = FixedList::languages().map(|code| (name(code), Choice::Words(code)));
                let current = self.list.words.alphabet().code().unwrap_or_default();
                (choices.collect(), Choice::Words(current))
            }
            // Each language goes by its own name, so that its speakers can find it from any other.
            Topic::Messages => {
                let choice = |own: Messages| (say!(own, "own-name"), Choice::Messages(own.code()));
                (Messages::all().map(choice).collect(), Choice::Messages(text.code()))
            }
            Topic::Art => {
                let choices = PICTURES.map(|(id, art)| named(id, Choice::Art(art)));
                (choices.into(), Choice::Art(self.art))
            }
            Topic::Category => return self.categories(),
            Topic::Statistics | Topic::Keys => return Vec::new(),
        };
        let row = |(label, choice)| MenuRow {
            is_current: choice == current,
            ..MenuRow::new(label, choice)
        };
        choices.into_iter().map(row).collect()
    }

    fn categories(&self) -> Vec<MenuRow> {
        let chosen = &self.list.filter().categories;
        let all = MenuRow::new(say!(self.text, "all-categories"), Choice::Category(None));
        let mut rows = vec![MenuRow { is_current: chosen.is_empty(), ..all }];
        for (name, count) in self.list.words.categories() {
            let is_current = chosen.len() == 1 && chosen[0].to_lowercase() == name.to_lowercase();
            let row = MenuRow::new(name.clone(), Choice::Category(Some(name)));
            rows.push(MenuRow { is_current, detail: count.to_string(), ..row });
        }
        rows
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
