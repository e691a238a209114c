//! Telling a title from a first entry. It errs towards the entry.

use super::lines::Lines;
use super::{has_digit, has_letter, is_capital, most, word_count};

/// How many of the first items are titles, in a list without bullets or numbers.
pub(super) fn count(lines: &Lines, top: &[(usize, &str)], is_full: impl Fn(&str) -> bool) -> usize {
    let is_gap = |&(index, _): &(usize, &str)| !has_letter(lines.get(index + 1));
    let gap = top.iter().take(3).position(is_gap).filter(|&gap| gap + 1 < top.len());
    let Some((block, rest)) = top.split_at_checked(gap.unwrap_or(0) + 1) else { return 0 };
    let (index, title) = block[block.len() - 1];
    let next = lines.get(index + 1).trim();
    let is_underlined = next.len() * 2 > title.len() && next.chars().all(|c| "=-_".contains(c));
    // A gap after every line sets nothing apart.
    let is_set_apart = gap.is_some() && (rest.len() == 1 || !rest.iter().all(is_gap));

    let reads_as_title = |&(_, title): &(usize, &str)| {
        let words = word_count(title);
        if is_full(title) {
            is_set_apart
                && is_capital(title)
                && has_digit(title)
                && !most(50, rest, |(_, item)| has_digit(item))
        } else if most(100, rest, |(_, item)| is_full(item)) {
            is_set_apart || words > 1 && is_capital(title)
        } else if is_set_apart {
            let is_longer = most(50, rest, |(_, item)| word_count(item) < words);
            is_longer && (is_capital(title) || has_digit(title))
        } else {
            let is_bare = |(_, item): &(usize, &str)| word_count(item) == 1 && !is_capital(item);
            words > 2 && is_capital(title) && rest.len() > 2 && most(100, rest, is_bare)
        }
    };
    if is_underlined && block.len() == 1 || block.iter().all(reads_as_title) {
        block.len()
    } else {
        0
    }
}
