use adjudicator_dice::Cup;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Actor, Attendance, Die, Millis, PadThrow, Refusal, Roll, SeatId, SeatSet};

/// What the outside world knows when a command arrives.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    pub now: Millis,
    /// The calendar date, kept as a note only: a Pi's clock may be wrong.
    pub date: String,
    /// How long before `now` the button was pressed.
    pub lag: Millis,
    pub attendance: Attendance,
    /// Fresh randomness. If dice are rolled, its first half goes in the log.
    pub seed: [u8; 32],
    /// Set when the command comes from a pad, whose shares then decide its dice.
    pub throw: Option<PadThrow>,
    /// For a redaction: the game's texts that are not in its log, such as its title.
    pub other_texts: Vec<String>,
}

enum Source<'a> {
    World { world: &'a Circumstances, lots: Option<Box<ChaCha8Rng>> },
    Log(&'a [u32]),
}

/// Everything that a decision may depend on besides the state.
///
/// What a decision takes from the world is recorded as its *draws*, so that undo can decide it again on the same facts.
pub struct Context<'a> {
    pub actor: &'a Actor,
    /// The player who acts, or is acted on.
    pub player: Option<&'a SeatId>,
    pub now: Millis,
    overrule: bool,
    source: Source<'a>,
    pads: SeatSet,
    cup: Option<Cup>,
    pub(crate) roll: Option<Box<Roll>>,
    /// The pads that the decision asked after and found.
    pub(crate) pads_found: SeatSet,
    pub(crate) draws: Vec<u32>,
    pub(crate) overruled: Vec<String>,
}

impl<'a> Context<'a> {
    pub fn live(actor: &'a Actor, player: Option<&'a SeatId>, overrule: bool, world: &'a Circumstances) -> Self {
        Self {
            actor,
            player,
            now: world.now,
            overrule,
            source: Source::World { world, lots: None },
            pads: world.attendance.pads,
            cup: None,
            roll: None,
            pads_found: SeatSet::default(),
            draws: vec![],
            overruled: vec![],
        }
    }

    /// The same context, but taking its draws from the log.
    pub(crate) fn with_draws(self, draws: &'a [u32]) -> Self {
        Self { source: Source::Log(draws), ..self }
    }

    pub fn named_player(&self) -> Result<&'a SeatId, Refusal> {
        self.player.ok_or_else(|| Refusal::new("no-player", "That command needs a `player`."))
    }

    /// Refuses, unless the command overrules the rules: then the objection goes in the log and play goes on.
    pub fn object(&mut self, refusal: Refusal) -> Result<(), Refusal> {
        if !self.overrule {
            return Err(refusal);
        }
        self.overruled.push(refusal.code.to_owned());
        Ok(())
    }

    /// The codes of the refusals that have been overruled so far.
    pub fn overruled(&self) -> &[String] {
        &self.overruled
    }

    /// A die that everybody sees. What decided it goes in the log, so that it can be rechecked.
    pub fn roll(&mut self, sides: u32) -> u32 {
        let Source::World { world, .. } = self.source else { return self.keep(0) };
        let roll = self.roll.get_or_insert_with(|| Box::new(Roll::begin(world.throw.as_ref(), &world.seed)));
        let face = self.cup.get_or_insert_with(|| roll.cup()).roll(sides);
        roll.dice.push(Die { sides, face });
        self.keep(face)
    }

    /// One of so many lots, from 1, as when a card is dealt.
    pub fn lot(&mut self, count: u32) -> u32 {
        self.draw(|world, lots| {
            lots.get_or_insert_with(|| Box::new(ChaCha8Rng::from_seed(world.seed))).random_range(1..=count.max(1))
        })
    }

    /// Whether the player in that place has a working pad.
    pub fn has_pad(&mut self, place: u8) -> bool {
        if self.pads.has(place) {
            self.pads_found = self.pads_found.with(place);
        }
        self.pads.has(place)
    }

    /// A value that must stay as it first was, such as a rule's number, even if earlier entries are undone.
    pub fn keep(&mut self, value: u32) -> u32 {
        self.draw(|_, _| value)
    }

    pub fn official_present(&mut self) -> bool {
        self.draw(|world, _| world.attendance.any_official().into()) != 0
    }

    /// When the button was pressed, however long the command then waited.
    pub fn pressed_at(&mut self) -> Millis {
        let lag = self.draw(|world, _| u32::try_from(world.lag.0).unwrap_or(u32::MAX));
        self.now - Millis(lag.into())
    }

    fn draw(&mut self, fresh: impl FnOnce(&Circumstances, &mut Option<Box<ChaCha8Rng>>) -> u32) -> u32 {
        let value = match &mut self.source {
            Source::World { world, lots } => fresh(world, lots),
            // A draw that the first decision never made gives different events, which undo reports.
            Source::Log(draws) => draws.get(self.draws.len()).copied().unwrap_or(0),
        };
        self.draws.push(value);
        value
    }
}
