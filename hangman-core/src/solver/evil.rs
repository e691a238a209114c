//! A host that changes its word whenever it honestly can.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::candidates::Candidates;
use super::pattern::{LetterSet, set_of, shape_of};
use super::search::Search;
use super::{PatternError, Solver};
use crate::alphabet::{Letter, Place};
use crate::text::is_already_normal;
use crate::{Alphabet, Entry, Hangman, Outcome, SourceError, WordSource};

/// The host draws this many words, and takes the shape that most of them have.
const DRAWN: usize = 12;

/// A [`WordSource`] that commits only to the shape of its word. Before each move of a
/// [`Session`](crate::Session) it takes one from the set of words that is worst for the player.
///
/// It never lies: every answer stays true of the word that is told at the end. Its words have no
/// clue and no category.
///
/// ```
/// use hangman_core::solver::{EvilHost, Solver};
/// use hangman_core::{Lesson, Rules, Session};
///
/// let words = ["cat", "cot", "cut"];
/// let solver = Solver::new(words, Rules::default());
/// let source = Lesson::new(words, Default::default()); // or any list
/// let mut session = Session::new(EvilHost::new(source, solver))?;
/// for letter in ["c", "t", "a", "o", "u"] {
///     session.guess(letter)?;
/// }
/// assert_eq!(session.view().missed_letters, "ao");
/// assert_eq!(session.source().choices(session.game()), [3, 3, 3, 2, 1, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct EvilHost<S> {
    source: S,
    solver: Solver,
    /// In a host that varies its play: a number that comes of the words drawn for this round.
    chance: Option<usize>,
}

/// One way to answer a move.
struct HostReply {
    /// The ids of the words that it is true of.
    words: Vec<usize>,
    /// The letters that are untried after it.
    open: LetterSet,
    /// The tries that it costs the player.
    cost: usize,
}

impl HostReply {
    /// It leaves half as many words or more, or twice as many if it lets off a miss.
    fn is_nearly_as_hard_as(&self, other: &Self) -> bool {
        let (own, others) = (self.words.len(), other.words.len());
        if self.cost < other.cost { own >= 2 * others } else { 2 * own >= others }
    }
}

impl<S: WordSource> EvilHost<S> {
    /// `source` chooses each round's shape. `solver` should have the same words and alphabet.
    pub fn new(source: S, solver: Solver) -> Self {
        Self { source, solver, chance: None }
    }

    /// Gives up a little strength for variety: the host takes any common shape, and any answer that
    /// is nearly as hard as the worst. Its chance comes from the order of the source's words.
    #[must_use]
    pub fn varied(self) -> Self {
        Self { chance: Some(0), ..self }
    }

    /// How many words the host could choose from: at the start, and after each move.
    pub fn choices(&self, game: &Hangman) -> Vec<usize> {
        let count_after = |moves| {
            let earlier = Hangman { moves: game.moves[..moves].to_vec(), ..game.clone() };
            // The game's own word always counts, even if the solver lacks it.
            self.fitting(&earlier).map_or(1, |candidates| candidates.count().max(1))
        };
        (0..=game.outcomes().len()).map(count_after).collect()
    }

    /// The words that agree with all that the player has seen. The solver ignores case and accents,
    /// but the host may not.
    fn fitting(&self, game: &Hangman) -> Option<Candidates<'_>> {
        let view = game.view();
        let mut candidates = self.solver.fitting(&view).ok()?;
        let shown: Vec<char> = view.known_so_far.chars().collect();
        candidates.ids.retain(|&id| {
            let word = candidates.group.word(id);
            let is_plain = |word: &str| word.chars().all(is_already_normal);
            if is_plain(word) && is_plain(&game.secret.word) {
                return word.chars().zip(&shown).all(|(c, &seen)| seen == c || seen == view.blank);
            }
            // Words with as many characters can have different tiles.
            let moves = game.moves.clone();
            Hangman::with_rules(word, game.rules.clone())
                .map(|other| Hangman { moves, ..other })
                .is_ok_and(|other| {
                    other.tiles() == view.tiles && other.known_so_far() == view.known_so_far
                })
        });
        Some(candidates)
    }
}

impl<S: WordSource> WordSource for EvilHost<S> {
    fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
        let mut drawn = Vec::new();
        for _ in 0..DRAWN {
            match self.source.choose_secret_word() {
                Ok(entry) => drawn.push(entry.word),
                Err(error) if drawn.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        let alphabet = self.source.alphabet();
        let shape = |word: &str| {
            let places = alphabet.places(word);
            places.map(|(c, place)| shape_of(c, place != Place::Shown)).collect::<String>()
        };
        let shapes: Vec<String> = drawn.iter().map(|word| shape(word)).collect();
        let times_drawn =
            |&nth: &usize| shapes.iter().filter(|&other| *other == shapes[nth]).count();
        let commonest = (0..drawn.len()).max_by_key(times_drawn).unwrap_or(0);
        let first_common = (0..drawn.len()).find(|nth| times_drawn(nth) > 1);
        self.chance = self.chance.map(|_| simple_hash(&drawn.concat()));
        let word = drawn.swap_remove(self.chance.and(first_common).unwrap_or(commonest));
        // Fetching the words of the shape now keeps the first move quick.
        if let Ok(game) = Hangman::with_rules(&*word, self.solver.rules.clone())
            && let Err(error @ PatternError::Syllables) = self.solver.fitting(&game.view())
        {
            return Err(SourceError::new(error));
        }
        Ok(word.into())
    }

    fn alphabet(&self) -> Alphabet {
        self.source.alphabet()
    }

    fn change_word(&mut self, game: &Hangman, guess: Option<&str>) -> Option<Entry> {
        // A trial on the present word tells what kind of move this is, or that it is refused.
        let outcome =
            guess.map_or_else(|| game.clone().hint(), |text| game.clone().guess(text)).ok()?;
        let candidates = self.fitting(game)?;
        let group = candidates.group;
        let answers = match outcome {
            Outcome::Letter { letter, .. } => {
                let letter = candidates.alphabet.own(letter)?;
                answers(&candidates, |_| letter)
            }
            Outcome::Revealed { .. } => {
                let mut guessed = game.places.iter().flat_map(Place::uncovered_by);
                let first_blank = guessed.position(|&letter| !game.is_shown(letter))?;
                answers(&candidates, |id| group.letters(id)[first_blank])
            }
            Outcome::RightWord => {
                let is_other = |word: &&str| {
                    game.with_secret(*word).is_some_and(|mut other| {
                        other.guess(guess.unwrap_or_default()) == Ok(Outcome::WrongWord)
                    })
                };
                return candidates.words().find(is_other).map(Entry::from);
            }
            _ => return None,
        };
        let mut answer = worst(&candidates, &answers)?;
        if let Some(chance) = self.chance {
            let near =
                Vec::from_iter(answers.iter().filter(|other| other.is_nearly_as_hard_as(answer)));
            answer = near[chance.rotate_left(game.moves.len() as u32) % near.len()];
        }
        // Any of its words will do. The core has no randomness, so a hash of the present word
        // keeps the endings varied.
        let pick = simple_hash(&game.secret.word) ^ self.chance.unwrap_or(0);
        Some(group.word(answer.words[pick % answer.words.len()]).into())
    }

    fn round_ended(&mut self, round: &Hangman) {
        self.source.round_ended(round);
    }

    fn bookmark(&self) -> Option<String> {
        self.source.bookmark()
    }

    fn resume(&mut self, bookmark: &str) -> Result<(), SourceError> {
        self.source.resume(bookmark)
    }
}

fn simple_hash(word: &str) -> usize {
    word.bytes().fold(0, |hash: usize, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// The ways to answer a move that uncovers `letter_for` each word, the largest first.
fn answers(candidates: &Candidates<'_>, letter_for: impl Fn(usize) -> Letter) -> Vec<HostReply> {
    let group = candidates.group;
    let mut by_result: BTreeMap<(Letter, u64), Vec<usize>> = BTreeMap::new();
    for &id in &candidates.ids {
        let letter = letter_for(id);
        by_result.entry((letter, group.as_shown(id, letter))).or_default().push(id);
    }
    let open = set_of(candidates.untried.iter().copied());
    let answer = |((letter, _), words): ((Letter, u64), Vec<usize>)| {
        // A revealed letter costs a try for every answer alike, so only a miss counts here.
        let cost = usize::from(!group.letters(words[0]).contains(&letter));
        HostReply { words, open: open & !set_of([letter]), cost }
    };
    let mut answers: Vec<HostReply> = by_result.into_iter().map(answer).collect();
    answers.sort_by_key(|answer| Reverse((answer.words.len(), answer.cost)));
    answers
}

/// The answer that is worst for the player: the largest that meets the hardest aim.
///
/// The aims get harder in two stages. First, force one miss, then two and so on, from a player who
/// always tries the letter in most words. Then beat a player who chooses well among the top two
/// letters, then the top three and so on.
fn worst<'a>(candidates: &Candidates<'_>, answers: &'a [HostReply]) -> Option<&'a HostReply> {
    let tries = candidates.tries_left;
    let more_misses = (1..=tries).map(|misses| (misses, 1));
    let better_players = (2..=candidates.untried.len()).map(|width| (tries, width));
    let mut search = Search::for_host(candidates.group, &candidates.untried);
    let mut best = 0;
    for (misses, width) in more_misses.chain(better_players) {
        // The answers before the best have failed an easier aim already.
        let meets_aim = |answer: &HostReply| {
            search.can_force(&answer.words, answer.open, misses - answer.cost, width)
        };
        let Some(further) = answers[best..].iter().position(meets_aim) else { break };
        best += further;
    }
    answers.get(best)
}

/// Shows no word, since one of them is a secret.
impl<S> fmt::Debug for EvilHost<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EvilHost").finish_non_exhaustive()
    }
}
