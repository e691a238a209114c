//! The answers that an entry's text allows, such as `le prof` and `la prof` for `le/la prof`.

use crate::alphabet::is_unspaced;
use crate::clue::is_minor_word;
use crate::languages::SpellingRules;

/// The most answers that one text's brackets, or its slashes, may multiply into.
const MOST_COMBINATIONS: usize = 64;

/// With so many words on both sides, a comma is that of a sentence.
const WORDS_IN_A_CLAUSE: usize = 4;

const OPENING_BRACKETS: [char; 6] = ['(', '[', '{', '<', '（', '【'];
const CLOSING_BRACKETS: [char; 6] = [')', ']', '}', '>', '）', '】'];

/// The whole text, and then the shorter answers in it. Some may come twice.
pub(crate) fn alternatives(text: &str, rules: SpellingRules) -> Vec<String> {
    let mut all = vec![text.trim().to_owned()];
    let text = with_verbs_joined(text, rules.verb_prefixes);
    let without_brackets = sides(&text).into_iter().flat_map(with_and_without_brackets);
    for answer in without_brackets.flat_map(|side| words_in_their_places(&side)) {
        let is_optional = |(first, _): &(&str, &str)| {
            rules.optional_first_words.contains(&&*first.to_lowercase()) && !is_sentence(&answer)
        };
        let shorter = answer.split_once(' ').filter(is_optional).map(|(_, rest)| rest.to_owned());
        all.push(answer);
        all.extend(shorter);
    }
    all.retain(|answer| answer.contains(char::is_alphanumeric));
    all
}

/// Whether a text ends as a sentence does.
pub(crate) fn is_sentence(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!', '?', '。', '！', '？', '؟'])
}

/// German lists mark where a verb splits: `auf/machen` is one word.
fn with_verbs_joined(text: &str, prefixes: &str) -> String {
    let joined = |word: &str| match word.split_once('/') {
        Some((prefix, verb))
            if verb.len() > 3
                && verb.ends_with('n')
                && prefixes.split_whitespace().any(|known| known == prefix) =>
        {
            [prefix, verb].concat()
        }
        _ => word.into(),
    };
    Vec::from_iter(text.split(' ').map(joined)).join(" ")
}

/// What stands on each side of a semicolon, of a slash with a space beside it, or of a single comma.
fn sides(text: &str) -> Vec<&str> {
    let parts_sides = |before: &str, rest: &str| match rest.chars().next() {
        // In `le / la prof`, the slash is between two articles.
        Some('/' | '|') if is_minor_word(before.trim()) => false,
        Some('/' | '|') => before.ends_with(' ') || rest[1..].starts_with(' '),
        other => matches!(other, Some(';' | '；')),
    };
    let is_comma = |before: &str, rest: &str| {
        rest.starts_with([',', '，', '、', '،']) && !before.ends_with(char::is_numeric)
    };
    let is_clause = |side: &str| side.split(' ').count() >= WORDS_IN_A_CLAUSE;
    let mut sides = Vec::new();
    for side in split_outside_brackets(text, parts_sides) {
        match split_outside_brackets(side, is_comma)[..] {
            [one, other] if !(is_sentence(side) || is_clause(one) && is_clause(other)) => {
                sides.extend([one, other])
            }
            _ => sides.push(side),
        }
    }
    let first = sides.remove(0);
    sides.retain(|side| !is_note(side, first));
    sides.insert(0, first);
    sides
}

/// Whether a side only says something about the first: `Katze, -n`, `Hund, der` or `cat /kæt/`.
fn is_note(side: &str, first: &str) -> bool {
    let is_article = is_minor_word(side) && !is_minor_word(first);
    let is_pronunciation = side.ends_with('/');
    let is_one_letter = side.chars().count() == 1 && is_ending(side, first);
    let is_suffix = side.trim_start_matches(['\'', '"']).starts_with(['-', '–', '¨'])
        && !first.starts_with('-');
    is_suffix || is_article || is_pronunciation || is_one_letter
}

/// Whether `text` is only an ending of `word`: one or two letters, as in `redondo/a`.
fn is_ending(text: &str, word: &str) -> bool {
    let length = |text: &str| text.matches(char::is_alphabetic).count();
    let is_short = length(text) <= 2 && length(text) < length(word);
    text.starts_with('-') && !word.starts_with('-') || is_short && !text.contains(is_unspaced)
}

/// Cuts out each character for which `cuts` holds. That gets the piece so far, and the rest.
fn split_outside_brackets(text: &str, cuts: impl Fn(&str, &str) -> bool) -> Vec<&str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in text.char_indices() {
        depth += usize::from(OPENING_BRACKETS.contains(&c));
        depth = depth.saturating_sub(CLOSING_BRACKETS.contains(&c).into());
        if depth == 0 && cuts(&text[start..at], &text[at..]) {
            pieces.push(text[start..at].trim());
            start = at + c.len_utf8();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

fn with_and_without_brackets(text: &str) -> Vec<String> {
    let (mut choices, mut rest) = (Vec::new(), text);
    while let Some((before, inside)) = rest.split_once(OPENING_BRACKETS)
        && let Some((inside, after)) = inside.split_once(CLOSING_BRACKETS)
    {
        // A bracket that touches a word is a part of it. Any other is shown as a bracket.
        let so_far = &text[..text.len() - rest.len() + before.len()];
        let touches_word = so_far.ends_with(|c| c != ' ') || after.starts_with(char::is_alphabetic);
        let bracket = &rest[before.len()..rest.len() - after.len()];
        let kept = if touches_word { inside.trim_start_matches('-') } else { bracket };
        choices.extend([vec![before], vec!["", kept]]);
        rest = after;
    }
    choices.push(vec![rest]);
    combinations(&choices, "")
}

/// Either word beside a slash, in its place. In `der Arzt/die Ärztin`, the slash parts two phrases.
fn words_in_their_places(text: &str) -> Vec<String> {
    let text = Vec::from_iter(text.split('/').map(str::trim)).join("/").replace(',', ", ");
    let words = split_outside_brackets(&text, |_, rest| rest.starts_with(' '));
    let choices: Vec<Vec<&str>> =
        words.into_iter().filter(|word| !word.is_empty()).map(either_word).collect();
    let in_place = combinations(&choices, " ");

    let phrases = split_outside_brackets(&text, |_, rest| rest.starts_with('/'));
    if phrases.iter().any(|phrase| !phrase.contains(' ')) {
        return in_place;
    }
    let starts_with_article = |phrase: &&str| phrase.split(' ').next().is_some_and(is_minor_word);
    let ends_with_article = |phrase: &&str| phrase.rsplit(' ').next().is_some_and(is_minor_word);
    let are_whole =
        phrases.iter().all(starts_with_article) && !phrases.iter().any(ends_with_article);
    let phrases = phrases.into_iter().map(String::from);
    phrases.chain(in_place.into_iter().filter(|_| !are_whole)).collect()
}

/// The words in `colour/color`. Numbers such as `24/7` stay whole.
fn either_word(joined: &str) -> Vec<&str> {
    let mut words = split_outside_brackets(joined, |_, rest| rest.starts_with('/'));
    let first = words.remove(0);
    if !first.contains(char::is_alphabetic) {
        return vec![joined];
    }
    words.retain(|word| !is_ending(word, first) || is_minor_word(word) && is_minor_word(first));
    words.insert(0, first);
    words
}

/// Every way to take one of each choice, in order.
fn combinations(choices: &[Vec<&str>], separator: &str) -> Vec<String> {
    let mut all = vec![Vec::new()];
    for choice in choices {
        let longer = |start: Vec<_>| choice.iter().map(move |&next| [&start[..], &[next]].concat());
        all = all.into_iter().flat_map(longer).take(MOST_COMBINATIONS).collect();
    }
    all.iter().map(|parts| parts.join(separator)).collect()
}
