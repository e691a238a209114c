//! The results of a class, as lines of text.

use hangman_core::history::{Class, Mark, Pupil};
use hangman_core::printable;
use unicode_width::UnicodeWidthStr;

use super::catalog::{Messages, say};

impl Messages {
    /// A table of the pupils, and one of the hardest words.
    pub fn class(&self, class: &Class) -> Vec<String> {
        let names = ["class-pupil", "class-played", "class-known", "play-lesson"];
        let mut pupils = vec![names.map(|id| say!(self, id))];
        for pupil in &class.pupils {
            let (played, known) = (pupil.played.to_string(), pupil.known.to_string());
            pupils.push([printable(&pupil.name).into(), played, known, self.lesson_of(pupil)]);
        }
        let mut lines = table(&pupils);

        let names = ["class-hardest", "class-played-by", "class-not-known"];
        let mut words = vec![names.map(|id| say!(self, id))];
        for result in class.hardest() {
            let (played, not_known) = (result.played.to_string(), result.not_known.to_string());
            words.push([printable(&result.word).into(), played, not_known]);
        }
        if !class.hardest().is_empty() {
            lines.push(String::new());
            lines.extend(table(&words));
        }
        lines
    }

    /// A table with a column for each homework, after an empty line.
    pub fn marks(&self, class: &Class) -> Vec<String> {
        if class.homework.is_empty() {
            return Vec::new();
        }
        let cell = |mark: &Option<Mark>| match mark {
            Some(mark) if mark.is_finished() => format!("{}%", mark.percent()),
            Some(mark) => say!(self, "class-mark-unfinished", percent = mark.percent()),
            None => "-".into(),
        };
        let titles = class.homework.iter().map(|title| printable(title).into());
        let mut rows = vec![[say!(self, "class-marks")].into_iter().chain(titles).collect()];
        for Pupil { name, marks, .. } in &class.pupils {
            let name = printable(name).into();
            rows.push([name].into_iter().chain(marks.iter().map(cell)).collect::<Vec<_>>());
        }
        [vec![String::new()], table(&rows)].concat()
    }

    fn lesson_of(&self, pupil: &Pupil) -> String {
        match pupil.lesson {
            Some(progress) if progress.is_finished() => say!(self, "class-finished"),
            Some(progress) => {
                say!(self, "class-progress", done = progress.done, total = progress.total)
            }
            None => "-".into(),
        }
    }
}

/// The first column is aligned left, and the others right.
fn table(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let rows: Vec<&[String]> = rows.iter().map(AsRef::as_ref).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(widest).collect();
    let padded = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column == 0 { format!("{text}{padding}") } else { format!("  {padding}{text}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(padded).collect()).collect()
}
