//! What each event does to the series.

use std::sync::Arc;

use adjudicator_engine::{SeatId, Stamp, Status};
use imbl::Vector;

use super::cell::{Cell, RecurringCharacter, SharedPast, Want};
use super::episode::{Episode, Precedence};
use super::event::Event;
use super::hand::Token;
use super::moderator::{ModeratorNote, StoryThread};
use super::petition::{Petition, PetitionStake};
use super::procedure::{DrawnCard, Procedure};
use super::scene::{Fee, Mode, Scene};
use super::state::{Lakkar, Player, moderator};

impl Lakkar {
    pub fn take(&mut self, event: &Event, stamp: Stamp) {
        match event.clone() {
            Event::Described { player, sheet } => {
                self.change_player(&player, |it| it.character = Arc::new(it.character.with(&sheet)));
            }
            Event::Recalled { number, between, text } => {
                self.cell_mut().pasts.push(SharedPast { number, between, text })
            }
            Event::Forgot { number } => self.cell_mut().pasts.retain(|past| past.number != number),
            Event::Wanted { player, from, want, obstacle } => {
                let wants = &mut self.cell_mut().wants;
                wants.retain(|it| it.player != player || it.from != from);
                wants.extend((!want.is_blank()).then_some(Want { player, from, want, obstacle }));
            }
            Event::Answered { prompt, text } if text.is_blank() => drop(self.cell_mut().answers.remove(&prompt)),
            Event::Answered { prompt, text } => drop(self.cell_mut().answers.insert(prompt, text)),
            Event::ShipNamed { name } => self.cell_mut().ship = Some(name).filter(|name| !name.is_blank()),
            Event::Introduced { id, name, text } => {
                let retired = self.cell.recurring.get(&id).is_some_and(|it| it.retired);
                self.cell_mut().recurring.insert(id, RecurringCharacter { name, text, retired });
            }
            Event::Retired { id, retired } => {
                self.cell_mut().recurring.entry(id).and_modify(|it| it.retired = retired);
            }

            Event::EpisodeOpened { theme, order } => {
                self.close_scene();
                self.return_drama_to_the_kitty();
                let episode =
                    Episode { theme, opened: stamp.seq, scenes: Vector::new(), is_voting: false, tallies: None };
                self.episodes.push_back(episode);
                (self.status, self.precedence) = (Status::Playing, Precedence::of(order));
                self.find_the_caller();
            }
            Event::Called { caller, mode, cast, place, text, absent } => {
                match mode {
                    Mode::Dramatic if absent => self.hand_mut(&caller).pay(1),
                    Mode::Procedural if absent => self.hand_mut(&caller).spend(Token::Green),
                    _ => {}
                }
                let gone = self.precedence.retry.clone().map(|(_, duckers)| duckers).unwrap_or_default();
                self.take_turn(&caller);
                let (number, at) = (self.episodes.last().map_or(0, |it| it.scenes.len()) + 1, stamp.at);
                let (petition, settled, procedure, crashers) = Default::default();
                self.scene = Some(Scene {
                    number,
                    at,
                    caller,
                    mode,
                    cast,
                    place,
                    text,
                    petition,
                    settled,
                    procedure,
                    crashers,
                    gone,
                });
            }
            Event::Passed { caller } => self.take_turn(&caller),
            Event::Recast { cast } => self.change_scene(|scene| scene.recast(cast)),
            Event::Ducked { who } => {
                self.pay_fee(&who, &self.scene_caller(), Fee::Drama);
                self.change_scene(|scene| scene.dismiss(&who));
            }
            Event::Abandoned => {
                self.precedence.retry = self.scene.take().map(|scene| (scene.caller, scene.gone));
                self.secrets.difficulty = None;
                self.find_the_caller();
            }
            Event::Crashed { player, fee } => {
                self.pay_fee(&player, &self.scene_caller(), fee);
                self.change_scene(|scene| {
                    scene.cast.push(player.clone());
                    scene.crashers.push((player, fee));
                });
            }
            Event::KeptOut { crasher, fee } => self.take_keeping_out(&crasher, fee),
            Event::SceneEnded => self.close_scene(),

            Event::Petitioned { petitioner, granter } => {
                self.change_scene(|scene| scene.petition = Some(Petition { petitioner, granter, stakes: vec![] }));
            }
            Event::Staked { who, side, count } => {
                self.hand_mut(&who).pay(count);
                if let Some(petition) = self.scene.as_mut().and_then(|scene| scene.petition.as_mut()) {
                    petition.stakes.push(PetitionStake { who, side, count });
                }
            }
            Event::Settled { verdict, from_kitty } => self.take_settlement(verdict, from_kitty),

            Event::Opposed { difficulty, target } => {
                self.secrets.difficulty = self.secrets.receive(difficulty);
                self.change_scene(|scene| _ = scene.procedure.get_or_insert(Procedure::against(target)));
            }
            Event::Spent { player, token } => {
                self.hand_mut(&player).spend(token);
                self.change_procedure(|it| _ = it.spent.insert(player, token));
            }
            Event::Drew { player, card, token } => self.change_procedure(|it| {
                let beats = it.target.map(|target| card.beats(target)).unwrap_or_default();
                it.draws.push(DrawnCard { player, card, beats, out: false, token });
            }),
            Event::KnockedOut { card } => {
                self.change_procedure(|it| it.draws.iter_mut().for_each(|drawn| drawn.out |= drawn.card == card));
            }
            Event::Revealed { opposition, success } => {
                self.moderators_hand.spend(opposition);
                self.change_procedure(|it| (it.opposition, it.success) = (Some(opposition), Some(success)));
            }

            Event::BennySpent { player, boon } => self.take_boon(&player, &boon),
            Event::Complicated { number, about, advantage, name, text } => {
                self.threads.push_back(StoryThread { number, about, advantage, name, text });
            }
            Event::TiedUp { number } => self.threads.retain(|thread| thread.number != number),

            Event::VoteOpened => self.episodes.back_mut().into_iter().for_each(|episode| episode.is_voting = true),
            Event::Voted { voter, ranking } => {
                let ballot = self.secrets.receive(ranking).map(|ranking| (voter, ranking));
                self.secrets.ballots.extend(ballot);
            }
            Event::Counted { scores, ranked_on, winners } => self.take_count(&scores, &ranked_on, &winners),

            Event::Paused => (self.pauses, self.is_paused) = (self.pauses + u32::from(!self.is_paused), true),
            Event::Resumed => self.is_paused = false,
            Event::Noted { number, note } => match self.secrets.receive(note).filter(|note| !note.is_blank()) {
                Some(note) => {
                    drop(self.secrets.notes.insert(number, ModeratorNote { number, note, revision: stamp.seq }))
                }
                None => drop(self.secrets.notes.remove(&number)),
            },

            Event::Corrected { who, drama, bennies, procedural } => {
                let hand = self.hand_mut(&who);
                (hand.drama, hand.bennies) = (drama.unwrap_or(hand.drama), bennies.unwrap_or(hand.bennies));
                hand.procedural = procedural.unwrap_or_else(|| hand.procedural.clone());
            }
            Event::Attended { player, present } => {
                self.change_player(&player, |it| it.is_away = !present);
                self.find_the_caller();
            }
            Event::Renamed { player, name } => self.change_player(&player, |it| it.name = name),
            Event::Joined { player, name } => self.take_player(player, name, stamp.seq),
            Event::HandedOver { player, name } => {
                self.change_player(&player, |it| (it.name, it.since) = (name, stamp.seq))
            }
            Event::Finished => {
                self.close_scene();
                (self.status, self.is_paused) = (Status::Finished, false);
            }
        }
    }

    fn cell_mut(&mut self) -> &mut Cell {
        Arc::make_mut(&mut self.cell)
    }

    fn change_player(&mut self, id: &SeatId, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.player_mut(id) {
            change(player);
        }
    }

    fn change_scene(&mut self, change: impl FnOnce(&mut Scene)) {
        if let Some(scene) = &mut self.scene {
            change(scene);
        }
    }

    fn change_procedure(&mut self, change: impl FnOnce(&mut Procedure)) {
        if let Some(procedure) = self.scene.as_mut().and_then(|scene| scene.procedure.as_mut()) {
            change(procedure);
        }
    }

    pub fn scene_caller(&self) -> SeatId {
        self.scene.as_ref().map_or_else(moderator, |scene| scene.caller.clone())
    }

    /// A benny that is paid to the moderator is simply spent.
    fn pay_fee(&mut self, payer: &SeatId, payee: &SeatId, fee: Fee) {
        match fee {
            Fee::Drama => {
                self.hand_mut(payer).pay(1);
                self.hand_mut(payee).earn(1);
            }
            Fee::Benny => {
                self.take_benny_from(payer);
                self.change_player(payee, |it| it.hand.bennies = it.hand.bennies.saturating_add(1));
            }
        }
    }

    /// The crasher's fee goes back, and the caller's goes to them too if it is a drama token.
    fn take_keeping_out(&mut self, crasher: &SeatId, fee: Fee) {
        let Some(scene) = &mut self.scene else { return };
        let Some((_, paid)) = scene.crashers.extract_if(.., |(it, _)| it == crasher).next() else { return };
        scene.dismiss(crasher);
        let caller = self.scene_caller();
        let spenders = self.benny_spenders.clone();
        self.pay_fee(&caller, crasher, paid);
        self.benny_spenders = spenders;
        match fee {
            Fee::Drama => self.pay_fee(&caller, crasher, fee),
            Fee::Benny => self.take_benny_from(&caller),
        }
    }

    fn close_scene(&mut self) {
        self.benny_spenders.clear();
        self.secrets.difficulty = None;
        let Some(mut scene) = self.scene.take() else { return };
        if let Some(petition) = scene.petition.take() {
            self.return_stakes(&petition, None);
        }
        if let Some(episode) = self.episodes.back_mut() {
            episode.scenes.push_back(scene);
        }
    }
}
