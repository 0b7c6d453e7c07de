/// Something that a player can have won before a game, for a roster to list.
pub struct PrizeKind {
    pub key: &'static str,
    /// What else people call it.
    pub also: &'static [&'static str],
}
