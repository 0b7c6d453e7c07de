//! The series on paper: cribs, a briefing, and each character as written so far.

use std::collections::BTreeMap;

use adjudicator_engine::stationery::{CharacterSheet, Emblem, Form, FormRow, Passage, Stationery, Topic};
use adjudicator_engine::{Paper, Role, listed};

use super::pitch::BackgroundPrompt;
use super::state::{Lakkar, Player};

const DISC: &str = "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0z";
const CORE: &str = "M7 12a5 5 0 1 0 10 0 5 5 0 1 0-10 0z";
const TOKENS: [Emblem; 3] = [
    Emblem(&[(DISC, 0x4fd98a), (CORE, 0xc8f7da)]),
    Emblem(&[(DISC, 0xffd84d), (CORE, 0xfff3c2)]),
    Emblem(&[(DISC, 0xff6b5e), (CORE, 0xffd0cb)]),
];

impl Paper for Lakkar {
    fn stationery(&self) -> Stationery {
        let place = |player: &Player| player.character.role.map_or("Of the cell", |role| role.idea().name).to_owned();
        Stationery {
            game: "Special Circumstances: Lakkar Cell".into(),
            slogan: "A few agents of utopia, a cruel empire, and everything they cannot say to each other.".into(),
            emblems: TOKENS.into(),
            crib: crib(),
            places: self.players.iter().map(|player| (player.id.clone(), place(player))).collect(),
            duties: duties(),
            briefing: briefing(),
            forms: self.forms(),
            characters: self.players.iter().map(|player| self.character_sheet(player)).collect(),
            ..Stationery::default()
        }
    }
}

impl Lakkar {
    fn character_sheet(&self, Player { id, name, character, hand, .. }: &Player) -> CharacterSheet {
        let field = |title: &str, text: Option<String>| Topic::new(title, text.unwrap_or_default());
        let mut fields = vec![
            field("Full name", character.full_name.as_ref().or(character.character.as_ref()).map(ToString::to_string)),
            field("Role", character.role.map(|role| format!("{}. {}", role.idea().name, role.idea().text))),
            field("Desire", character.desire.as_ref().map(ToString::to_string)),
            field("Dramatic poles", character.poles()),
        ];
        let mut pasts: Vec<_> = (self.cell.pasts_of(id))
            .map(|past| {
                let others = self.names(past.between.iter().filter(|other| *other != id));
                field(&format!("A past with {others}"), Some(past.text.to_string()))
            })
            .collect();
        pasts.resize(pasts.len().max(2), field("A shared past", None));
        fields.extend(pasts);
        let players = self.players.iter().map(|other| &other.id).filter(|other| *other != id);
        for other in players.chain(self.cell.recurring.keys().filter(|it| self.cell.want(id, it).is_some())) {
            let words = self.cell.want(id, other).map(|it| match it.obstacle.is_blank() {
                true => it.want.to_string(),
                false => format!("{}\nWhy not: {}", it.want, it.obstacle),
            });
            fields.push(field(&format!("Wants from {}", self.name(other)), words));
        }
        let counters = vec![
            Topic::new("Drama tokens", ""),
            Topic::new("Procedural tokens", listed(hand.procedural.iter().map(ToString::to_string), "")),
            Topic::new("Bennies", hand.bennies.to_string()),
        ];
        CharacterSheet {
            seat: id.clone(),
            title: self.name(id).into(),
            byline: format!("Played by {name}"),
            fields,
            counters,
        }
    }

    fn forms(&self) -> Vec<Form> {
        let players = self.players.iter().map(|player| FormRow { seat: Some(player.id.clone()), cells: vec![] });
        let columns = [("Player", 3), ("Order", 1), ("Ranks given", 4), ("Sum", 1), ("Less drama", 2), ("Tally", 1)];
        let questions =
            BackgroundPrompt::ALL.into_iter().map(|it| FormRow { seat: None, cells: vec![it.idea().name.into()] });
        vec![
            Form::new(
                "The vote",
                "The two lowest tallies earn a benny, and so does any that ties with either. If a ballot is missing, scale each sum to a full vote.",
                &columns,
                players,
            ),
            Form::new("The Empire", "What the table has settled.", &[("Question", 1), ("Answer", 5)], questions),
        ]
    }
}

fn crib() -> Vec<Topic> {
    vec![
        Topic::new(
            "Calling",
            "In your turn, say who is there and where. A scene without you costs a drama token, or your green.",
        ),
        Topic::new("Petitions", "One asks, one grants or refuses. Whoever does not get their way earns a drama token."),
        Topic::new(
            "Drama tokens",
            "2 force a concession and 3 block that. 1 ducks a scene, crashes one, or keeps a crasher out.",
        ),
        Topic::new(
            "Procedure",
            "Match the target card. Green draws two; yellow one; red one, and the best match goes.",
        ),
        Topic::new("Bennies", "Play both your poles, and the vote may give you one. Spend one a scene at most."),
        Topic::new("Pause", "Your button stops the scene. Nobody is told who pressed, and nobody asks."),
    ]
}

fn duties() -> BTreeMap<Role, Vec<Topic>> {
    let moderator = vec![
        Topic::new("You are the moderator", "You play every recurring character, call scenes in your turn, and vote."),
        Topic::new("Your screen", "It holds your notes and your secret token, so keep it to yourself."),
        Topic::new("A pause", "Do not ask who. Offer to skip, rewind or cut the scene, and then resume."),
    ];
    let clerk = vec![Topic::new(
        "The table’s tablet",
        "Tap a name to act for that player. It shows none of the moderator’s secrets.",
    )];
    let commentator = vec![Topic::new(
        "The audience",
        "Post to the feed and direct the big screen, once the moderator has opened the game.",
    )];
    [(Role::Adjudicator, moderator), (Role::Clerk, clerk), (Role::Commentator, commentator)].into()
}

fn briefing() -> Vec<Passage> {
    vec![
        Passage::new(
            "The mission",
            "Quietly.",
            "You come from a civilisation that has everything, or you work for it. It has sent you into the Lakkar Empire, to break it, take it, mend it or let it be. Help is a long way off.",
        ),
        Passage::new(
            "The cell",
            "Look at each player in turn.",
            "This story is about what you need from each other. Choose a role, a desire, and two poles to be torn between. Then tell us what you want from everybody here, and they will tell us why you cannot have it.",
        ),
        Passage::new(
            "The tokens",
            "Hold one up.",
            "Give way, or be turned down, and you earn one of these. Save two, and somebody will have to give way to you.",
        ),
        Passage::new(
            "The pause",
            "Show the button.",
            "The Empire is cruel, and this table is not. Press this whenever you like, and the scene stops. Nobody will know that it was you.",
        ),
    ]
}
