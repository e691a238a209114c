//! The order of the keys.

/// The letter keys of each language's usual keyboard, row by row. Other Latin alphabets have the
/// English one.
const LAYOUTS: [(&[&str], [&str; 3]); 15] = [
    (&["en"], ["qwertyuiop", "asdfghjkl", "zxcvbnm"]),
    (&["de"], ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"]),
    (&["fr"], ["azertyuiop", "qsdfghjklm", "wxcvbn"]),
    (&["es"], ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]),
    (&["tr"], ["ertyuıopğü", "asdfghjklşi", "zcvbnmöç"]),
    (&["cs", "hu"], ["qwertzuiop", "asdfghjkl", "yxcvbnm"]),
    (&["sv", "fi"], ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"]),
    (&["da"], ["qwertyuiopå", "asdfghjklæø", "zxcvbnm"]),
    (&["nb"], ["qwertyuiopå", "asdfghjkløæ", "zxcvbnm"]),
    (&["ru"], ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"]),
    (&["uk"], ["йцукенгшщзхї", "фівапролджє", "ячсмитьбюґ"]),
    (&["el"], ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"]),
    (&["ko"], ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"]),
    // Keyboard rows are listed in the direction of writing, as the letters of an alphabet are.
    (&["ar"], ["جحخهعغفقثصض", "طكمنتالبيسش", "دذظزوةىرء"]),
    (&["he"], ["פוטארק", "לחיעכגדש", "תצמנהבסז"]),
];

/// The keys of a round.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Keyboard {
    /// A single row is the alphabet, which the page wraps to fit the window.
    pub rows: Vec<Vec<char>>,
    /// Whether the keys, and the tiles too, run from right to left.
    pub is_right_to_left: bool,
}

impl Keyboard {
    /// The alphabet in its own order, or as on the keyboard of `language`.
    pub(crate) fn new(letters: &str, language: Option<&str>) -> Self {
        // Hebrew, Arabic and their neighbours in Unicode.
        let is_right_to_left = letters.starts_with(|c| ('\u{590}'..='\u{8ff}').contains(&c));
        let layout = language.and_then(|language| {
            let own = LAYOUTS.iter().find(|(languages, _)| languages.contains(&language));
            own.or(LAYOUTS.first().filter(|_| letters.contains('a')))
        });
        let Some((_, layout)) = layout else {
            return Self { rows: vec![letters.chars().collect()], is_right_to_left };
        };
        let in_alphabet = |row: &&str| row.chars().filter(|&c| letters.contains(c)).collect();
        let mut rows: Vec<Vec<char>> = layout.iter().map(in_alphabet).collect();

        let on_layout = layout.concat();
        let others: Vec<char> = letters.chars().filter(|&c| !on_layout.contains(c)).collect();
        let width = Self::balanced_width(others.len(), rows[0].len());
        rows.extend(others.chunks(width).map(Vec::from));
        Self { rows, is_right_to_left }
    }

    /// How many of `count` keys to put on a row that has room for `room`, so that the rows are as
    /// few as possible and the last is not left nearly empty.
    pub fn balanced_width(count: usize, room: usize) -> usize {
        let rows = count.div_ceil(room.max(1));
        count.div_ceil(rows.max(1)).max(1)
    }
}

#[cfg(test)]
mod tests {
    use hangman_core::Alphabet;

    use super::*;

    #[test]
    fn every_layout_has_each_letter_once_and_no_empty_row() {
        for plain in Alphabet::built_in() {
            for alphabet in [plain.clone(), plain.with_strict_accents()] {
                let rows = Keyboard::new(&alphabet.to_string(), plain.code()).rows;
                let (mut keys, mut letters) = (rows.concat(), alphabet.letters().to_vec());
                keys.sort();
                letters.sort();
                assert_eq!(keys, letters);
                assert!(rows.iter().all(|row| !row.is_empty()), "{plain}");
            }
        }
    }

    #[test]
    fn no_letters_are_left_alone_on_the_last_row() {
        assert_eq!([7, 8, 12, 13].map(|room| Keyboard::balanced_width(26, room)), [7, 7, 9, 13]);
    }
}
