//! The rules, case by case.

use hangman_core::{
    Alphabet, Entry, Hangman, MoveError, Outcome, Rules, RulesError, SourceError, StartError,
    Status, TryError, WordError, WordSource,
};

fn after(word: &str, letters: &str) -> Hangman {
    let mut game = Hangman::with_word(word).unwrap();
    letters.chars().for_each(|letter| _ = game.try_this(letter).unwrap());
    game
}

#[test]
fn a_new_game_is_the_exercises() {
    let game = after("banana", "");
    assert_eq!(game.all_letters(), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!((game.used_letters(), game.known_so_far()), ("".into(), "******".into()));
    assert_eq!((game.num_of_incorrect_tries(), game.max_allowed_incorrect_tries()), (0, 6));
    assert_eq!((game.is_game_over(), game.secret_word()), (false, None));
}

#[test]
fn a_try_counts_occurrences_and_a_miss_costs_one() {
    let mut game = after("Banana", "");
    assert_eq!(['N', 'z', 'b'].map(|letter| game.try_this(letter)), [Ok(2), Ok(0), Ok(1)]);
    assert_eq!((game.known_so_far(), game.used_letters()), ("B*n*n*".into(), "nzb".into()));
    assert_eq!(game.num_of_incorrect_tries(), 1);
    assert_eq!(game.try_this('a'), Ok(3));
    assert_eq!((game.status(), game.secret_word()), (Status::Won, Some("Banana")));
}

#[test]
fn the_sixth_incorrect_try_loses() {
    assert!(!after("banana", "cdefg").is_game_over());
    let game = after("banana", "cdefgh");
    assert_eq!((game.status(), game.secret_word()), (Status::Lost, Some("banana")));
}

#[test]
fn the_three_errors_have_their_codes_and_game_over_outranks_the_others() {
    let mut game = after("banana", "a");
    let mut refusal =
        |letter| game.try_this(letter).map_err(|error| (error.code(), error.to_string()));
    assert_eq!(refusal('\x1b'), Err((-1, r#""\u{1b}" is not a valid letter"#.into())));
    assert_eq!(refusal('A'), Err((-2, r#""a" was already used"#.into())));
    game.give_up();
    assert_eq!(['7', 'a', 'b'].map(|letter| game.try_this(letter).unwrap_err().code()), [-3; 3]);
    assert_eq!((game.has_lost(), game.num_of_incorrect_tries()), (true, 0));
}

#[test]
fn spaces_punctuation_and_digits_are_shown_from_the_start() {
    assert_eq!(after("Route 66, o’clock!", "").known_so_far(), "***** 66, *’*****!");
    assert_eq!(after("l'a ʼb c·d 1º Ⅳ", "").known_so_far(), "*'* ʼ* *·* 1º Ⅳ");
    assert_eq!(after("a merry-go-round 66", "").view().word_lengths, [1, 12]);
}

#[test]
fn a_secret_that_could_not_be_won_or_shown_is_refused() {
    let refusal = |word: &str| Hangman::with_word(word).err();
    assert_eq!([refusal(""), refusal("20 24")], [Some(WordError::NothingToGuess); 2]);
    assert_eq!(refusal("Straße"), Some(WordError::NotInAlphabet('ß')));
    assert_eq!(refusal("a*b"), Some(WordError::HoldsBlank('*')));
    for control in ['\n', '\u{9b}', '\u{202e}', '\u{2066}'] {
        assert_eq!(refusal(&format!("a{control}")), Some(WordError::ControlCharacter(control)));
    }
    assert_eq!(refusal(&"e\u{301}".repeat(200)), None);
    assert_eq!(refusal(&"a".repeat(201)), Some(WordError::TooLong));
}

#[test]
fn rules_are_checked_when_they_are_made() {
    let tries = |count| Rules::default().with_tries(count).map(|rules| rules.tries());
    assert_eq!([1, 1000].map(tries), [Ok(1), Ok(1000)]);
    assert_eq!(
        [0, 1001].map(tries),
        [0, 1001].map(|count| Err(RulesError::TriesOutOfRange(count)))
    );
    for blank in ['x', 'ж', ' ', '\0', '\u{200b}'] {
        assert_eq!(Rules::default().with_blank(blank), Err(RulesError::UnusableBlank(blank)));
    }
    let rules = Rules::default().with_blank('_').unwrap();
    let game = Hangman::with_rules("a*b", rules.clone()).unwrap();
    assert_eq!((game.known_so_far(), game.rules()), ("_*_".into(), &rules));
}

#[test]
fn a_source_gives_its_word_its_alphabet_or_its_error() {
    struct Turkish(Vec<&'static str>);
    impl WordSource for Turkish {
        fn choose_secret_word(&mut self) -> Result<Entry, SourceError> {
            self.0.pop().map(Entry::from).ok_or(SourceError::new(std::fmt::Error))
        }
        fn alphabet(&self) -> Alphabet {
            Alphabet::for_language("tr").unwrap()
        }
    }
    let mut source: Box<dyn WordSource> = Box::new(Turkish(vec!["wax", "ışık"]));
    assert_eq!(Hangman::new(&mut source).unwrap().try_this('I'), Ok(2));
    assert!(matches!(Hangman::new(&mut *source), Err(StartError::Word(_))));
    let Err(StartError::Source(error)) = Hangman::new(&mut source) else { panic!() };
    assert_eq!(error.to_string(), std::fmt::Error.to_string());
}

#[test]
fn a_whole_word_compares_letters_only() {
    for guess in ["CREME BRULEE", " crèmebrûlée! ", "cre\u{300}me-brulee"] {
        let mut game = after("crème brûlée", "z");
        assert_eq!(game.guess(guess), Ok(Outcome::RightWord));
        assert_eq!((game.known_so_far(), game.used_letters()), ("crème brûlée".into(), "z".into()));
    }
}

#[test]
fn a_wrong_word_costs_one_try_and_an_impossible_or_repeated_one_none() {
    let mut game = after("otter", "");
    assert_eq!(game.guess("Ma-ple"), Ok(Outcome::WrongWord));
    for (guess, refusal, code) in [
        ("maple", MoveError::RepeatedWord, None),
        ("ox", MoveError::WrongLength { expected: 5, found: 2 }, None),
        (" ", MoveError::Empty, Some(-1)),
        ("12345", TryError::InvalidLetter('1').into(), Some(-1)),
        ("выдра", TryError::InvalidLetter('в').into(), Some(-1)),
    ] {
        assert_eq!((game.guess(guess), refusal.code()), (Err(refusal), code));
    }
    assert_eq!((game.num_of_incorrect_tries(), game.view().wrong_words), (1, vec!["maple".into()]));
}

#[test]
fn a_hint_reveals_the_first_hidden_letter_for_a_try() {
    let mut game = after("banana", "b");
    assert_eq!(game.hint(), Ok(Outcome::Revealed { letter: 'a', places: vec![1, 3, 5] }));
    assert_eq!(game.try_this('a'), Err(TryError::AlreadyUsed('a')));
    assert_eq!((game.num_of_incorrect_tries(), game.view().missed_letters), (1, "".into()));
    // Refusing here would tell that the two blanks hide the same letter.
    assert_eq!((game.hint().is_ok(), game.has_won()), (true, true));
}

#[test]
fn a_hint_never_takes_the_last_try_or_the_last_blank() {
    assert_eq!(
        after("banana", "cdef").hint(),
        Ok(Outcome::Revealed { letter: 'b', places: vec![0] })
    );
    assert_eq!(after("banana", "cdefg").hint(), Err(MoveError::LastTry));
    assert_eq!(after("banana", "an").hint(), Err(MoveError::LastBlank));
}

#[test]
fn the_clue_comes_first_is_free_and_masks_the_answer() {
    for (word, clue, shown) in [
        ("otter", "OTTERS swim; a sea-ótter too", "*****S swim; a sea-***** too"),
        ("ball", "a football", "a foot****"),
        ("ear", "hear with ears", "hear with ***s"),
        ("ice cream", "Ice-cream or icecream", "***-***** or ********"),
        ("heat", "so he ate", "so he ate"),
        ("email", "an e-mail message, or e mail", "an *-**** message, or * ****"),
        ("email", "e-mails, e\u{200d}mails", "*-****s, *****s"),
        ("football", "two foot balls", "two **** ****s"),
        ("Strasse", "die Straße", "die ******"),
        ("der Hund", "Ein Hund bellt, der Hund", "Ein **** bellt, *** ****"),
        ("der Hund", "der beste Freund", "der beste Freund"),
        ("to go", "to go away, or go home", "** ** away, or ** home"),
        ("sit up", "sit upright", "*** **right"),
        ("sit up", "up and sit", "up and ***"),
        ("otter", "\x1b[2J", r"\u{1b}[2J"),
    ] {
        let mut game =
            Hangman::with_rules(Entry::from(word).with_clue(clue), Rules::default()).unwrap();
        assert_eq!((game.view().has_clue, game.view().clue), (true, None));
        assert_eq!(game.hint(), Ok(Outcome::Clue(shown.into())));
        assert_eq!((game.view().clue.as_deref(), game.view().tries_left), (Some(shown), 6));
        assert!(matches!(game.hint(), Ok(Outcome::Revealed { .. })));
    }
}

#[test]
fn the_category_is_shown_from_the_start_as_text() {
    let shown = |name: &str| {
        let entry = Entry::from("otter").with_category(name);
        Hangman::with_rules(entry, Rules::default()).unwrap().view().category
    };
    assert_eq!([shown("Animals\n"), shown("")], [Some(r"Animals\n".into()), None]);
}

#[test]
fn a_category_that_holds_the_answer_waits_for_the_end() {
    let mut game =
        Hangman::with_rules(Entry::from("email").with_category("E-Mail"), Rules::default())
            .unwrap();
    assert_eq!(game.view().category, None);
    game.give_up();
    assert_eq!(game.view().category.as_deref(), Some("E-Mail"));
}

#[test]
fn another_secret_must_agree_with_every_answer() {
    let swap = |game: &Hangman, word: &str| game.with_secret(word).map(|game| game.known_so_far());
    let mut game = after("Belle", "lz");
    game.guess("hello").unwrap();
    assert_eq!(swap(&game, "Jolly"), Some("**ll*".into()));
    for word in ["hello", "lolly", "zilla", "bell", "belLe", "bell e"] {
        assert_eq!(swap(&game, word), None, "{word}");
    }
    assert_eq!(swap(&game, "12345"), None);
    game.hint().unwrap();
    assert!(swap(&game, "Billy").is_some() && swap(&game, "billy").is_none());
    game.give_up();
    assert!(swap(&game, "Belle").is_some() && swap(&game, "Billy").is_none());
    assert!(swap(&after("rosé", "e"), "rose").is_none());

    let clued = |word: &str, clue: &str| Entry::from(word).with_clue(clue);
    let mut game = Hangman::with_rules(clued("cat", "a pet"), Rules::default()).unwrap();
    game.hint().unwrap();
    assert!(
        game.with_secret(clued("dog", "a pet")).is_some()
            && game.with_secret(clued("dog", "barks")).is_none()
    );
}

#[test]
fn debug_output_hides_the_secret() {
    let debug = format!("{:?}", after("otter", "t"));
    assert!(debug.contains("*tt**") && !debug.contains("otter"));
}

/// The manual promises this, and the compiler checks it.
const _: () = {
    const fn is_shareable<T: Clone + Send + Sync>() {}
    is_shareable::<(Hangman, hangman_core::Session)>();
};

#[test]
fn joiners_that_stand_alone_in_a_word_mask_nothing() {
    let entry = Entry::from("otter \u{200d}\u{200d}\u{200d}").with_clue("otters swim");
    let mut game = Hangman::with_rules(entry, Rules::default()).unwrap();
    assert_eq!(game.hint(), Ok(Outcome::Clue("*****s swim".into())));
}

#[test]
fn punctuation_beside_a_letter_is_ignored() {
    for typed in ["e.", "e?", "¿e?", "\"E\"", "e !"] {
        let outcome = Hangman::with_word("otter").unwrap().guess(typed);
        assert_eq!(outcome, Ok(Outcome::Letter { letter: 'e', places: vec![3] }), "{typed}");
    }
}
