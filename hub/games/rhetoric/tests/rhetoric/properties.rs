//! What holds over random play, lawful and otherwise.

use adjudicator_engine::Viewer;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::scene::*;

const SQUARES: [&str; 8] = ["treason", "scandal", "crime", "war", "money", "religion", "nature", "legacy"];

/// Every command that a phone could be offered, with whether it is.
fn candidates(scene: &Scene, player: &str) -> Vec<(Value, bool)> {
    let offers = scene.offers(player);
    let lists = |list: &Value, item: Value| list.as_array().is_some_and(|list| list.contains(&item));
    let mut candidates = vec![
        (json!({"type": "beseek", "final": true}), offers["final"] == true),
        (reward(player, "nature"), offers["reward"] == true),
        (json!({"type": "move-on"}), offers["move_on"] == true),
    ];
    candidates.extend(["write", "beseek", "roll"].map(|kind| (json!({"type": kind}), offers[kind] == true)));
    candidates
        .extend((1..=21).map(|card| (json!({"type": "pick", "card": card}), lists(&offers["pick"], card.into()))));
    for square in SQUARES {
        candidates.push((forswear(player, square), lists(&offers["forswear"], square.into())));
        for (amount, currency) in (1..6).flat_map(|amount| [(amount, "low"), (amount, "high")]) {
            let is_offered = lists(&offers["bids"][square], json!({"currency": currency, "amount": amount}));
            candidates.push((bid(player, square, &format!("{amount} {currency}")), is_offered));
        }
    }
    candidates
}

/// Bots play some way into a game.
fn somewhere(luck: u64, commands: u64, options: Value) -> Scene {
    let mut scene = Scene::penned(options);
    scene.luck = luck;
    for step in 0..commands {
        if !scene.game.is_finished() {
            scene.bot_plays(luck ^ step);
        }
    }
    scene
}

fn any_command() -> impl Strategy<Value = Value> {
    (0..14_usize, prop::sample::select(COURT.to_vec()), 2..13_u8, 0..8_usize, any::<bool>()).prop_map(
        |(choice, player, total, square, overrule)| {
            let command = match choice {
                0 => write(player, &["pun"]),
                1 => bid(player, SQUARES[square], &format!("{} low", total / 4)),
                2 => beseek(player, total),
                3 => ask_final(player, total),
                4 => roll(total),
                5 => forswear(player, SQUARES[square]),
                6 => reward(player, "artifice"),
                7 => purse(player, 0, 0),
                8 => json!({"type": "pick", "player": player, "card": total}),
                9 => json!({"type": "undo", "seq": u32::from(total) * 9}),
                10 => json!({"type": "move-on"}),
                11 => plain("hold", player),
                _ => plain("veto", player),
            };
            if overrule { overruled(command) } else { command }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: scale(4, 64), rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_phone_is_offered_exactly_what_would_be_accepted(luck: u64, commands in 0..260_u64) {
        let scene = somewhere(luck, commands, json!({}));
        for player in COURT {
            for (command, is_offered) in candidates(&scene, player) {
                let verdict = scene.game.fork().submit(&seat(player), &command, &scene.world());
                prop_assert_eq!(verdict.is_ok(), is_offered, "{} from {}: {:?}", command, player, verdict.err());
            }
        }
    }

    #[test]
    fn whatever_officials_do_a_refusal_changes_nothing_undo_restores_replay_agrees_and_the_game_can_end(
        luck: u64,
        commands in 0..200_u64,
        meddling in prop::collection::vec(any_command(), 40),
    ) {
        let mut scene = somewhere(luck, commands, json!({"claim_veto": true}));
        let adjudicator = adjudicator_engine::Actor::new(adjudicator_engine::Role::Adjudicator);
        for command in meddling {
            let before = scene.state();
            match scene.send(&adjudicator, &command) {
                Ok(seq) => {
                    let mut undone = scene.game.fork();
                    if let Err(denial) = undone.submit(&adjudicator, &undo(seq), &scene.world()) {
                        let events = scene.game.entries().last().unwrap().events.get();
                        prop_assert!(events.contains("dealt") || events.contains("turned"), "{}: {}", command, denial);
                        continue;
                    }
                    prop_assert_eq!(undone.view(&Viewer::Official), before, "{}", command);
                }
                Err(_) => prop_assert_eq!(scene.state(), before),
            }
        }
        prop_assert_eq!(scene.replayed().view(&Viewer::Official), scene.state());
        scene.play_out(luck >> 32);
    }
}
