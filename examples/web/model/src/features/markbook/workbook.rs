//! The markbook as a workbook.

use hangman_core::history::{HandedIn, Mark, WordResult};

use self::Cell::{Empty, Number, Text};
use super::book::{Book, BookColumn, misspellings, open_book};
use crate::data::{Cell, Worksheet, workbook};
use crate::say;
use crate::ui::{Act, Context, Effect, messages};

const MOST_MISSPELLINGS: usize = 3;

#[derive(Debug, PartialEq)]
pub struct SaveWorkbook;

impl Act for SaveWorkbook {
    fn update(&self, cx: &mut Context) {
        let book = open_book(cx);
        let sheets = [
            book.marks_sheet(),
            book.details_sheet(),
            book.words_sheet(),
            book.misspellings_sheet(),
        ];
        cx.effects.push(Effect::save(
            &format!("{} {}", say!("markbook"), cx.today()),
            "xlsx",
            workbook(&sheets),
        ));
    }
}

impl Book {
    /// The grid, in percent. A mark of another kind than its column's is text, and so is not added up.
    fn marks_sheet(&self) -> Worksheet {
        let mut headings = header(&["class", "class-pupil"]);
        let heading = |homework: &BookColumn| {
            format!("{} ({})", homework.title, homework.kind().unwrap_or(say!("label-test")))
        };
        headings.extend(self.homeworks.iter().map(heading).map(Text));
        let mut rows = vec![headings];
        for group in &self.groups {
            for pupil in &group.rows {
                let cell = |homework: &BookColumn| match homework.mark_of(pupil) {
                    None => Empty,
                    Some(mark) if mark.is_not_begun => Text(labels(mark)),
                    Some(mark) if !mark.is_spelling && homework.kind().is_none() => {
                        Text(format!("{} ({})", mark.percent(), labels(mark)))
                    }
                    Some(mark) => Number(mark.percent()),
                };
                let names = [Text(group.name.clone()), Text(pupil.name.clone())];
                rows.push(names.into_iter().chain(self.homeworks.iter().map(cell)).collect());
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
        let mut add = |class: &str, name: &str, homework: &BookColumn, results: &[HandedIn]| {
            let mut row = Vec::from([class, name, &homework.title].map(|text| Text(text.into())));
            if let Some(mark) = homework.mark(results) {
                row.push(Text(if mark.is_finished() {
                    say!("lesson-done")
                } else {
                    say!("not-finished")
                }));
                row.extend([mark.known, mark.done, mark.total].map(Number));
                row.push(Text(labels(mark)));
            } else {
                row.push(Text(say!("not-handed-in")));
            }
            rows.push(row);
        };
        for group in &self.groups {
            for homework in self.homeworks_of(group) {
                group.rows.iter().for_each(|row| {
                    add(&group.name, &row.name, homework, homework.results_of(row))
                });
            }
        }
        for homework in &self.homeworks {
            homework
                .waiting
                .chunks(1)
                .for_each(|one| add(&say!("whose-results"), &one[0].name, homework, one));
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
            for word in homework.words() {
                rows.push(vec![
                    Text(homework.title.clone()),
                    Text(homework.entry(&word.word).written().into()),
                    Number(word.played),
                    Number(word.not_known),
                    Text(commonest_misspellings(&word)),
                ]);
            }
        }
        Worksheet { name: say!("words"), rows }
    }

    /// A row for each wrong first answer in a spelling test.
    fn misspellings_sheet(&self) -> Worksheet {
        let mut rows = vec![header(&[
            "class-pupil",
            "homework",
            "column-word",
            "first-answer",
            "column-status",
        ])];
        for homework in self.homeworks.iter().filter(|homework| homework.has_marks(true)) {
            for pupil in self.rows() {
                let Some(written) = homework.answers_as_written(homework.results_of(pupil)) else {
                    continue;
                };
                let counted = homework.accepted.applied_to(written.clone());
                for (word, _) in written.first_goes(None) {
                    let Some(answer) = written.misspelling(&word) else { continue };
                    let entry = homework.entry(&word);
                    let mut row = Vec::from(
                        [&*pupil.name, &homework.title, entry.written(), answer]
                            .map(|text| Text(text.into())),
                    );
                    row.extend(
                        counted.misspelling(&word).is_none().then(|| Text(say!("accepted"))),
                    );
                    rows.push(row);
                }
            }
        }
        Worksheet { name: say!("misspellings"), rows }
    }
}

fn labels(mark: Mark) -> String {
    messages::current().mark_labels(mark).join(", ")
}

/// `freind (3), frend (1)`
fn commonest_misspellings(word: &WordResult) -> String {
    let commonest = misspellings(word).into_iter().take(MOST_MISSPELLINGS);
    Vec::from_iter(commonest.map(|(text, count)| format!("{text} ({count})"))).join(", ")
}

fn header(message_ids: &[&str]) -> Vec<Cell> {
    message_ids.iter().map(|id| Text(say!(id))).collect()
}
