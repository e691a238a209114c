//! Homework as a SCORM 1.2 package.

use crate::data::{Homework, escape_xml, zip};

const MANIFEST: &str = include_str!("../../../assets/imsmanifest.xml");

/// The ZIP file: the manifest, and a copy of the page that looks for the platform.
pub fn package(homework: &Homework, page: &str) -> Vec<u8> {
    let page = homework.put_into(page).replacen(
        r#"name="scorm" content="""#,
        r#"name="scorm" content="1.2""#,
        1,
    );
    let manifest =
        MANIFEST.replace("{id}", &homework.key()).replace("{title}", &escape_xml(&homework.title));
    zip(&[("imsmanifest.xml".into(), manifest), ("index.html".into(), page)])
}
