//! Homework as a SCORM 1.2 package.

use crate::data::{Homework, escape_xml, zip};

const MANIFEST: &str = include_str!("../../../assets/imsmanifest.xml");

/// The ZIP file: the manifest, and a copy of the page that looks for the platform.
///
/// A platform keeps pupils' state for as long as the manifest's identifiers stay. So they end in the
/// homework's id, unless it [was a list](crate::data::SetHomework::was_list), whose packages had none.
pub fn package(homework: &Homework, was_list: bool, page: &str) -> Vec<u8> {
    let page = homework.put_into(page).replacen(
        r#"name="scorm" content="""#,
        r#"name="scorm" content="1.2""#,
        1,
    );
    let ending = if was_list { String::new() } else { format!("-{}", homework.key()) };
    let manifest = MANIFEST
        .replace("{id}", &homework.key())
        .replace("{ending}", &ending)
        .replace("{title}", &escape_xml(&homework.title));
    zip(&[("imsmanifest.xml".into(), manifest), ("index.html".into(), page)])
}
