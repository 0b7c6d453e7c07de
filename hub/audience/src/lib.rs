//! Everybody who follows a game: their sockets, the commentary, the crowd, the big screens and the game's history. It
//! reads saved games, and changes one only by an ordinary command.

pub mod crowd;
pub mod history;
pub mod readers;
pub mod screens;
pub mod show;
