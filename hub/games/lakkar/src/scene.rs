//! Calling a scene, and who gets to be in it.

use std::collections::BTreeSet;

use adjudicator_engine::{Millis, Name, Refusal, Ruled, SeatId, Verse, wrong_phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::decision::{Decision, needs_words, within_limit};
use super::episode::Phase;
use super::hand::Token;
use super::petition::{Petition, SettledPetition};
use super::procedure::Procedure;
use super::{Event, Lakkar};

const SCENE_LIMIT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = SceneMode)]
#[ts(rename = "SceneMode")]
pub enum Mode {
    Dramatic,
    Procedural,
}

/// What a crash, or the stopping of one, is paid with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CrashFee)]
#[ts(rename = "CrashFee")]
pub enum Fee {
    Drama,
    Benny,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
#[schema(as = LakkarScene)]
#[ts(rename = "LakkarScene")]
pub struct Scene {
    /// Within its episode.
    pub number: usize,
    pub at: Millis,
    pub caller: SeatId,
    pub mode: Mode,
    pub cast: Vec<SeatId>,
    pub place: Name,
    pub text: Option<Verse>,
    pub petition: Option<Petition>,
    pub settled: Vec<SettledPetition>,
    pub procedure: Option<Procedure>,
    #[serde(skip)]
    pub crashers: Vec<(SeatId, Fee)>,
    /// Those who have ducked it, or been kept out.
    #[serde(skip)]
    pub gone: Vec<SeatId>,
}

impl Scene {
    /// Whether a character has done something in it that cannot be walked away from.
    fn is_committed(&self, character: &SeatId) -> bool {
        let is_staked =
            |it: &Petition| !it.stakes.is_empty() && (it.is_party(character) || it.side_of(character).is_some());
        self.petition.as_ref().is_some_and(is_staked)
            || self.settled.iter().any(|it| it.petitioner == *character || it.granter == *character)
            || self.procedure.as_ref().is_some_and(|it| it.spent.contains_key(character))
    }

    pub fn recast(&mut self, cast: Vec<SeatId>) {
        self.petition.take_if(|it| !cast.contains(&it.petitioner) || !cast.contains(&it.granter));
        self.cast = cast;
    }

    pub fn dismiss(&mut self, character: &SeatId) {
        self.recast(self.cast.iter().filter(|it| *it != character).cloned().collect());
        self.gone.push(character.clone());
    }
}

impl Lakkar {
    /// Whether a participant plays anybody in a cast.
    pub fn is_in(&self, cast: &[SeatId], participant: &SeatId) -> bool {
        cast.iter().any(|character| self.holder_of(character) == *participant)
    }

    fn can_be_played(&self, mode: Mode, cast: &[SeatId]) -> Ruled {
        let detail = match mode {
            _ if cast.iter().all(|it| self.player(it).is_none()) => "A scene needs a player’s character in it.",
            Mode::Dramatic if cast.len() < 2 => "A dramatic scene needs two characters at least.",
            _ => return Ok(()),
        };
        Err(Refusal::new("bad-cast", detail))
    }
}

impl Decision<'_, '_> {
    pub fn scene(&self) -> Result<Scene, Refusal> {
        self.in_phase(&[Phase::Scene])?;
        self.game.scene.clone().ok_or_else(|| wrong_phase("No scene is being played."))
    }

    /// `before` is the cast as it was, and `gone` those who may not be brought in.
    fn check_cast(&mut self, mode: Mode, cast: &[SeatId], before: &[SeatId], gone: &[SeatId]) -> Ruled {
        cast.iter().try_for_each(|character| self.known_character(character))?;
        if cast.iter().collect::<BTreeSet<_>>().len() < cast.len() {
            return Err(Refusal::new("bad-cast", "A character is in the cast twice."));
        }
        self.game.can_be_played(mode, cast)?;
        for character in cast.iter().filter(|it| !before.contains(it)) {
            self.needs_present(character)?;
            let reason = match character {
                _ if gone.contains(character) => "is staying out of this scene",
                _ if self.game.cell.recurring.get(character).is_some_and(|it| it.retired) => "has been written out",
                _ => continue,
            };
            self.object("not-available", format!("{} {reason}.", self.game.name(character)))?;
        }
        Ok(())
    }

    pub fn call(
        &mut self,
        mode: Mode,
        cast: &[SeatId],
        place: &Name,
        text: Option<&Verse>,
        parties: (Option<&SeatId>, Option<&SeatId>),
    ) -> Ruled {
        let caller = self.caller()?;
        within_limit(self.game.episodes.last().map_or(0, |it| it.scenes.len()), SCENE_LIMIT, "scenes in an episode")?;
        let duckers = self.game.precedence.retry.clone().map(|(_, duckers)| duckers).unwrap_or_default();
        self.check_cast(mode, cast, &[], &duckers)?;
        needs_words(place.is_blank(), "A scene needs a place.")?;
        let absent = self.game.player(&caller).is_some() && !cast.contains(&caller);
        match mode {
            Mode::Dramatic if absent => self.needs_drama(&caller, "Calling a scene that you are not in")?,
            Mode::Procedural if absent => self.needs_token(&caller, Token::Green)?,
            _ => {}
        }
        let text = text.filter(|text| !text.is_blank()).cloned();
        self.emit(Event::Called {
            caller: caller.clone(),
            mode,
            cast: cast.into(),
            place: place.clone(),
            text,
            absent,
        })?;
        match parties {
            (Some(petitioner), Some(granter)) => self.petition(petitioner, granter),
            (None, None) => Ok(()),
            _ => Err(Refusal::new("bad-petition", "A petition needs both a petitioner and a granter.")),
        }
    }

    pub fn recast(&mut self, cast: &[SeatId]) -> Ruled {
        let scene = self.scene()?;
        self.only_for(&[&scene.caller], "The cast is for the scene’s caller to change.")?;
        self.check_cast(scene.mode, cast, &scene.cast, &scene.gone)?;
        for leaver in scene.cast.iter().filter(|it| !cast.contains(it)) {
            self.may_leave(&scene, leaver)?;
            if *leaver == scene.caller || scene.crashers.iter().any(|(crasher, _)| crasher == leaver) {
                self.object("not-free", format!("{} cannot be let out for nothing.", self.game.name(leaver)))?;
            }
        }
        self.emit(Event::Recast { cast: cast.into() })
    }

    fn may_leave(&self, scene: &Scene, character: &SeatId) -> Ruled {
        match scene.is_committed(character) {
            true => Err(Refusal::new("too-late", format!("{} is too deep in this scene.", self.game.name(character)))),
            false => Ok(()),
        }
    }

    pub fn duck(&mut self) -> Ruled {
        let (scene, who) = (self.scene()?, self.named_player()?);
        if who == scene.caller || !scene.cast.contains(&who) || scene.crashers.iter().any(|(it, _)| *it == who) {
            return Err(Refusal::new("cannot-duck", "Only somebody whom another has cast can duck a scene."));
        }
        self.may_leave(&scene, &who)?;
        self.needs_drama(&who, "Ducking")?;
        self.emit(Event::Ducked { who })?;
        self.abandon_if_empty()
    }

    fn abandon_if_empty(&mut self) -> Ruled {
        let scene = self.scene()?;
        if self.game.can_be_played(scene.mode, &scene.cast).is_ok() { Ok(()) } else { self.emit(Event::Abandoned) }
    }

    fn needs_fee(&mut self, payer: &SeatId, fee: Fee, purpose: &str) -> Ruled {
        if fee == Fee::Drama { self.needs_drama(payer, purpose) } else { self.needs_benny(payer) }
    }

    pub fn crash(&mut self, fee: Fee) -> Ruled {
        let (scene, player) = (self.scene()?, self.named_player()?);
        if player == scene.caller || scene.cast.contains(&player) {
            return Err(Refusal::new("cannot-crash", "Only somebody whom another has left out can crash a scene."));
        }
        self.check_cast(
            scene.mode,
            &[&scene.cast[..], std::slice::from_ref(&player)].concat(),
            &scene.cast,
            &scene.gone,
        )?;
        self.needs_fee(&player, fee, "Crashing a scene")?;
        self.emit(Event::Crashed { player, fee })
    }

    pub fn keep_out(&mut self, crasher: &SeatId, fee: Fee) -> Ruled {
        let scene = self.scene()?;
        if self.participant()? != scene.caller {
            return Err(Refusal::new("not-yours", "Only the scene’s caller can keep a crasher out."));
        }
        let Some((_, paid)) = scene.crashers.iter().find(|(it, _)| it == crasher) else {
            return Err(Refusal::new("unknown-crasher", format!("No {crasher} has crashed this scene.")));
        };
        self.may_leave(&scene, crasher)?;
        self.needs_fee(&scene.caller, fee, "Keeping a crasher out")?;
        // The crasher's own fee has to go back to them, so it cannot pay for this.
        let owed = |kind| u16::from(fee == kind) + u16::from(*paid == kind);
        let hand = self.game.hand(&scene.caller);
        if hand.drama < owed(Fee::Drama) || self.game.player(&scene.caller).is_some() && hand.bennies < owed(Fee::Benny)
        {
            self.object("no-token", "Keeping a crasher out means giving their fee back, and paying one of your own.")?;
        }
        self.emit(Event::KeptOut { crasher: crasher.clone(), fee })?;
        self.abandon_if_empty()
    }

    pub fn end_scene(&mut self) -> Ruled {
        let scene = self.scene()?;
        self.only_for(&[&scene.caller], "A scene is for its caller or the moderator to end.")?;
        if scene.procedure.is_some() || scene.petition.is_some() || self.game.is_paused {
            self.only_for(&[], "Only the moderator can cut a scene short.")?;
        }
        self.emit(Event::SceneEnded)
    }
}
