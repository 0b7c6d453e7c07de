//! The game on paper.

use std::collections::BTreeMap;

use adjudicator_engine::stationery::{Emblem, Plan, Stationery, Topic};
use adjudicator_engine::{Paper, Role, listed};

use super::side::Side;
use super::state::{OneNight, Player};

const fn pyramid(lit: u32, shaded: u32) -> [(&'static str, u32); 2] {
    [("M12 1 2 20l11 3z", lit), ("M12 1l1 22 9-4z", shaded)]
}

const PYRAMIDS: [Emblem; 4] = [
    Emblem(&pyramid(0xf0524a, 0xb8302a)),
    Emblem(&pyramid(0x4fc46a, 0x2c8c45)),
    Emblem(&pyramid(0x5aa2f5, 0x2f6bbd)),
    Emblem(&pyramid(0xffd84a, 0xcfa31c)),
];

impl Paper for OneNight {
    fn stationery(&self) -> Stationery {
        let place = |player: &Player| {
            let homes = listed(player.homes.map(|home| self.map.name(home)), "");
            (player.id.clone(), format!("You begin in {homes}"))
        };
        let homes = self.players.0.iter().flat_map(|player| {
            player.homes.iter().filter_map(|home| Some((self.map.id(*home)?.clone(), player.id.clone())))
        });
        Stationery {
            game: "One-Night Strategic Azad".into(),
            slogan: "Two empires, one night, and nobody is sure what is inside the pyramids.".into(),
            emblems: PYRAMIDS.into(),
            crib: self.crib(),
            duties: duties(),
            places: Side::BOTH.map(|side| place(&self.players[side])).into(),
            play_map: Some(Plan { floor: self.map.floor.clone(), homes: homes.collect(), features: vec![] }),
            ..Stationery::default()
        }
    }
}

impl OneNight {
    fn crib(&self) -> Vec<Topic> {
        vec![
            Topic::new("To win", format!("Take every province, or hold the most after {} rounds.", self.rounds)),
            Topic::new("A turn", "Recruit, attack, move into empty land, build, make one free move, and draw."),
            Topic::new("Recruits", "A grunt costs 1 point, a minor piece 2 and a major piece 3."),
            Topic::new("Combat", "The higher sum wins. The loser owes twice the difference in casualties."),
            Topic::new(
                "Cards",
                "Two a turn, face up or into your stash. Hearts persuade, Spades shield, Clubs strike and Diamonds build.",
            ),
            Topic::new(
                "Pyramids",
                "Transform one to bring out its core: red attacks, green defends, blue observes and yellow thinks.",
            ),
        ]
    }
}

fn duties() -> BTreeMap<Role, Vec<Topic>> {
    let secrets = || Topic::new("Secrets", "The hub keeps them, and your screen shows none until the game is over.");
    let undo = || {
        Topic::new(
            "A slip",
            "Undo takes back the latest command, and then the one before, until one that showed a secret.",
        )
    };
    let presiding = Topic::new("You preside", "Start the game, hand over a seat, or finish it on the count.");
    let audience = Topic::new("The audience", "Post to the feed, and direct the big screen.");
    [
        (Role::Adjudicator, vec![presiding, undo(), secrets()]),
        (Role::Clerk, vec![undo(), secrets()]),
        (Role::Commentator, vec![audience, secrets()]),
    ]
    .into()
}
