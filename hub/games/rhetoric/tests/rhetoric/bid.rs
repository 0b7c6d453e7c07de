use adjudicator_engine::placard::Body;

use crate::scene::*;

fn offered(scene: &Scene, player: &str) -> String {
    let stakes = scene.offers(player)["bids"]["war"].as_array().cloned().unwrap_or_default();
    let stakes = stakes.iter().map(|stake| format!("{} {}", stake["amount"], stake["currency"].as_str().unwrap()));
    stakes.collect::<Vec<_>>().join(", ")
}

/// The Monk is rich, and it is his turn after that bid of the Fool's.
fn facing(mut scene: Scene, standing: &str) -> Scene {
    scene.open().does(purse("monk", 9, 9));
    scene.does(if standing.is_empty() { beseek("fool", 3) } else { overruled(bid("fool", "war", standing)) });
    scene
}

#[test]
fn a_verse_allows_the_next_two_bids_and_no_other() {
    for (standing, allowed) in [("", "1 low, 1 high"), ("2 low", "2 high, 3 low"), ("2 high", "3 low, 3 high")] {
        let mut scene = facing(Scene::debating(), standing);
        assert_eq!(offered(&scene, "monk"), allowed);
        for stake in (0..6).flat_map(|amount| ["low", "high"].map(|currency| format!("{amount} {currency}"))) {
            if !allowed.contains(&stake) {
                scene.refuses(bid("monk", "war", &stake), "bad-bid");
            }
        }
    }
}

#[test]
fn the_endgame_allows_one_more_of_either() {
    for (standing, allowed) in [
        ("", "1 low, 1 high, 2 low, 2 high"),
        ("2 low", "2 high, 3 low, 3 high, 4 low"),
        ("2 high", "3 low, 3 high, 4 low, 4 high"),
    ] {
        assert_eq!(offered(&facing(Scene::at_endgame(on_paper(), &["fool"]), standing), "monk"), allowed);
    }
}

#[test]
fn a_beaten_bid_goes_to_the_bank_even_when_it_is_ones_own() {
    let mut scene = Scene::debating();
    scene.all([bid("fool", "war", "1 low"), beseek("monk", 3), beseek("spy", 3), bid("fool", "war", "1 high")]);
    assert_eq!(scene.coins("fool"), (0, 0));
    assert_eq!(scene.at("/board/war"), json!({"player": "fool", "currency": "high", "amount": 1}));
}

#[test]
fn a_bid_beyond_the_purse_is_neither_offered_nor_taken() {
    let mut scene = Scene::debating();
    scene.does(bid("fool", "war", "1 high"));
    assert_eq!(offered(&scene, "monk"), "");
    assert_eq!(scene.refuses(bid("monk", "war", "2 low"), "cannot-pay"), "That takes 2 Low, and Monk has 1.");
    scene.refuses(bid("monk", "caprice", "1 low"), "bad-bid");
}

#[test]
fn each_total_pays_the_holder_of_its_square_one_coin_of_the_bids_currency() {
    let squares = "treason 3,scandal 4,crime 5,war 6,money 8,religion 9,nature 10,legacy 11";
    for (square, total) in squares.split(',').filter_map(|pair| pair.split_once(' ')) {
        let mut scene = Scene::debating();
        scene.all([overruled(bid("fool", square, "3 high")), beseek("monk", total.parse().unwrap())]);
        assert_eq!((scene.coins("fool"), scene.at("/temper"), scene.turn()), ((1, 1), json!("pleased"), "spy".into()));
    }
}

#[test]
fn the_placard_shows_the_odds_the_bids_the_roll_and_the_turn() {
    let mut scene = Scene::debating();
    let placard = scene.all([bid("fool", "war", "1 high"), beseek("monk", 9)]).game.placard();
    let Body::Squares(squares) = &placard.body else { panic!("no squares") };
    assert_eq!(squares.iter().map(|square| square.odds.0).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    let stake = squares[4].stake.as_ref().unwrap();
    assert_eq!((squares[4].label.as_str(), stake.owner.as_str(), stake.currency.as_str()), ("War", "Fool", "High"));
    assert_eq!((placard.dice, placard.cue.unwrap().text, squares[7].was_rolled), (vec![4, 5], "Spy".into(), true));
}
