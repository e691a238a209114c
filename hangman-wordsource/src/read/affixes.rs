//! Reads enough of Hunspell's `.aff` file to tell which stems of a dictionary can be played.

/// The settings whose flag marks a stem as wrong, as only part of a compound, or as vulgar.
const FORBIDDING: [&str; 3] = ["FORBIDDENWORD", "ONLYINCOMPOUND", "NOSUGGEST"];
/// The current and the old name of the setting whose flag marks a stem that needs an affix.
const NEEDING_AFFIX: [&str; 2] = ["NEEDAFFIX", "PSEUDOROOT"];

#[derive(Default)]
pub struct Affixes {
    kind: FlagKind,
    forbidding: Vec<String>,
    needing_affix: Vec<String>,
    /// The `AF` lines. If there are any, a stem gives the number of one in place of its flags. The
    /// first line holds only their count, so they are numbered from 1.
    aliases: Vec<String>,
    /// The suffix rules that leave a stem as it is. French has them for most of its words.
    zero_suffixes: Vec<ZeroSuffix>,
}

#[derive(Default)]
enum FlagKind {
    #[default]
    OneCharacter,
    TwoCharacters,
    /// Numbers between commas.
    Number,
}

struct ZeroSuffix {
    flag: String,
    /// The ending that the rule removes and then adds again.
    ending: String,
    /// The flags that the result has.
    flags_after: String,
}

impl Affixes {
    pub fn read(text: &str) -> Self {
        let mut affixes = Self::default();
        let is_korean = text.lines().any(|line| line.trim_end() == "LANG ko");
        for line in text.lines() {
            match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                // Korean gives this flag to the forms of its verbs, which are words all the same.
                ["ONLYINCOMPOUND", ..] if is_korean => {}
                ["FLAG", "long", ..] => affixes.kind = FlagKind::TwoCharacters,
                ["FLAG", "num", ..] => affixes.kind = FlagKind::Number,
                ["AF", flags, ..] => affixes.aliases.push(flags.into()),
                ["SFX", flag, taken_off, added, ..] => {
                    let (added, flags_after) = added.split_once('/').unwrap_or((added, ""));
                    if added == taken_off {
                        let ending = if added == "0" { "" } else { added }.into();
                        affixes.zero_suffixes.push(ZeroSuffix {
                            flag: flag.into(),
                            ending,
                            flags_after: flags_after.into(),
                        });
                    }
                }
                [setting, flag, ..] if FORBIDDING.contains(&setting) => {
                    affixes.forbidding.push(flag.into())
                }
                [setting, flag, ..] if NEEDING_AFFIX.contains(&setting) => {
                    affixes.needing_affix.push(flag.into())
                }
                _ => {}
            }
        }
        affixes
    }

    /// Whether a stem with these flags must not be dealt.
    pub fn exclude(&self, stem: &str, flags: &str) -> bool {
        let has_any =
            |flags: &str, wanted: &[String]| wanted.iter().any(|flag| self.has(flags, flag));
        let makes_it_a_word = |suffix: &ZeroSuffix| {
            stem.ends_with(&suffix.ending)
                && self.has(flags, &suffix.flag)
                && !has_any(&suffix.flags_after, &self.forbidding)
                && !has_any(&suffix.flags_after, &self.needing_affix)
        };
        has_any(flags, &self.forbidding)
            || has_any(flags, &self.needing_affix)
                && !self.zero_suffixes.iter().any(makes_it_a_word)
    }

    fn has(&self, flags: &str, flag: &str) -> bool {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        match self.kind {
            FlagKind::OneCharacter => flags.contains(flag),
            FlagKind::TwoCharacters => {
                flags.char_indices().step_by(2).any(|(at, _)| flags[at..].starts_with(flag))
            }
            FlagKind::Number => flags.split(',').any(|number| number == flag),
        }
    }
}
