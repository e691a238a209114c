//! Random entries, written in each shape, read back the same.

mod common;

use common::{folder_with, is_readable, rows};
use hangman_wordsource::FileList;
use proptest::prelude::*;
use serde_json::json;

type Row = [String; 3];

/// Words end in `q`, so that none is the name of a column. Clues have punctuation of their own.
fn entries() -> impl Strategy<Value = Vec<Row>> {
    let clue = "[a-zé]{2,8}q(,? [a-z]{2,8}q){1,4}( \"so\")?";
    let fields = (clue, prop::sample::select(&["Wild life", "Garden"][..]));
    let words = prop::collection::btree_map("[a-zä]{2,8}q([ -][a-z]{2,5}q)?", fields, 6..40);
    words.prop_map(|words| {
        words.into_iter().map(|(word, (clue, group))| [word, clue, group.into()]).collect()
    })
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Each shape's file name, its text, and how many of an entry's fields it keeps.
fn shapes(entries: &[Row]) -> Vec<(&'static str, String, usize)> {
    let lines = |top: &str, line: &dyn Fn(usize, &Row) -> String| {
        let lines = entries.iter().enumerate().map(|(nth, entry)| line(nth + 1, entry) + "\n");
        top.to_owned() + &String::from_iter(lines)
    };
    let column = |nth: usize| Vec::from_iter(entries.iter().map(|entry| entry[nth].clone()));
    let objects =
        entries.iter().map(|[w, c, g]| json!({"Thema": g, "term": w, "hint": c, "id": 1}));
    let kvtml =
        lines("<kvtml>", &|_, [w, c, _]| format!("<e><o>{w}</o><t>{c}</t></e>")) + "</kvtml>";
    vec![
        ("plain.txt", lines("", &|_, [w, ..]| w.clone()), 1),
        ("numbered.txt", lines("Week 3\n\n", &|n, [w, ..]| format!("{n}. {w}")), 1),
        ("counted.txt", lines("", &|n, [w, ..]| format!("{w} {n}")), 1),
        ("inline.txt", column(0).join(", "), 1),
        ("colon.txt", lines("", &|_, [w, c, _]| format!("{w}: {c}")), 2),
        ("dash.md", lines("# Words\n", &|_, [w, c, _]| format!("- **{w}** (n) – {c}")), 2),
        ("pairs.txt", lines("", &|_, [w, c, _]| format!("{w}\t{c};")).replace('\n', ""), 2),
        ("headings.txt", lines("", &|_, [w, c, g]| format!("{g}:\n{w} | {c}")), 3),
        ("bare.csv", lines("", &|_, [w, c, g]| format!("{w},{},{g}", quoted(c))), 3),
        (
            "named.csv",
            lines("Nr;Thema;Wort;Hinweis\n", &|n, [w, c, g]| format!("{n};{g};{w};{c}")),
            3,
        ),
        ("grammar.tsv", lines("", &|_, [w, c, g]| format!("{g}\t{w}\tnoun\t/{w}/\t{c}")), 3),
        (
            "table.md",
            lines("| Word | Clue |\n|--|--|\n", &|_, [w, c, _]| format!("| `{w}` | {c} |")),
            2,
        ),
        (
            "anki.txt",
            lines("#separator:Pipe\n#deck column:1\n", &|_, [w, c, g]| {
                format!("{g}|<b>{w}</b>|{c}")
            }),
            3,
        ),
        ("objects.json", json!(Vec::from_iter(objects)).to_string(), 3),
        ("rows.json", json!(entries).to_string(), 3),
        ("columns.json", json!({"word": column(0), "clue": column(1)}).to_string(), 2),
        ("old.kvtml", kvtml, 2),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn entries_read_back_the_same_from_every_shape(entries in entries()) {
        for (name, text, fields) in shapes(&entries).into_iter().filter(|shape| is_readable(shape.0)) {
            let folder = folder_with(&[(name, text.as_bytes())]);
            let list = FileList::open(folder.path().join(name)).unwrap();
            let expected = Vec::from_iter(entries.iter().map(|entry| entry[..fields].join("|")));
            prop_assert_eq!(rows(&list, "|"), expected, "{}:\n{}", name, text);
        }
    }
}
