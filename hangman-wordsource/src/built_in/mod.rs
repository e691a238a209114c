//! The lists that are compiled in. They are model-written.

/// Each language's code and its list, English first. Mend an entry in its place: adding or moving
/// one changes every seed's order and every day's word.
pub(crate) const LISTS: &[(&str, &str)] = &[
    ("en", include_str!("en.txt")),
    #[cfg(feature = "de")]
    ("de", include_str!("de.txt")),
    #[cfg(feature = "fr")]
    ("fr", include_str!("fr.txt")),
    #[cfg(feature = "es")]
    ("es", include_str!("es.txt")),
    #[cfg(feature = "tr")]
    ("tr", include_str!("tr.txt")),
];
