//! What the spelling test accepts. The verdicts in `files/answers.json` are model-labelled.

mod common;

use serde::Deserialize;
use serde_json::{Value, json};

/// A list whose first row has `word`, and first answers to that row.
#[derive(Deserialize)]
struct Case {
    lang: String,
    word: String,
    /// A further word of the list, with a clue of its own or with the same.
    beside: Option<String>,
    same_clue: Option<String>,
    #[serde(default)]
    right: Vec<String>,
    #[serde(default)]
    wrong: Vec<String>,
}

impl Case {
    fn reply_to(&self, answer: &str, is_reversed: bool) -> Value {
        let mut rows = vec![(&self.word, "first")];
        rows.extend(self.beside.as_ref().map(|word| (word, "second")));
        rows.extend(self.same_clue.as_ref().map(|word| (word, "first")));
        let mut list = if is_reversed { "clue,word\n" } else { "word,clue\n" }.to_owned();
        for (word, clue) in rows {
            list += &format!("\"{}\",{clue}\n", word.replace('"', "\"\""));
        }
        let folder = common::Folder::new();
        std::fs::write(folder.path("list.csv"), list).unwrap();
        let reverse = if is_reversed { "--reverse" } else { "" };
        let args = format!("list.csv --lang {} --spell {reverse}", self.lang);
        folder.replies(&args, &[&json!({"guess": answer}).to_string()]).remove(1)
    }
}

#[test]
fn every_right_answer_is_right_from_either_column() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("files/answers.json")).unwrap();
    for case in cases {
        for is_reversed in [false, true] {
            for answer in case.right.iter().chain(&case.wrong) {
                let reply = case.reply_to(answer, is_reversed);
                assert_eq!(
                    reply["correct"],
                    case.right.contains(answer),
                    "{answer} for {}",
                    case.word
                );
            }
        }
        if let Some(other) = &case.same_clue {
            assert_eq!(case.reply_to(other, false)["error"]["kind"], "other_word");
        }
    }
}
