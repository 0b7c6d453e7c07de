//! What is remembered of a series: its setting, its people, and each episode scene by scene.

use adjudicator_engine::Replay;
use adjudicator_engine::chronicle::{Chronicle, Deed, Section};

use super::episode::Episode;
use super::petition::{SettledPetition, Verdict};
use super::scene::Scene;
use super::state::{Lakkar, Player};

impl Replay for Lakkar {
    fn chronicle(&self, _: Vec<Deed>) -> Chronicle {
        let entry = |title: &str, text: String| Deed { title: title.into(), text, ..Deed::default() };
        let section = |title: &str, preface: String, deeds: Vec<Deed>| Section { title: title.into(), preface, deeds };
        let cell = &self.cell;
        let ship = cell.ship.as_ref().map(|ship| format!("Their ship was the {ship}.")).unwrap_or_default();
        let answers = cell.answers.iter().map(|(prompt, text)| entry(prompt.idea().name, text.to_string()));
        let pasts = cell.pasts.iter().map(|past| entry(&self.names(&past.between), past.text.to_string()));
        let recurring = cell
            .recurring
            .values()
            .map(|it| entry(it.name.as_str(), it.text.iter().map(ToString::to_string).collect()));
        let sections = [
            section("The cell", ship, self.players.iter().map(|player| self.portrait(player)).collect()),
            section("The Empire", String::new(), answers.collect()),
            section("What went before", String::new(), pasts.collect()),
            section("Recurring characters", String::new(), recurring.collect()),
        ];
        let episodes = (1..).zip(&self.episodes).map(|(number, episode)| self.account(number, episode));
        let epitaph = |it: &Player| Some((it.id.clone(), format!("Played {}", it.character.character.as_ref()?)));
        Chronicle {
            epitaphs: self.players.iter().filter_map(epitaph).collect(),
            sections: sections.into_iter().filter(|it| !it.deeds.is_empty()).chain(episodes).collect(),
            credit: Some("a series for Robin D. Laws’s DramaSystem".into()),
            ..Chronicle::default()
        }
    }
}

impl Lakkar {
    fn portrait(&self, Player { id, name, character, .. }: &Player) -> Deed {
        let wants = self.cell.wants.iter().filter(|it| it.player == *id);
        let wants = wants.map(|it| format!("From {}: {}", self.name(&it.from), it.want));
        let lines = [
            character.full_name.as_ref().map(ToString::to_string),
            character.desire.as_ref().map(|desire| format!("Desire: {desire}")),
            character.poles().map(|poles| format!("Poles: {poles}")),
        ];
        Deed {
            title: self.name(id).into(),
            text: lines.into_iter().flatten().chain(wants).collect::<Vec<_>>().join("\n"),
            byline: name.to_string(),
            seat: Some(id.clone()),
            fate: character.role.map(|role| role.idea().name.to_owned()).unwrap_or_default(),
            ..Deed::default()
        }
    }

    fn account(&self, number: usize, episode: &Episode) -> Section {
        let winners =
            episode.tallies.as_ref().map(|all| self.names(all.iter().filter(|it| it.benny).map(|it| &it.player)));
        Section {
            title: format!("Episode {number}: {}", episode.theme),
            preface: winners.map(|names| format!("The bennies went to {names}.")).unwrap_or_default(),
            deeds: episode.scenes.iter().map(|scene| self.summary(scene)).collect(),
        }
    }

    fn summary(&self, scene: &Scene) -> Deed {
        let outcome = |SettledPetition { petitioner, granter, verdict }: &SettledPetition| {
            let (asker, asked) = (self.name(petitioner), self.name(granter));
            match verdict {
                Verdict::Granted => format!("{asked} gave way to {asker}."),
                Verdict::Refused => format!("{asked} refused {asker}."),
                Verdict::Forced => format!("{asker} forced a concession from {asked}."),
                Verdict::Blocked => format!("{asked} would not be forced by {asker}."),
            }
        };
        let opening = scene.text.iter().map(ToString::to_string).chain([format!("With {}.", self.names(&scene.cast))]);
        let success = scene.procedure.as_ref().and_then(|it| it.success);
        Deed {
            at: Some(scene.at),
            title: format!("{}. {}", scene.number, scene.place),
            text: opening.chain(scene.settled.iter().map(outcome)).collect::<Vec<_>>().join("\n"),
            byline: self.subject(&scene.caller).into(),
            seat: self.player(&scene.caller).map(|player| player.id.clone()),
            fate: success.map_or("", |success| if success { "It worked" } else { "It failed" }).into(),
            ..Deed::default()
        }
    }
}
