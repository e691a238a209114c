//! What characters are, whatever the alphabet.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

/// Writes control characters as visible escapes, so that a terminal shows the text and does not
/// obey it. Words, clues and messages that come out of this crate are printable already.
///
/// ```
/// assert_eq!(hangman_core::printable("\x1b[2Jcafé"), r"\u{1b}[2Jcafé");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if is_control(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped.into()
}

/// Includes the characters that break a line or reverse the direction of what follows.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether `c` is a letter or a [mark](is_mark) on one. Apostrophes and ordinal signs are not,
/// although Unicode calls some of them letters.
pub(crate) fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    (c.is_alphabetic() || is_combining_mark(c))
        && !c.is_numeric()
        && !has_no_place(c)
        && !matches!(c, 'ʹ'..='ʿ' | 'ª' | 'º')
}

/// Whether `c` belongs to the letter before it: a vowel sign, a tone mark or a point. Unicode calls
/// the last four letters: the vowel am of Thai and Lao, and the voicing marks of narrow katakana.
pub(crate) fn is_mark(c: char) -> bool {
    !c.is_ascii() && (is_combining_mark(c) || matches!(c, 'ำ' | 'ຳ' | 'ﾞ' | 'ﾟ'))
}

/// Whether `c` is one of Hebrew's points or Arabic's short vowels, which are seldom written.
pub(crate) fn is_optional_mark(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}') && is_mark(c)
}

/// Characters that would be a place with nothing to see in it: an accent that composes with no
/// letter (a stress mark), a soft hyphen, a zero-width space and their like.
pub(crate) fn has_no_place(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{61c}')
}

/// Common characters that normalizing never changes. Looking for them first saves most of its time.
pub(crate) fn is_already_normal(c: char) -> bool {
    let is_common = matches!(c, 'À'..='ɏ' | 'Ά' | 'Έ'..='ҁ');
    c.is_ascii() || is_common && unjoined(c).is_none()
}

/// The zero-width joiner and non-joiner. They shape Arabic and Indic letters, and emoji.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// `word` without the joiners beside Latin, Greek or Cyrillic letters, where they mean nothing.
pub(crate) fn without_idle_joiners(word: &str) -> String {
    let is_european =
        |c: char| is_letter(c) && matches!(c, 'A'..='\u{52f}' | '\u{1e00}'..='\u{1fff}');
    let mut kept = String::new();
    for c in word.chars() {
        if is_european(c) {
            kept.truncate(kept.trim_end_matches(is_joiner).len());
        }
        if !(is_joiner(c) && kept.ends_with(is_european)) {
            kept.push(c);
        }
    }
    kept
}

/// The letters that a ligature joins.
pub(crate) fn unjoined(c: char) -> Option<&'static str> {
    Some(match c {
        'æ' => "ae",
        'Æ' => "Ae",
        'œ' => "oe",
        'Œ' => "Oe",
        'ĳ' => "ij",
        'Ĳ' => "IJ",
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        _ => return None,
    })
}
