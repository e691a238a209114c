//! What the readers of XML share.

use quick_xml::events::BytesStart;

use super::clean::{Html, without_markup};

/// The value of an attribute, with its entities resolved.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(without_markup(&attribute.value, Html::Markup).into_owned())
}
