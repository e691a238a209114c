//! The results of a class, as lines of text.

use hangman_core::history::{Class, Mark};
use hangman_core::printable;
use unicode_width::UnicodeWidthStr;

use super::catalog::{Messages, say};

impl Messages {
    /// A table with a column of marks for each homework, and one of the hardest words.
    pub fn class(&self, class: &Class) -> Vec<String> {
        let titles = class.homework.iter().map(|title| printable(title).into());
        let mut rows = vec![Vec::from_iter([say!(self, "class-marks")].into_iter().chain(titles))];
        for pupil in &class.pupils {
            let cells =
                pupil.marks.iter().map(|mark| mark.map_or("-".into(), |mark| self.mark_cell(mark)));
            rows.push([printable(&pupil.name).into()].into_iter().chain(cells).collect());
        }
        let mut lines = table(&rows);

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

    /// `25% (1 of 4, test)`
    fn mark_cell(&self, mark: Mark) -> String {
        let labels = self.mark_labels(mark).join(", ");
        if mark.is_not_begun {
            return labels;
        }
        let count = say!(self, "class-progress", done = mark.known, total = mark.total);
        format!("{}% ({count}, {labels})", mark.percent())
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
