//! The markbook as a workbook.

use hangman_core::history::Date;

use self::Cell::{Empty, Number, Text};
use super::book::{Book, BookColumn};
use crate::data::{Cell, Worksheet, workbook};
use crate::say;
use crate::ui::Effect;

impl Book {
    pub fn to_workbook(&self, today: Date) -> Effect {
        let sheets = [
            self.marks_sheet(),
            self.details_sheet(),
            self.words_sheet(),
            self.misspellings_sheet(),
        ];
        Effect::save(&format!("{} {today}", say!("markbook")), "xlsx", workbook(&sheets))
    }

    /// The grid, in percent.
    fn marks_sheet(&self) -> Worksheet {
        let mut headings = header(&["class", "class-pupil"]);
        let heading = |homework: &BookColumn| match homework.is_practice() {
            true => format!("{} ({})", homework.title, say!("practice")),
            false => homework.title.clone(),
        };
        headings.extend(self.homeworks.iter().map(heading).map(Text));
        let mut rows = vec![headings];
        for group in &self.groups {
            for pupil in &group.rows {
                let mut row = vec![Text(group.name.clone()), Text(pupil.name.clone())];
                let marks = self.homeworks.iter().map(|homework| homework.mark_of(pupil));
                row.extend(marks.map(|mark| mark.map_or(Empty, |mark| Number(mark.percent()))));
                rows.push(row);
            }
        }
        Worksheet { name: say!("class-marks"), rows }
    }

    /// A row for each result, and for each that is missing.
    fn details_sheet(&self) -> Worksheet {
        let mut rows = vec![header(&[
            "class",
            "class-pupil",
            "homework",
            "column-status",
            "class-known",
            "column-won",
            "words",
            "kind-of-mark",
        ])];
        for group in &self.groups {
            for homework in self.homeworks_of(group) {
                for pupil in &group.rows {
                    let mut row: Vec<Cell> = [&group.name, &pupil.name, &homework.title]
                        .map(|text| Text(text.clone()))
                        .into();
                    match homework.mark_of(pupil) {
                        Some(mark) => {
                            let id =
                                if mark.is_finished() { "lesson-done" } else { "not-finished" };
                            row.push(Text(say!(id)));
                            row.extend([mark.known, mark.done, mark.total].map(Number));
                            row.push(Text(say!(if mark.is_spelling {
                                "spelling-test"
                            } else {
                                "practice"
                            })));
                        }
                        None => row.push(Text(say!("not-handed-in"))),
                    }
                    rows.push(row);
                }
            }
        }
        Worksheet { name: say!("results"), rows }
    }

    fn words_sheet(&self) -> Worksheet {
        let mut rows = vec![header(&[
            "homework",
            "column-word",
            "class-played-by",
            "class-not-known",
            "commonest-misspellings",
        ])];
        for homework in &self.homeworks {
            for word in homework.words(self.rows()) {
                rows.push(vec![
                    Text(homework.title.clone()),
                    Text(word.entry.written().into()),
                    Number(word.played),
                    Number(word.not_known),
                    Text(word.commonest_misspellings()),
                ]);
            }
        }
        Worksheet { name: say!("words"), rows }
    }

    /// A row for each wrong first answer in a spelling test.
    fn misspellings_sheet(&self) -> Worksheet {
        let mut rows = vec![header(&["class-pupil", "homework", "column-word", "first-answer"])];
        for homework in self.homeworks.iter().filter(|homework| !homework.is_practice()) {
            for pupil in self.rows() {
                for word in homework.words([pupil]) {
                    let Some(answer) = word.misspelling() else { continue };
                    let texts = [&*pupil.name, &homework.title, word.entry.written(), &answer];
                    rows.push(texts.map(|text| Text(text.into())).into());
                }
            }
        }
        Worksheet { name: say!("misspellings"), rows }
    }
}

fn header(message_ids: &[&str]) -> Vec<Cell> {
    message_ids.iter().map(|id| Text(say!(id))).collect()
}
