//! Word files as people save them.

mod common;

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use common::{is_readable, options, read, read_with, rows, skips};
use encoding_rs::Encoding;
use hangman_core::{Alphabet, Hangman, WordError, WordSource};
use hangman_wordsource::{Column, Difficulty, FileList, Format, Options, Problem, Reason};

#[test]
fn every_sample_file_gives_its_entries_or_its_error() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files");
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("files/cases.json")).unwrap();
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let options = options(|set| set.encoding = case["encoding"].as_str().map(String::from));
        match (FileList::open_all([folder.join(name)], &options), case["error_mentions"].as_str()) {
            (Err(error), _) if !is_readable(name) => {
                assert!(matches!(error.problem(), Problem::FeatureOff(_)), "{error}");
            }
            (Ok(list), None) => {
                assert_eq!(serde_json::json!(rows(&list, "\t")), case["entries"], "{name}")
            }
            (Err(error), Some(word)) => {
                assert!(error.to_string().contains(name), "{error}");
                assert!(error.problem().to_string().contains(word), "{error}");
            }
            (other, _) => panic!("{name}: {other:?}"),
        }
    }
}

#[test]
fn every_shape_reads_alike_with_any_line_ending() {
    let folder = tempfile::tempdir().unwrap();
    let shapes = include_str!("shapes.txt").replace("\r\n", "\n").replace("\\t", "\t");
    let mut failures = Vec::new();
    for case in shapes.split("\n=== ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (text, expected) = case.split_once("\n>>>\n").unwrap();
        for ending in ["\n", "\r\n", "\r"].into_iter().filter(|_| is_readable(name)) {
            let path = folder.path().join(name);
            fs::write(&path, text.replace('\n', ending)).unwrap();
            let found = FileList::open(path).map(|list| rows(&list, "|").join("\n"));
            if found.as_deref().ok() != Some(expected.trim_end()) {
                failures.push(format!("{name} with {ending:?}: {found:?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn what_is_skipped_is_reported_with_its_line_and_reason() {
    let text = b"Class 4B\nword,clue\notter,\"swims\nwell\"\n# later\nOtter,again\n2024,a year\n,no word\n\
                 cr\xe8me,bad\nmaple,a,b\ncaf\xc3\xa9,good\n";
    let list = read_with(text, |set| set.encoding = Some("utf-8".into())).unwrap();
    let unplayable = Reason::Unplayable(WordError::NothingToGuess);
    assert_eq!(
        skips(&list),
        [
            (1, Reason::Title),
            (5, Reason::Comment),
            (6, Reason::Duplicate),
            (7, unplayable),
            (8, Reason::NoWord),
            (9, Reason::BadBytes),
            (10, Reason::TooManyCells)
        ]
    );
    assert_eq!((list.report().usable, list.parts()[0].format), (2, Format::Csv));
    assert_eq!(list.parts()[0].notes, [r#"columns (by the header): 1 "word" word, 2 "clue" clue"#]);
    let notes = ["bullets and numbers are taken off", "headings are categories"];
    assert_eq!(read("Trees:\n1. maple").unwrap().parts()[0].notes, notes);
}

#[test]
fn control_characters_come_out_as_text() {
    let list = read("word\tclue\tx\x1b\notter\t\x1b[31mred\u{9b}\n\x1b]0;title\x07\n").unwrap();
    assert_eq!(rows(&list, "|"), [r"otter|\u{1b}[31mred\u{9b}"]);
    assert_eq!(list.report().skipped[0].text, r"\u{1b}]0;title\u{7}");
    assert!(!list.parts()[0].notes[0].contains('\x1b'));
}

#[test]
fn options_settle_what_cannot_be_detected() {
    let column = |column: Column| {
        read_with("Kurs,English\nFuchs,fox\n", |set| set.column = Some(column.clone()))
    };
    assert_eq!(rows(&column(Column::Name("english".into())).unwrap(), "|"), ["fox|Fuchs"]);
    assert_eq!(rows(&column(Column::Number(2)).unwrap(), "|"), ["fox|Fuchs"]);
    for missing in [Column::Number(0), Column::Number(3), Column::Name("French".into())] {
        assert!(matches!(column(missing).unwrap_err().problem(), Problem::NoSuchColumn(_)));
    }
    let format =
        |text: &str, format| rows(&read_with(text, |set| set.format = Some(format)).unwrap(), "|");
    assert_eq!(format("to be or not to be", Format::Lines), ["to be or not to be"]);
    assert_eq!(format("- a, b\n- c, d", Format::List), ["a, b", "c, d"]);
    assert_eq!(format("otter maple", Format::Inline), ["otter", "maple"]);
    assert_eq!(format("a: b\nc\nd", Format::Colon), ["a|b", "c", "d"]);
    assert_eq!(format("a;b,cat\nd;e,fox", Format::Comma), ["a;b|cat", "d;e|fox"]);
    assert_eq!(format("word\tclue\n# \"a\"\t\tb", Format::Tsv), ["word|clue", "# \"a\"||b"]);
}

#[test]
fn utf16_is_read_in_either_order_and_without_its_mark_is_refused_for_that() {
    let text = "выдра\nфонарь\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = |mark| Vec::from_iter(format!("{mark}{text}").encode_utf16().flat_map(order));
        assert_eq!(rows(&read(bytes("\u{feff}")).unwrap(), ""), Vec::from_iter(text.lines()));
        assert!(read(bytes("")).unwrap_err().to_string().contains("without a byte-order mark"));
    }
}

#[test]
fn a_legacy_code_page_is_guessed_and_says_so() {
    for (encoding, code, text) in [
        ("windows-1250", "pl", "żółw\nksiążka\nświeca\nłódź\ngęś"),
        ("iso-8859-2", "pl", "żółw\nksiążka\nświeca\nłódź\ngęś"),
        ("windows-1250", "cs", "řeka\nžába\nměsto\nkůň\nčaj"),
        ("windows-1250", "ro", "ţară\nşcoală\npâine\nînger"),
        ("windows-1251", "uk", "їжак\nяблуко\nліс\nґанок"),
        ("koi8-r", "ru", "выдра\nфонарь\nчайник\nберёза"),
        ("windows-1253", "el", "θάλασσα\nήλιος\nνερό\nβιβλίο"),
        ("windows-1252", "es", "niño\nárbol\ncorazón\nmontaña"),
    ] {
        let bytes = Encoding::for_label(encoding.as_bytes()).unwrap().encode(text).0;
        let list = read(&*bytes).unwrap();
        assert_eq!(rows(&list, "").join("\n"), text, "{encoding}");
        assert_eq!(
            (list.alphabet().code(), list.parts()[0].encoding_is_guessed),
            (Some(code), true)
        );
    }
}

#[test]
fn a_language_a_name_or_an_affix_file_settles_the_code_page() {
    let bytes = b"1\nku\xfe/A\n";
    let by_language = read_with(bytes, |set| set.alphabet = Alphabet::for_language("tr")).unwrap();
    let by_name = read_with(bytes, |set| set.encoding = Some("Latin-5".into())).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tr.aff"), "# Turkish\r\nSET ISO8859-9\r\n").unwrap();
    fs::write(folder.path().join("tr.dic"), bytes).unwrap();
    let by_affixes = FileList::open(folder.path().join("tr.dic")).unwrap();
    for (list, is_guessed) in [(by_language, true), (by_name, false), (by_affixes, false)] {
        assert_eq!(
            (rows(&list, ""), list.parts()[0].encoding_is_guessed),
            (vec!["kuş".into()], is_guessed)
        );
    }
    let unknown = read_with(bytes, |set| set.encoding = Some("morse".into())).unwrap_err();
    assert!(matches!(unknown.problem(), Problem::UnknownEncoding(_)));
}

#[test]
fn what_is_not_text_is_refused_with_advice() {
    let noise: Vec<u8> =
        (0..4096u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for bytes in [&b"%PDF-1.7\nwords"[..], b"{\\rtf1 otter}", &[0; 64], &noise] {
        assert!(read(bytes).unwrap_err().to_string().contains("save the words as CSV"));
    }
}

#[test]
fn a_missing_file_and_a_folder_are_errors_that_name_them() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path(), &folder.path().join("missing.txt")] {
        let error = FileList::open(path).unwrap_err();
        assert!(matches!(error.problem(), Problem::Io(_) | Problem::NoListInFolder));
        assert_eq!(error.path(), Some(path));
        let source = std::error::Error::source(&error);
        assert_eq!(source.is_some_and(|source| source.is::<io::Error>()), !path.exists());
    }
}

#[test]
fn words_and_clues_are_held_to_their_limits() {
    let text = [("a", 200, 1000), ("b", 201, 1), ("c", 1, 1001), ("d", 99_999, 1)]
        .map(|(c, word, clue)| format!("{}\t{}\n", c.repeat(word), "é".repeat(clue)));
    let too_long = Reason::Unplayable(WordError::TooLong);
    assert_eq!(
        skips(&read(text.concat()).unwrap()),
        [(2, too_long), (3, Reason::LongClue), (4, too_long)]
    );
}

#[test]
fn a_reader_that_never_ends_is_cut_off() {
    let endless = b"otter\n".chain(io::repeat(b'a'));
    let error = FileList::from_reader(endless, &Options::default()).unwrap_err();
    assert!(matches!(error.problem(), Problem::TooLarge));
    assert_eq!(error.to_string(), "with this file the list is larger than the limit of 512 MiB");
}

#[test]
#[cfg(all(feature = "json", feature = "kvtml"))]
fn nesting_is_held_to_its_limit() {
    let json = |depth| format!("{}\"otter\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth: usize| {
        let (open, close) = ("<a>".repeat(depth - 1), "</a>".repeat(depth - 1));
        format!("<kvtml><e><o>otter</o></e>{open}{close}</kvtml>")
    };
    for nested in [json, xml] {
        assert_eq!(rows(&read(nested(32)).unwrap(), ""), ["otter"]);
        for depth in [33, 100_000] {
            assert!(read(nested(depth)).unwrap_err().to_string().contains("nested deeper"));
        }
    }
    assert!(
        read("<kvtml>\n<e><o>otter</o></e>\n<e>").unwrap_err().to_string().starts_with("line 3")
    );
    assert_eq!(skips(&read("[\n\"otter\",\n7]").unwrap()), [(3, Reason::NoWord)]);
}

#[test]
fn a_turkish_file_plays_in_turkish() {
    let mut game = Hangman::new(&mut read("IŞIK\nışık\n").unwrap()).unwrap();
    assert_eq!((game.try_this('i'), game.try_this('ı')), (Ok(0), Ok(2)));
}

#[test]
fn formats_and_difficulties_parse_from_their_names() {
    assert!(Format::ALL.iter().all(|format| format.to_string().parse() == Ok(*format)));
    assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
    assert_eq!(
        "tough".parse::<Difficulty>().unwrap_err().to_string(),
        "choose from easy, medium, hard"
    );
}
