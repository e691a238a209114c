//! What the menu and the pages behind it hold.

use hangman_core::{Alphabet, WordSource};
use hangman_wordsource::{Difficulty, FixedList};

use super::choice::{Choice, Topic};
use super::pages::{Menu, MenuRow, Reading};
use crate::frontends::art::Art;
use crate::game::{HistoryFile, List, Play, Setup};
use crate::messages::{Messages, say};
use crate::system::clock::today;

/// The longest bar of the statistics, which then still fits the smallest window.
const BAR_WIDTH: usize = 18;

/// A lesson on a list with more words than this first offers the list's categories.
const SHORT_LIST: usize = 30;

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

impl Choice {
    /// Its categories, if it is a choice among those.
    pub fn categories(&mut self) -> Option<&mut Vec<String>> {
        match self {
            Self::Part(_, names) | Self::Categories(names) => Some(names),
            _ => None,
        }
    }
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
    pub is_at_stake: bool,
    /// Whether the game is a lesson or a review that is finished.
    pub is_finished: bool,
    /// Whether words are being written from memory, and so must not be named.
    pub is_in_test: bool,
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
        rows.extend([Topic::Reverse, Topic::StrictAccents].map(topic));
        rows.extend([Topic::Messages, Topic::Art, Topic::Statistics, Topic::Keys].map(topic));
        rows.push(MenuRow::new(say!(text, "menu-quit"), Choice::Quit));
        Menu::new(say!(text, "menu"), rows, None)
    }

    pub fn open(&self, topic: Topic) -> Overlay {
        let title = self.title(topic);
        let starts_anew = !matches!(topic, Topic::Messages | Topic::Art);
        let warning = (starts_anew && self.is_at_stake).then(|| say!(self.text, "menu-ends-round"));
        match topic {
            Topic::Statistics => Overlay::Reading(Reading::new(title, self.statistics())),
            Topic::Keys => Overlay::Reading(Reading::new(title, self.text.lines("all-keys"))),
            _ => Overlay::Menu(Menu::new(title, self.rows(topic), warning)),
        }
    }

    /// Whether a lesson on all of it would be long, and it has categories to choose from.
    pub fn is_long_list(&self) -> bool {
        let mut entries = self.list.words.entries();
        self.list.filter().categories().is_empty()
            && entries.nth(SHORT_LIST).is_some()
            && self.list.words.categories().len() > 1
    }

    fn title(&self, topic: Topic) -> String {
        let id = match topic {
            Topic::Play => "menu-play",
            Topic::Category | Topic::LessonCategory | Topic::SpellingCategory => "menu-category",
            Topic::Reverse => "menu-reverse",
            Topic::StrictAccents => "menu-strict-accents",
            Topic::AfterLesson { .. } => "review-offer",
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
            Topic::Category if self.list.filter().categories().is_empty() => {
                say!(self.text, "all-categories")
            }
            Topic::Category => self.list.filter().categories().join(", "),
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
                    ("play-daily", Play::Daily(None)),
                    ("play-lesson", Play::Lesson),
                    ("play-review", Play::Review),
                    ("play-spelling", Play::Spelling),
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
                let choice = |(code, name): (_, &str)| (name.into(), Choice::Messages(code));
                (Messages::languages().map(choice).collect(), Choice::Messages(text.code()))
            }
            Topic::Art => {
                let choices = PICTURES.map(|(id, art)| named(id, Choice::Art(art)));
                (choices.into(), Choice::Art(self.art))
            }
            Topic::Category => return self.categories(),
            Topic::LessonCategory => return self.parts(&Play::Lesson),
            Topic::SpellingCategory => return self.parts(&Play::Spelling),
            Topic::Reverse => return self.switch(self.list.is_reversed(), Choice::Reverse),
            Topic::StrictAccents => {
                return self.switch(self.setup.has_strict_accents, Choice::StrictAccents);
            }
            Topic::AfterLesson { offers_review } => {
                let mut choices = vec![named("play-spelling", Choice::Test)];
                choices
                    .extend(offers_review.then(|| named("review-now", Choice::Play(Play::Review))));
                choices.push(named("menu-quit", Choice::Quit));
                (choices, Choice::Resume)
            }
            Topic::Statistics | Topic::Keys => return Vec::new(),
        };
        let row = |(label, choice)| MenuRow {
            // A finished lesson or review is to be started again, not resumed.
            is_current: choice == current && !(topic == Topic::Play && self.is_finished),
            ..MenuRow::new(label, choice)
        };
        choices.into_iter().map(row).collect()
    }

    /// Off and on. The row that is not current makes the `change`.
    fn switch(&self, is_on: bool, change: Choice) -> Vec<MenuRow> {
        let row = |(id, is_current)| MenuRow {
            is_current,
            ..MenuRow::new(say!(self.text, id), change.clone())
        };
        [("switch-off", !is_on), ("switch-on", is_on)].map(row).into()
    }

    fn parts(&self, play: &Play) -> Vec<MenuRow> {
        let as_part = |row: MenuRow| match row.choice {
            Choice::Categories(names) => {
                MenuRow { choice: Choice::Part(play.clone(), names), is_current: false, ..row }
            }
            _ => row,
        };
        self.categories().into_iter().map(as_part).collect()
    }

    fn categories(&self) -> Vec<MenuRow> {
        let chosen = self.list.filter().categories();
        let all = MenuRow::new(say!(self.text, "all-categories"), Choice::Categories(Vec::new()));
        let mut rows = vec![MenuRow { is_current: chosen.is_empty(), ..all }];
        for (name, count) in self.list.words.categories() {
            let is_current =
                chosen.iter().any(|category| category.to_lowercase() == name.to_lowercase());
            let row = MenuRow::new(name.clone(), Choice::Categories(vec![name]));
            rows.push(MenuRow { is_current, detail: count.to_string(), ..row });
        }
        rows
    }

    fn statistics(&self) -> Vec<String> {
        match self.setup.history.as_ref().map(HistoryFile::stats) {
            None => vec![say!(self.text, "stats-off")],
            Some(Ok(stats)) if stats.is_empty() => vec![say!(self.text, "stats-empty")],
            Some(Ok(stats)) if self.is_in_test => self.text.stats(&stats, today(), BAR_WIDTH),
            Some(Ok(stats)) => {
                [self.text.stats(&stats, today(), BAR_WIDTH), self.text.hard_words(&stats)].concat()
            }
            Some(Err(error)) => vec![error.to_string()],
        }
    }
}
