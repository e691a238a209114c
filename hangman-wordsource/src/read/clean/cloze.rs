//! Anki's cloze deletions: `{{c1::answer}}` or `{{c1::answer::hint}}` inside a sentence.

pub struct Cloze<'a> {
    pub answer: &'a str,
    pub hint: Option<&'a str>,
    /// The text after the deletion.
    pub rest: &'a str,
}

/// The deletion that `text` starts with.
pub fn at_start(text: &str) -> Option<Cloze<'_>> {
    let numbered = text.strip_prefix("{{c")?.trim_start_matches(|c: char| c.is_ascii_digit());
    let content = numbered.strip_prefix("::")?;
    let (inside, rest) = content.split_at(content.find(['{', '}'])?);
    let (answer, hint) =
        inside.split_once("::").map_or((inside, None), |(a, hint)| (a, Some(hint)));
    Some(Cloze { answer, hint, rest: rest.strip_prefix("}}")? })
}

/// The answers of all the deletions in `text`.
pub fn answers(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(at, _)| Some(at_start(&text[at..])?.answer))
}
