//! The secret as it is drawn, tile by tile.

use crate::Hangman;
use crate::alphabet::Place;

impl Hangman {
    /// The secret's [tiles](crate::View::tiles) with nothing hidden, once the game is over.
    pub fn secret_tiles(&self) -> Option<Vec<&str>> {
        Some(self.rules.alphabet().tiles(self.secret_word()?))
    }

    /// The index of the tile that a [place](crate::Outcome) is in.
    pub fn tile_at(&self, place: usize) -> usize {
        let tiles = self.rules.alphabet().tiles(&self.secret.word).into_iter().enumerate();
        let mut by_place = tiles.flat_map(|(index, tile)| tile.chars().map(move |_| index));
        by_place.nth(place).unwrap_or(place)
    }

    /// The number that a player gives to that tile: it counts from 1, and skips the spaces.
    pub fn number_of_place(&self, place: usize) -> usize {
        let before = self.tiles().into_iter().take(self.tile_at(place));
        before.filter(|tile| !tile.trim().is_empty()).count() + 1
    }

    pub(crate) fn tiles(&self) -> Vec<String> {
        let mut rest = &self.places[..];
        let shown = |tile: &str| {
            let places;
            (places, rest) = rest.split_at(tile.chars().count());
            let is_found = places.iter().all(|place| self.is_uncovered(place));
            if is_found { tile.into() } else { self.found_in(tile, places) }
        };
        self.rules.alphabet().tiles(&self.secret.word).into_iter().map(shown).collect()
    }

    /// The found letters of a tile, with a blank in place of the first that is hidden.
    fn found_in(&self, tile: &str, places: &[Place]) -> String {
        let (blank, mut found) = (self.rules.blank(), String::new());
        for (c, place) in tile.chars().zip(places) {
            for &letter in place.uncovered_by() {
                if self.is_shown(letter) {
                    let is_syllable = matches!(place, Place::Syllable(..));
                    found.push(if is_syllable { self.rules.alphabet().char(letter) } else { c });
                } else if !found.contains(blank) {
                    found.push(blank);
                }
            }
        }
        found
    }
}
