//! Languages, and choosing one for a word or a list.

use hangman_core::{Alphabet, Hangman, Outcome, Rules, RulesError, TryError};

fn game(code: &str, word: &str) -> Hangman {
    Hangman::with_rules(word, Rules::new(Alphabet::for_language(code).unwrap())).unwrap()
}

fn for_list(words: &str) -> Alphabet {
    Alphabet::for_list(words.split(' '))
}

#[test]
fn a_letter_uncovers_what_its_language_says() {
    for (code, word, typed, known) in [
        ("es", "ñandú", 'n', "**n**"),
        ("es", "ñandú", 'Ú', "****ú"),
        ("de", "Straße", 'ẞ', "****ß*"),
        ("de", "Mädchen", 'a', "*******"),
        ("pl", "Łódź", 'ł', "Ł***"),
        ("uk", "їй", 'й', "*й"),
        ("fr", "élève", 'e', "é*è*e"),
        ("fr", "e\u{301}le\u{300}ve", 'ê', "é*è*e"),
        ("fr", "Œuf cœur", 'o', "O*** *o***"),
        ("fr", "ŒUF", 'e', "*E**"),
        ("en", "ﬁ ﬂ ﬀ ﬃ ﬄ", 'f', "f* f* ff ff* ff*"),
        ("nl", "Ĳs ĳs", 'j', "*J* *j*"),
        ("en", "İzmir", 'i', "İ**i*"),
        ("tr", "Işık İzmir", 'I', "I*ı* *****"),
        ("tr", "Işık İzmir", 'İ', "**** İ**i*"),
        ("el", "σεισμός", 'ς', "σ**σ**ς"),
        ("el", "σεισμός", '\u{1f79}', "*****ό*"),
        ("ro", "şţșț", 'ș', "ş*ș*"),
        ("ro", "şţșț", 'Ţ', "*ţ*ț"),
        ("ru", "доро\u{301}\u{ad}га", 'о', "*о*о**"),
    ] {
        let mut game = game(code, word);
        game.try_this(typed).unwrap();
        assert_eq!(game.known_so_far(), known, "{typed} in {word}");
    }
}

#[test]
fn a_typed_accent_counts_only_where_the_language_uses_it() {
    for (code, typed) in [("en", 'é'), ("en", 'İ'), ("fr", 'ñ'), ("tr", 'w')] {
        assert_eq!(game(code, "café").try_this(typed), Err(TryError::InvalidLetter(typed)));
    }
    assert_eq!(
        game("fr", "café").guess("e\u{301}"),
        Ok(Outcome::Letter { letter: 'e', places: vec![3] })
    );
}

#[test]
fn every_language_is_there_and_no_two_are_equal() {
    let rows: Vec<Alphabet> = Alphabet::built_in().collect();
    let codes = Vec::from_iter(rows.iter().filter_map(Alphabet::code));
    assert_eq!(
        codes.join(" "),
        "en de fr es it pt nl tr pl sv da nb fi cs hu ro ru uk el la zh ar hi ta th ko ja he vi"
    );
    for (row, code) in rows.iter().zip(codes) {
        assert_eq!(rows.iter().filter(|other| *other == row).count(), 1, "{code}");
        let has_a_to_z = ('a'..='z').all(|letter| row.letters().contains(&letter));
        assert_eq!(has_a_to_z, !"tr ru uk el ar hi ta th ko ja he".contains(code), "{code}");
    }
    assert_eq!(Alphabet::for_language("PT_br").unwrap().name(), Some("Portuguese"));
    assert_eq!(Alphabet::for_language("tr").unwrap().letters().len(), 29);
    assert_eq!(Alphabet::for_language("xx"), None);
}

#[test]
fn your_own_alphabet_is_checked() {
    assert_eq!(format!("{:?}", Alphabet::new("B, b A\u{308} œ").unwrap()), "Alphabet(bäœ)");
    assert_eq!(Alphabet::new("Iİ").unwrap().fold_case("IİÉ"), "ıié");
    assert_eq!(Alphabet::new("a-z"), Err(RulesError::NotALetter('-')));
    assert_eq!(Alphabet::new(" "), Err(RulesError::NoLetters));
    let sized = |count| Alphabet::new(&String::from_iter(('一'..).take(count)));
    assert_eq!(sized(129), Err(RulesError::TooManyLetters));
    let largest = sized(128).unwrap();
    let last = largest.letters()[127];
    assert_eq!(
        Hangman::with_rules(last.to_string(), Rules::new(largest)).unwrap().try_this(last),
        Ok(1)
    );
    let own = Rules::new(Alphabet::new("œuf").unwrap());
    assert_eq!(own.check_word("œuf").unwrap(), "œuf");
    assert_eq!(own.alphabet().letters_by_frequency(["fuf", "x"]), ['f', 'u', 'œ']);
}

#[test]
fn a_lone_word_gets_english_or_a_whole_row_or_nothing() {
    let found = ["piñata", "cœur", "Straße", "ışık", "їжак", "ђак"]
        .map(|word| Alphabet::for_word(word)?.code());
    assert_eq!(found, [Some("en"), Some("en"), Some("de"), Some("tr"), Some("uk"), None]);
}

#[test]
fn a_list_gets_the_row_that_fits_it_best() {
    for (code, words) in [
        ("en", "casa perro gato mesa"),
        ("en", "otter Café piñatas naïve"),
        ("en", "otter maple lantern Zürich window shadow white wheel"),
        ("en", "otter maple выдра lantern"),
        ("en", "casa perro gato mesa Piñatas café! l’acqua"),
        ("en", "sheath death wreath earth Zürich"),
        ("hu", "kávé tér kéz tál sál"),
        ("de", "Löwe Käse Haus Hund"),
        ("de", "Straße Haus"),
        ("fr", "école garçon forêt Noël"),
        ("es", "niño casa perro gato mesa"),
        ("it", "città perché gatto pizza così"),
        ("pt", "coração pão casa"),
        ("tr", "kuş çiçek elma"),
        ("pl", "żółw kot dom"),
        ("cs", "řeka pes žába"),
        ("sv", "båt häst sjö"),
        ("da", "æble brød hund"),
        ("fi", "kissa päivä talo kukka lintu pöytä koulu kirja aurinko"),
        ("hu", "kutya erdő fű"),
        ("ro", "țară școală casă"),
        ("ru", "выдра клён дом"),
        ("ru", "мама папа дама панама мадам jukebox"),
        ("uk", "їжак ліс дуб"),
        ("el", "νερό ήλιος"),
    ] {
        assert_eq!(for_list(words).code(), Some(code), "{words}");
    }
    assert_eq!(Alphabet::for_list(["casa", "crème caramel"]).code(), Some("en"));
    assert_eq!(for_list(&format!("{}Straße", "why ".repeat(50))).code(), Some("en"));
    let stays_english =
        |plain| for_list(&format!("{}niño", "casa ".repeat(plain))).code() == Some("en");
    assert_eq!([98, 99].map(stays_english), [false, true]);
}

#[test]
fn where_no_row_can_play_a_list_its_own_letters_help_but_never_those_of_one_word() {
    let serbian = for_list("ђак љубав кућа вода otter").to_string();
    assert!(serbian.starts_with("абв") && serbian.ends_with("яђљћ"), "{serbian}");
    assert_eq!(for_list("დედა მამა a").to_string(), "ადემ");
    assert_eq!(for_list("ਵੇਲ ਲੇਵ").letters().len(), 2);
    let with_latin =
        |count: usize| for_list(&format!("да ад {}", &"a b c d e f g h i "[..2 * count]));
    assert!(with_latin(8).to_string().ends_with("zад"));
    assert!(with_latin(9).code().is_some());
    for lone in ["დედა", "ђак Ђак"] {
        assert!(for_list(lone).code().is_some(), "{lone}");
    }
}

#[test]
fn double_s_stands_for_sharp_s_in_a_whole_word_and_a_refusal_tells_nothing() {
    let guess = |secret, text| game("de", secret).try_word(text);
    assert_eq!([guess("Straße", "STRASSE"), guess("Straße", "STRAẞE")], [Ok(true); 2]);
    assert_eq!(guess("Großstraße", "GROSSSTRASSE"), Ok(true));
    assert_eq!(
        [guess("Straße", "TERASSE"), guess("Spiele", "STRASSE"), guess("Masse", "Maßen")],
        [Ok(false); 3]
    );
    assert!(
        guess("Straße", "Strahle").is_err() && game("en", "strain").try_word("strasse").is_err()
    );
}

#[test]
fn joiners_take_no_place_beside_european_letters_and_stay_elsewhere() {
    assert_eq!(game("de", "Auf\u{200c}lage\u{200d}\u{61c}").known_so_far(), "*******");
    assert_eq!(game("ru", "\u{200d}да").known_so_far(), "**");
    let persian = Rules::new(Alphabet::new("میرو").unwrap());
    assert_eq!(persian.check_word("می\u{200c}روم").unwrap(), "می\u{200c}روم");
}

#[test]
fn french_takes_its_ligatures_and_dutch_its_umlaut() {
    assert_eq!(game("fr", "ex æquo").known_so_far(), "** *****");
    assert_eq!(game("fr", "cœur").guess("Œ"), Ok(Outcome::Letter { letter: 'o', places: vec![1] }));
    assert_eq!(game("fr", "vitæ").try_this('æ'), Ok(1));
    assert_eq!(game("nl", "Kanaän").try_this('ä'), Ok(3));
    assert_eq!(Alphabet::for_word("æble").unwrap().code(), Some("da"));
}

#[test]
fn a_language_is_found_by_any_of_its_locales() {
    let codes = ["no", "nn", "pt-BR", "de_DE.UTF-8", "fr.UTF-8", "el@euro"];
    assert_eq!(
        codes.map(|code| Alphabet::for_language(code).unwrap().code().unwrap()),
        ["nb", "nb", "pt", "de", "fr", "el"]
    );
}

#[test]
fn a_ligature_is_played_as_two_letters_and_told_as_it_is_written() {
    let mut game = Hangman::with_word("cœur").unwrap();
    game.give_up();
    assert_eq!((game.secret_word(), game.entry().unwrap().written()), (Some("coeur"), "cœur"));
    let mut other_word = game.entry().unwrap().clone();
    other_word.word = "otter".into();
    let mut game = Hangman::with_rules(other_word, Default::default()).unwrap();
    game.give_up();
    assert_eq!(game.entry().unwrap().written(), "otter");
}

#[test]
fn pinyin_latin_and_arabic_are_recognised_and_play_without_their_marks() {
    for (words, code, guess, known) in [
        (["nǚ hái", "xièxie", "lǎoshī"], "zh", 'ü', "*ǚ ***"),
        (["fēmina", "amīcus", "rēx"], "la", 'e', "*ē****"),
        (["أَرْضٌ", "كتاب", "مدرسة"], "ar", 'ا', "أ**"),
    ] {
        let alphabet = Alphabet::for_list(words);
        assert_eq!(alphabet.code(), Some(code));
        let mut game = Hangman::with_rules(words[0], Rules::new(alphabet)).unwrap();
        game.try_this(guess).unwrap();
        assert_eq!((&*game.known_so_far(), game.try_word(words[0])), (known, Ok(true)));
    }
}
