//! The character entities of HTML and XML.

use unicode_normalization::char::compose;

/// `&eacute;` is a letter and the name of an accent.
const ACCENTS: &[(&str, char)] = &[
    ("grave", '\u{300}'),
    ("acute", '\u{301}'),
    ("circ", '\u{302}'),
    ("tilde", '\u{303}'),
    ("macr", '\u{304}'),
    ("breve", '\u{306}'),
    ("dot", '\u{307}'),
    ("uml", '\u{308}'),
    ("ring", '\u{30a}'),
    ("dblac", '\u{30b}'),
    ("caron", '\u{30c}'),
    ("cedil", '\u{327}'),
    ("ogon", '\u{328}'),
];

#[rustfmt::skip]
const NAMED: &[(&str, char)] = &[
    ("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''),
    ("nbsp", ' '), ("ensp", ' '), ("emsp", ' '), ("thinsp", ' '), ("shy", '\u{ad}'),
    ("szlig", 'ß'), ("aelig", 'æ'), ("AElig", 'Æ'), ("oelig", 'œ'), ("OElig", 'Œ'),
    ("oslash", 'ø'), ("Oslash", 'Ø'), ("lstrok", 'ł'), ("Lstrok", 'Ł'), ("imath", 'ı'),
    ("eth", 'ð'), ("ETH", 'Ð'), ("thorn", 'þ'), ("THORN", 'Þ'), ("ordf", 'ª'), ("ordm", 'º'),
    ("lsquo", '‘'), ("rsquo", '’'), ("ldquo", '“'), ("rdquo", '”'), ("bdquo", '„'),
    ("laquo", '«'), ("raquo", '»'), ("iquest", '¿'), ("iexcl", '¡'), ("middot", '·'),
    ("ndash", '–'), ("mdash", '—'), ("hellip", '…'), ("bull", '•'), ("rarr", '→'), ("larr", '←'),
    ("deg", '°'), ("times", '×'), ("divide", '÷'), ("plusmn", '±'), ("frac12", '½'),
    ("euro", '€'), ("pound", '£'), ("copy", '©'), ("reg", '®'), ("trade", '™'), ("sect", '§'),
];

/// The character for what stands between `&` and `;`.
pub(in crate::read) fn resolve(name: &str) -> Option<char> {
    if let Some(number) = name.strip_prefix('#') {
        let code = match number.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16),
            None => number.parse(),
        };
        return char::from_u32(code.ok()?);
    }
    let find = |table: &[(&str, char)], name| Some(table.iter().find(|row| row.0 == name)?.1);
    let accented = || compose(name.chars().next()?, find(ACCENTS, name.get(1..)?)?);
    find(NAMED, name).or_else(accented)
}

/// The name of the entity that `text` starts with, known or not, and the text after it.
pub(super) fn at_start(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('&')?;
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?);
    Some((name, rest.strip_prefix(';')?)).filter(|_| name.len() > 1)
}
