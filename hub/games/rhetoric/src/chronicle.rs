//! What is remembered of a game: its scenes, its poems, and what became of the poets.

use adjudicator_engine::chronicle::{Chronicle, Deed, Poem, Section};
use adjudicator_engine::{Die, Replay, listed};

use super::event::Event;
use super::exile::Fate;
use super::form::PoemForm;
use super::square::Dice;
use super::state::{Courtier, Rhetoric};
use super::writing::PoemLine;

impl Replay for Rhetoric {
    fn chronicle(&self, scenes: Vec<Deed>) -> Chronicle {
        let preface = format!("The matters that came before {}.", self.options.queen.styling().name);
        let poets = self.courtiers.iter().filter(|courtier| !courtier.poem.is_empty());
        Chronicle {
            epitaphs: self.courtiers.iter().filter_map(|it| Some((it.id.clone(), self.epitaph(it)?))).collect(),
            sections: vec![Section { title: "The scenes".into(), preface, deeds: scenes }],
            poems: poets.map(|poet| self.fair_copy(poet)).collect(),
            credit: Some("a game by Jeff R.".into()),
            ..Chronicle::default()
        }
    }

    fn recount(&self, event: &Event) -> Option<Deed> {
        let (Event::SceneWon { player } | Event::Ended { consort: Some(player) }) = event else { return None };
        let setter = self.setter.as_ref().map(|setter| format!("Set by {}.", self.name(setter)));
        let exiles = listed(self.exiles.iter().map(|exile| self.name(exile).to_owned()), "");
        let exiles = (!exiles.is_empty()).then(|| format!("It was the undoing of {exiles}."));
        let text: Vec<_> = self.matter.iter().map(ToString::to_string).chain(setter).chain(exiles).collect();
        Some(Deed {
            title: self.scene_name(self.scene),
            text: text.join("\n"),
            byline: self.name(player).into(),
            seat: Some(player.clone()),
            fate: if matches!(event, Event::Ended { .. }) { "Became Consort" } else { "Won the scene" }.into(),
            ..Deed::default()
        })
    }

    fn dice_in(&self, event: &Event) -> Vec<Die> {
        let Event::Rolled { dice, .. } = event else { return vec![] };
        dice.0.map(|face| Die { sides: Dice::SIDES.into(), face: face.into() }).into()
    }
}

impl Rhetoric {
    fn epitaph(&self, courtier: &Courtier) -> Option<String> {
        let queen = self.options.queen.styling();
        Some(match self.fate_of(courtier)? {
            Fate::Consort => format!("Consort to {}", queen.name),
            Fate::Favoured => format!("Grew old in {} favour", queen.their),
            Fate::Fled => "Fled the realm, never to return".into(),
            Fate::Executed => "Executed for treason".into(),
        })
    }

    fn fair_copy(&self, poet: &Courtier) -> Poem {
        let words = |line: &PoemLine| line.text.as_ref().map(ToString::to_string).unwrap_or_default();
        let stanzas = poet.poem.chunk_by(|a, b| a.scene == b.scene);
        Poem {
            seat: poet.id.clone(),
            form: if self.options.form == PoemForm::Sonnet { "sonnet" } else { "sestina" }.into(),
            stanzas: stanzas.map(|lines| lines.iter().map(words).collect()).collect(),
            footnote: format!("Nature {} · Artifice {}", poet.sheet.nature, poet.sheet.artifice),
        }
    }
}
