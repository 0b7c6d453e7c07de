//! Decides a command, whichever kind it is, and logs it.

use std::any::Any;

use super::head_start::HeadStart;
use super::holders::Holders;
use super::parsed_command::{Body, ParsedCommand};
use super::{DeskCommand, Entry, Envelope, HouseCommand, Ledger, Outcome, entry, precondition};
use crate::{
    Actor, AllParts, AnyGame, CheckedCommand, Circumstances, Context, Denial, Game, GameCommand, Refusal, Role,
    SeatSet, Seq,
};

impl CheckedCommand {
    pub(super) fn of<G: Game>(mut parsed: ParsedCommand<G>, role: Role) -> Self {
        let is_anonymous = parsed.is_anonymous();
        if is_anonymous {
            parsed.envelope = Envelope { saw: parsed.envelope.saw, ..Envelope::default() };
        }
        Self {
            is_press: parsed.command().is_some_and(|it| it.is_press(role)),
            is_anonymous,
            changes_the_past: parsed.changes_the_past(),
            given_after: None,
            carried: None,
            parsed: Box::new(parsed),
            head_start: None,
        }
    }

    pub(super) fn parsed<G: Game>(&self) -> Result<&ParsedCommand<G>, Denial> {
        self.parsed.downcast_ref().ok_or_else(|| Denial::Malformed("That command is for another ruleset.".into()))
    }

    pub(super) fn head_start<G: Game>(&self) -> HeadStart<G> {
        self.head_start.as_deref().and_then(|it| (it as &dyn Any).downcast_ref()).cloned().unwrap_or_default()
    }
}

impl<G: AllParts> Ledger<G> {
    /// It starts from `head`, and leaves there whatever it has replayed, even if the command is then denied.
    pub(super) fn play_from(
        &mut self,
        head: &mut HeadStart<G>,
        actor: &Actor,
        command: &CheckedCommand,
        world: &Circumstances,
    ) -> Result<Outcome, Denial> {
        let parsed = command.parsed::<G>()?;
        if let Some(saw) = &parsed.envelope.saw {
            precondition::check(&self.view(&actor.viewer()), saw)?;
        }
        self.position.size.check_room_for(&parsed.kind)?;
        self.review(head);
        let actor = if command.is_anonymous { &Actor::new(Role::Hub) } else { actor };
        let world = &Circumstances { now: world.now.max(self.latest_time()), ..world.clone() };
        let entry = self.draft(actor, parsed, world);
        match &parsed.body {
            Body::Game(command) => {
                let mut context = parsed.context(actor, world);
                let events = entry::raw(&self.game().decide(command, &mut context)?);
                let Context { draws, roll, pads_found: pads, overruled, .. } = context;
                if world.throw.as_ref().is_some_and(|throw| !throw.is_honoured_by(roll.as_deref())) {
                    return Err(Refusal::new("stale", "Those are no longer the dice that are called for.").into());
                }
                let outcome = self.record(Entry { events, draws, roll, pads, overruled, ..entry })?;
                if parsed.kind == "rename" {
                    return self.with_latest_names(outcome, head);
                }
                if outcome.entry.is_naming() {
                    let holders = self.holders.iter().cloned().chain(Holders::seated_by(&outcome.entry));
                    self.holders = holders.collect();
                }
                Ok(outcome)
            }
            Body::House(HouseCommand::Undo { seq }) => {
                let seq = seq.map_or_else(|| self.latest_command(actor, command.given_after), Ok)?;
                self.undo(entry, seq, head)
            }
            Body::House(HouseCommand::Redact { text, seq }) => match &command.carried {
                Some(words) => self.redact_copies(entry, words, head),
                None => self.redact(entry, text.as_ref(), *seq, world, head),
            },
            Body::House(HouseCommand::Anonymise { since }) => {
                self.anonymise(entry, parsed.envelope.player.as_ref(), *since, world, head)
            }
            Body::House(HouseCommand::Retitle { title }) if title.is_blank() => {
                Err(Refusal::new("blank-text", "A game needs a title.").into())
            }
            Body::House(HouseCommand::Retitle { title }) => Ok(Outcome {
                is_retold: true,
                rewritten: Some(vec![]),
                title: Some(title.clone()),
                ..self.record(entry)?
            }),
            Body::House(HouseCommand::SetUp { setup }) => self.set_up(entry, setup, world),
            Body::House(HouseCommand::Comment { text }) => self.post(entry, text, None, head),
            Body::Desk(DeskCommand::Post { text, replaces, .. }) => self.post(entry, text, *replaces, head),
            Body::Desk(DeskCommand::Retract { seq }) => self.retract(entry, *seq, head),
            Body::Desk(DeskCommand::Pin { seq: Some(seq) }) => {
                self.standing_comment(*seq)?;
                self.record(entry)
            }
            Body::Desk(DeskCommand::DealPremises { cards }) => {
                self.check_deal(cards)?;
                self.record(entry)
            }
            Body::House(HouseCommand::Blank { .. } | HouseCommand::Caption { .. })
            | Body::Desk(DeskCommand::Pin { seq: None }) => self.record(entry),
        }
    }

    /// The next entry, before its events and draws are known.
    fn draft(&self, actor: &Actor, parsed: &ParsedCommand<G>, world: &Circumstances) -> Entry {
        Entry {
            seq: Seq(self.seq().0 + 1),
            at: world.now,
            date: world.date.clone(),
            by: actor.clone(),
            command: entry::raw(&parsed.for_log()),
            draws: vec![],
            roll: None,
            pads: SeatSet::default(),
            overruled: vec![],
            undoes: vec![],
            events: entry::raw(&[(); 0]),
        }
    }
}
