//! What the readers of XML share.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

/// The value of an attribute. One with an entity that XML does not define stays as it is written.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    let value = attribute.normalized_value(XmlVersion::Implicit1_0);
    Some(value.unwrap_or(attribute.value).into_owned())
}

/// The text of an entity, given what stands between `&` and `;`. An unknown one stays as it is.
pub fn entity(name: &str) -> String {
    html_escape::decode_html_entities(&format!("&{name};")).into_owned()
}
