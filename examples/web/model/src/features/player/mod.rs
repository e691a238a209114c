//! The player's side: free play, the daily word, two players, the menu and the statistics.

mod daily;
mod free_play;
mod menu;
mod statistics;
mod two_players;

pub use self::daily::{daily_page, play_daily};
pub use self::free_play::{free_play_page, next_free_word, open_free_play, play_free};
pub use self::menu::menu_page;
pub use self::statistics::statistics_page;
pub use self::two_players::{
    challenge_page, play_challenge, play_two_players, swap_two_players, two_players_page,
};
