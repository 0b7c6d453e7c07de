//! The feed's lines. A note has none, a ballot's says only that it is in, and a pause's names nobody.

use adjudicator_engine::show::tally;
use adjudicator_engine::{Name, Narration, SeatId, Sentence, Verse, listed};

use super::benny::Boon;
use super::cell::Character;
use super::hand::{Token, drama_tokens};
use super::petition::{Side, Verdict};
use super::scene::{Fee, Mode};
use super::{Event, Lakkar};

fn fee_words(fee: Fee) -> &'static str {
    if fee == Fee::Drama { "a drama token" } else { "a benny" }
}

/// It names the fields, since this is what a player reads before taking the change back.
fn changes_to_a_sheet(sheet: &Character) -> String {
    let fields = [
        ("name", sheet.character.as_ref().map(Name::in_sentence)),
        ("full name", sheet.full_name.as_ref().map(Name::in_sentence)),
        ("role", sheet.role.map(|role| role.idea().name)),
        ("desire", sheet.desire.as_ref().map(Verse::in_sentence)),
        ("first pole", sheet.pole.as_ref().map(Name::in_sentence)),
        ("second pole", sheet.counterpole.as_ref().map(Name::in_sentence)),
    ];
    let given: Vec<_> = fields.into_iter().filter_map(|(field, text)| Some((field, text?))).collect();
    match given[..] {
        [(field, "")] => format!("has their {field} rubbed out."),
        [(field, text)] => format!("has a new {field}: {text}"),
        _ => format!("has a new {}.", listed(given.iter().map(|(field, _)| (*field).to_owned()), "look at the sheet")),
    }
}

impl Narration for Lakkar {
    fn narrate(&self, event: &Event) -> Option<Sentence> {
        let plain = |kind, text: String| Sentence::new(kind, text);
        let of = |kind, who: &SeatId, deed: String| {
            let sentence = plain(kind, format!("{} {deed}", self.subject(who)));
            if self.player(who).is_some() { sentence.about(who) } else { sentence }
        };
        let real_name = |id: &SeatId| self.player(id).map(|player| player.name.to_string());
        Some(match event {
            Event::Described { player, sheet } => {
                match sheet.character.as_ref().filter(|it| it.in_sentence() != self.name(player)) {
                    Some(name) if !name.is_blank() => {
                        plain("cell", format!("{} plays {name}.", real_name(player)?)).about(player)
                    }
                    _ => of("cell", player, changes_to_a_sheet(sheet)),
                }
            }
            Event::Recalled { between, text, .. } => {
                plain("past", format!("{} share a past: {text}", self.names(between)))
            }
            Event::Forgot { number } => {
                let past = self.cell.pasts.iter().find(|past| past.number == *number)?;
                plain("cell", format!("A past that {} shared is struck out.", self.names(&past.between)))
            }
            Event::Wanted { player, from, want, .. } if want.is_blank() => {
                of("cell", player, format!("wants nothing more from {}.", self.name(from)))
            }
            Event::Wanted { player, from, want, obstacle } => {
                let (is_known, from) =
                    (self.cell.want(player, from).is_some_and(|it| it.want == *want), self.name(from));
                match (is_known, obstacle.is_blank()) {
                    (false, _) => of("want", player, format!("wants from {from}: {want}")),
                    (true, false) => of("want", player, format!("cannot have it from {from}: {obstacle}")),
                    (true, true) => of("cell", player, format!("has no reason why {from} should refuse.")),
                }
            }
            Event::Answered { prompt, text } if text.is_blank() => {
                plain("cell", format!("{} is an open question.", prompt.idea().name))
            }
            Event::Answered { prompt, text } => plain("answer", format!("{}: {text}", prompt.idea().name)),
            Event::ShipNamed { name } if name.is_blank() => plain("cell", "The ship is between names.".into()),
            Event::ShipNamed { name } => plain("cell", format!("The cell’s ship is the {name}.")),
            Event::Introduced { id, name, text } => plain(
                "cell",
                match (self.cell.recurring.get(id), text) {
                    (None, _) => format!("{name} enters the story."),
                    (Some(was), _) if was.name != *name => format!("{} is now called {name}.", was.name),
                    (_, Some(text)) => format!("{name} is known as: {text}"),
                    (_, None) => format!("Nothing is known of {name}."),
                },
            ),
            Event::Retired { id, retired } => {
                of("cell", id, if *retired { "is written out." } else { "is back." }.into())
            }

            Event::EpisodeOpened { theme, .. } => {
                plain("episode", format!("Episode {}: {theme}", self.episodes.len() + 1))
            }
            Event::Called { caller, mode, cast, place, absent, .. } => {
                let (kind, price) = match mode {
                    Mode::Dramatic => ("dramatic", ", for a drama token"),
                    Mode::Procedural => ("procedural", ", for the green token"),
                };
                let price = if *absent { price } else { "" };
                of("scene", caller, format!("calls a {kind} scene with {}{price}: {place}", self.names(cast)))
            }
            Event::Passed { caller } => of("pass", caller, "passes.".into()),
            Event::Recast { cast } => plain("cast", format!("The scene now has {}.", self.names(cast))),
            Event::Ducked { who } => {
                of("cast", who, format!("ducks out, and pays {} a drama token.", self.name(&self.scene_caller())))
            }
            Event::Abandoned => of("cast", &self.scene_caller(), "has nothing left to play, and calls again.".into()),
            Event::Crashed { player, fee } => {
                of("crash", player, format!("crashes the scene, for {}.", fee_words(*fee)))
            }
            Event::KeptOut { crasher, fee } => {
                of("cast", &self.scene_caller(), format!("keeps {} out, for {}.", self.name(crasher), fee_words(*fee)))
            }
            Event::SceneEnded => {
                let scene = self.scene.as_ref()?;
                let is_told =
                    !scene.settled.is_empty() || scene.procedure.as_ref().is_some_and(|it| it.success.is_some());
                return (!is_told).then(|| plain("cut", format!("Scene {} ends there.", scene.number)));
            }

            Event::Petitioned { petitioner, granter } => {
                of("petition", petitioner, format!("petitions {}.", self.name(granter)))
            }
            Event::Staked { who, side, count } => {
                let aim = if *side == Side::Force { "force" } else { "block" };
                of("stake", who, format!("puts {} towards a {aim}.", drama_tokens(*count)))
            }
            Event::Settled { verdict, from_kitty } => {
                let petition = self.scene.as_ref()?.petition.as_ref()?;
                let (asker, asked) = (self.name(&petition.petitioner), &petition.granter);
                let payer = self.holder_of(petition.earner_and_payer(*verdict).1);
                let source =
                    format!("a drama token from {}", if *from_kitty { "the kitty" } else { self.name(&payer) });
                match verdict {
                    Verdict::Granted => of("granted", asked, format!("gives way to {asker}, and earns {source}.")),
                    Verdict::Refused => of("refused", asked, format!("refuses {asker}, who earns {source}.")),
                    Verdict::Forced => {
                        of("forced", asked, format!("is forced to give way to {asker}, and earns 2 drama tokens."))
                    }
                    Verdict::Blocked => {
                        of("blocked", asked, format!("blocks the force, and {asker} earns 3 drama tokens."))
                    }
                }
            }

            Event::Opposed { target, .. } => {
                let target = target.map_or("The table deals".into(), |card| format!("The target is {card}"));
                plain("target", format!("The moderator spends a token in secret. {target}."))
            }
            Event::Spent { player, token } => of("spend", player, format!("spends the {token} token.")),
            Event::Drew { player, card, .. } => of("card", player, format!("draws {card}.")),
            Event::KnockedOut { card } => plain("card", format!("That knocks out {card}.")),
            Event::Revealed { opposition, success: true } => {
                plain("success", format!("The moderator’s token was {opposition}. It works."))
            }
            Event::Revealed { opposition, .. } => {
                plain("failure", format!("The moderator’s token was {opposition}. It fails."))
            }

            Event::BennySpent { player, boon } => {
                let gain = match boon {
                    Boon::Drama => "for a drama token".into(),
                    Boon::Procedural { token } => format!("to have the {token} token back"),
                    Boon::Card => "for another card".into(),
                    Boon::NextCall => "to call the next scene".into(),
                    Boon::BurnDrama { whose } => format!("to burn a drama token of {}", self.name(whose)),
                    Boon::BurnProcedural { whose, token } => {
                        format!("to burn the {token} token of {}", self.name(whose))
                    }
                };
                of("benny", player, format!("spends a benny {gain}."))
            }
            Event::Complicated { about, advantage, name, .. } => {
                let thing = if *advantage { "an advantage" } else { "a complication" };
                match about {
                    Some(player) => of("thread", player, format!("has {thing}: {name}")),
                    None => plain("complication", format!("The cell has {thing}: {name}")),
                }
            }
            Event::TiedUp { number } => plain(
                "thread",
                format!("A thread is tied up: {}", self.threads.iter().find(|it| it.number == *number)?.name),
            ),

            Event::VoteOpened => plain("vote", "The last scene is played, and the vote is open.".into()),
            Event::Voted { voter, .. } => of("ballot", voter, "has voted.".into()),
            Event::Counted { winners, ranked_on, .. } => {
                let scaled = if ranked_on.is_empty() { "" } else { " The sums are scaled for the missing ballots." };
                plain("bennies", format!("The bennies go to {}.{scaled}", self.names(winners)))
            }

            Event::Paused => return (!self.is_paused).then(|| plain("pause", "Play is paused.".into())),
            Event::Resumed => plain("resume", "Play goes on.".into()),
            Event::Noted { .. } => return None,

            Event::Corrected { who, drama, bennies, procedural } => {
                let unspent =
                    |tokens: &Vec<Token>| format!("{} unspent", listed(tokens.iter().map(Token::to_string), "none"));
                let counts = [
                    drama.map(drama_tokens),
                    bennies.map(|count| tally(count, "benny", "bennies")),
                    procedural.as_ref().map(unspent),
                ];
                of("correction", who, format!("is put right: {}.", listed(counts.into_iter().flatten(), "no change")))
            }
            Event::Attended { player, present } => {
                of("attendance", player, if *present { "is back." } else { "is away." }.into())
            }
            Event::Renamed { .. } => return None,
            Event::Joined { player, name } => plain("seat", format!("{name} joins the cell.")).about(player),
            Event::HandedOver { player, name } => {
                plain("seat", format!("{name} takes over from {}.", real_name(player)?)).about(player)
            }
            Event::Finished => plain("finale", "The series ends.".into()),
        })
    }
}
