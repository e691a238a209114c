//! What is particular to single scripts, as data.

use unicode_normalization::UnicodeNormalization;

/// Other forms of a letter. Older code pages and keyboards have a cedilla where Romanian has a
/// comma below. The others are Hebrew's final forms, and Arabic's joining alif.
#[rustfmt::skip]
const FORMS: [(char, char); 8] = [
    ('ş', 'ș'), ('ţ', 'ț'),
    ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ'),
    ('ٱ', 'ا'),
];

#[rustfmt::skip]
const SMALL_KANA: [(char, char); 12] = [
    ('ぁ', 'あ'), ('ぃ', 'い'), ('ぅ', 'う'), ('ぇ', 'え'), ('ぉ', 'お'), ('ゕ', 'か'),
    ('ゖ', 'け'), ('っ', 'つ'), ('ゃ', 'や'), ('ゅ', 'ゆ'), ('ょ', 'よ'), ('ゎ', 'わ'),
];

/// The keys that type each part of a Korean syllable, in Unicode's order.
#[rustfmt::skip]
const INITIALS: [&str; 19] = [
    "ㄱ", "ㄲ", "ㄴ", "ㄷ", "ㄸ", "ㄹ", "ㅁ", "ㅂ", "ㅃ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅉ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
#[rustfmt::skip]
const VOWELS: [&str; 21] = [
    "ㅏ", "ㅐ", "ㅑ", "ㅒ", "ㅓ", "ㅔ", "ㅕ", "ㅖ", "ㅗ", "ㅗㅏ", "ㅗㅐ", "ㅗㅣ", "ㅛ",
    "ㅜ", "ㅜㅓ", "ㅜㅔ", "ㅜㅣ", "ㅠ", "ㅡ", "ㅡㅣ", "ㅣ",
];
#[rustfmt::skip]
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄲ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ", "ㄹㅂ", "ㄹㅅ", "ㄹㅌ",
    "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];

/// The letter of which `c` is just another form, as a capital is. Katakana are forms of hiragana.
pub(super) fn usual_form(c: char) -> char {
    /// How far the katakana are from the hiragana in Unicode.
    const TO_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;
    match c {
        'ァ'..='ヶ' => char::from_u32(c as u32 - TO_KATAKANA).unwrap_or(c),
        'ｦ'..='ﾝ' => c.nfkc().next().map_or(c, usual_form),
        _ => paired(&FORMS, c),
    }
}

/// A small kana at its full size.
pub(super) fn full_size(c: char) -> char {
    paired(&SMALL_KANA, c)
}

fn paired(table: &[(char, char)], c: char) -> char {
    table.iter().find(|(form, _)| *form == c).map_or(c, |&(_, other)| other)
}

/// The two to five keys that type `c` on a Korean keyboard, if it is a syllable.
pub(super) fn keys_of_syllable(c: char) -> Option<impl Iterator<Item = char>> {
    let number = ('가'..='힣').contains(&c).then(|| c as usize - '가' as usize)?;
    let (start, last) = (number / FINALS.len(), number % FINALS.len());
    let parts = [INITIALS[start / VOWELS.len()], VOWELS[start % VOWELS.len()], FINALS[last]];
    Some(parts.into_iter().flat_map(str::chars))
}

/// Kanji, and the Japanese signs that lengthen or repeat.
pub(super) fn stands_among_kana(c: char) -> bool {
    is_kanji(c) || "ーｰ々〆ゝゞヽヾ".contains(c)
}

/// The Thai and Indic signs that repeat or shorten a word. Unicode calls them letters.
pub(super) fn is_word_sign(c: char) -> bool {
    "ๆฯໆऽঽ".contains(c)
}

/// Whether `c` is of a script that has no spaces between its words: Thai, Lao, Burmese, Khmer, kana
/// or kanji.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | 'ぁ'..='ヿ')
        || is_kanji(c)
}

fn is_kanji(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}
