//! Scripts in which a tile is more than a letter.

use hangman_core::{Alphabet, Entry, Hangman, MoveError, Outcome, Rules, TryError, WordError};
use proptest::prelude::*;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

fn language(code: &str) -> Alphabet {
    Alphabet::for_language(code).unwrap()
}

fn game(code: &str, entry: impl Into<Entry>) -> Hangman {
    Hangman::with_rules(entry, Rules::new(language(code))).unwrap()
}

fn tiles(game: &Hangman) -> String {
    game.view().tiles.join("|")
}

#[test]
fn a_letter_uncovers_its_tiles() {
    for (code, word, letters, shown) in [
        ("hi", "किताब", "क", "कि|*|*"),
        ("hi", "विद्या", "द", "*|द्*"),
        ("hi", "विद्या", "य", "*|*या"),
        ("ta", "விடை", "ட", "*|டை"),
        ("th", "โรงเรียน", "ร", "*|ร|*|*|รี|*|*"),
        ("th", "น้ำๆ", "น", "น้ำ|ๆ"),
        ("ko", "학교", "ㄱ", "*ㄱ|ㄱ*"),
        ("ko", "학교", "ㅎㅏㄱㅛ", "학|교"),
        ("ko", "과 닭", "ㅗㅏㄱ", "과| |*ㅏㄱ"),
        ("he", "שָׁלוֹם", "מש", "שָׁ|*|*|ם"),
        ("he", "מים", "ם", "מ|*|ם"),
        ("ja", "ネコ", "ね", "ネ|*"),
        ("ja", "がっこう", "カツ", "が|っ|*|*"),
        ("ja", "食べるケーキ", "へ", "食|べ|*|*|ー|*"),
        ("vi", "đậu mắt", "đâ", "đ|ậ|*| |*|*|*"),
        ("vi", "người", "ờ", "*|*|*|ờ|*"),
        ("ar", "ٱلۡحمد", "ال", "ٱ|لۡ|*|*|*"),
    ] {
        let mut game = game(code, word);
        letters.chars().for_each(|letter| assert!(game.try_this(letter).unwrap() > 0, "{word}"));
        assert_eq!(tiles(&game), shown);
    }
}

#[test]
fn each_language_has_its_keys_and_is_found_from_two_words() {
    for (code, keys, words) in [
        ("hi", 45, ["किताब", "पानी"]),
        ("ta", 36, ["விடை", "பள்ளி"]),
        ("th", 54, ["โรงเรียน", "แมว"]),
        ("ko", 33, ["학교", "물"]),
        ("ja", 46, ["ネコ", "学校"]),
        ("he", 22, ["שלום", "סֵפֶר"]),
        ("vi", 33, ["trường", "nước"]),
    ] {
        let found = Alphabet::for_list(words);
        assert_eq!((found.code(), found.letters().len()), (Some(code), keys));
    }
}

#[test]
fn a_script_without_a_row_has_the_letters_of_its_words_and_no_marks() {
    let words = ["বিড়াল", "কলা"];
    assert_eq!(Alphabet::for_list(words).to_string(), "কডবল");
    assert_eq!(Alphabet::of_words(&words), Some(Alphabet::for_list(words)));
    assert_eq!(Alphabet::for_list(["学校", "猫"]).to_string(), "学校猫");
}

#[test]
fn a_word_of_kanji_alone_has_nothing_to_guess() {
    let rules = Rules::new(language("ja"));
    assert_eq!(rules.check_word("学校"), Err(WordError::NothingToGuess));
    assert_eq!(Rules::default().check_word("cat 猫"), Err(WordError::NotInAlphabet('猫')));
}

#[test]
fn a_sign_is_no_guess_but_may_come_with_its_letter() {
    let mut game = game("hi", "किताब");
    assert_eq!(game.try_this('ि'), Err(TryError::InvalidLetter('ि')));
    assert_eq!(game.guess("ता"), Ok(Outcome::Letter { letter: 'त', places: vec![2] }));
    assert_eq!((game.known_so_far().as_str(), game.number_of_place(2)), ("**ता*", 2));
}

#[test]
fn a_whole_word_is_measured_in_tiles_and_kept_readable() {
    let mut game = game("ko", "학교");
    assert_eq!(game.view().word_lengths, [2]);
    assert_eq!(game.guess("물"), Err(MoveError::WrongLength { expected: 2, found: 1 }));
    assert_eq!(game.guess("나무"), Ok(Outcome::WrongWord));
    assert_eq!(game.view().wrong_words, ["나무"]);
    assert_eq!(game.guess("학교"), Ok(Outcome::RightWord));
}

#[test]
fn a_clue_without_spaces_does_not_give_the_word_away() {
    let mut game = game("ja", Entry::from("ネコ").with_clue("わたしのねこです"));
    assert_eq!(game.hint(), Ok(Outcome::Clue("わたしの**です".into())));
}

#[test]
fn an_alphabet_that_lists_marks_or_forms_guesses_them_on_their_own() {
    for (letters, word, letter, shown) in [
        ("कतबिा", "किताब", 'ि', "*|ि|*|*|*"),
        ("מים", "מים", 'מ', "מ|*|*"),
        ("학교", "학교", '학', "학|*"),
        ("あねネー", "ねネー", 'ね', "ね|*|*"),
    ] {
        let rules = Rules::new(Alphabet::new(letters).unwrap());
        let mut game = Hangman::with_rules(word, rules).unwrap();
        assert_eq!((game.try_this(letter), tiles(&game)), (Ok(1), shown.into()));
    }
}

#[cfg(feature = "solver")]
#[test]
fn the_evil_host_keeps_its_tiles_and_refuses_korean() {
    use hangman_core::solver::{EvilHost, Solver};
    use hangman_core::{Lesson, Session};

    let host = |code, words: &[&str]| {
        let solver = Solver::new(words, Rules::new(language(code)));
        Session::new(EvilHost::new(Lesson::new(words.to_vec(), language(code)), solver))
    };
    let mut session = host("hi", &["पानी", "नानी", "रानी", "बरगद", "शरबत"]).unwrap();
    let count = session.view().tiles.len();
    for letter in ["न", "प", "र"] {
        _ = session.guess(letter);
        assert_eq!(session.view().tiles.len(), count);
    }
    assert!(host("ko", &["학교"]).unwrap_err().to_string().contains("Korean"));
}

/// A list of two words in one script.
fn lists() -> impl Strategy<Value = [String; 2]> {
    prop_oneof![
        ["([क-न]्?[ा-ौ]?\u{200d}? ?){1,5}"; 2],
        ["([ক-ন]্?[া-ৄ]?){1,5}"; 2],
        ["([కగచటడ][ా-ౄ]?){1,5}"; 2],
        ["([கஙசடண][ா-ூ்]?){1,5}"; 2],
        ["([เแ]?[ก-ฮ][ิ-ู]?[่-๋]?ำ?){1,4}"; 2],
        ["[가-힣 ]{0,4}[가-힣]"; 2],
        ["[ぁ-わァ-ワー猫]{0,5}[あ-わ]"; 2],
        ["([א-ת][ְ-ּ]?){1,6}"; 2],
        ["[a-eđươẠ-ỹ ]{0,6}[ặậệộợự]"; 2],
    ]
}

proptest! {
    #[test]
    fn every_game_can_be_won_and_its_tiles_then_spell_the_word(words in lists(), order in any::<usize>()) {
        let alphabet = Alphabet::for_list(&words);
        prop_assert!(!alphabet.letters().iter().any(|&key| is_combining_mark(key) || key == 'ำ'));
        let rules = Rules::new(alphabet.clone()).with_tries(200).unwrap();
        // A letter that only one of two words has may be missing from a built-in alphabet.
        let Ok(secret) = rules.check_word(&words[0]) else { return Err(TestCaseError::reject("a rare letter")) };
        let mut game = Hangman::with_rules(&*secret, rules.clone()).unwrap();
        let mut keys = alphabet.letters().to_vec();
        keys.rotate_left(order % alphabet.letters().len());
        for key in keys {
            let view = game.view();
            prop_assert_eq!(view.tiles.len(), secret.graphemes(true).count());
            prop_assert_eq!(view.known_so_far.chars().count(), secret.chars().count());
            let mut shown = alphabet.letters_in(&view.tiles.concat()).into_iter();
            prop_assert!(shown.all(|letter| view.used_letters.contains(letter)));
            _ = game.guess(&words[1]);
            _ = game.try_this(key);
            #[cfg(feature = "serde")]
            prop_assert_eq!(&serde_json::from_value::<Hangman>(serde_json::to_value(&game)?)?, &game);
            if game.is_game_over() {
                break;
            }
        }
        prop_assert!(game.has_won());
        prop_assert_eq!(game.view().tiles.concat(), secret);
    }
}

#[test]
fn a_guess_with_vowel_signs_must_have_the_right_ones() {
    for (code, word, guess, wins) in [
        ("hi", "दिन", "दान", false),
        ("hi", "दिन", "दनि", false),
        ("hi", "दिन", "दिन", true),
        ("hi", "दिन", "दन", true),
        ("th", "ดี", "ดู", false),
        ("he", "כלב", "כֶּלֶב", true),
    ] {
        let rules = Rules::new(Alphabet::for_language(code).unwrap());
        let mut game = Hangman::with_rules(word, rules).unwrap();
        assert_eq!(game.try_word(guess), Ok(wins), "{guess}");
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::from_value::<Hangman>(serde_json::json!(game)).unwrap(), game);
    }
}
