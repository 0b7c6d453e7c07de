use crate::scene::*;

fn with_terrain(terrain: Value) -> Scene {
    let mut scene = Scene::new();
    scene.does(json!({"type": "terrain", "at": "b", "terrain": terrain}));
    scene.does(march("red", "a", "b", "AAO"));
    scene
}

#[test]
fn terrain_helps_only_its_defender() {
    for (command, totals) in [(battle("blue", "c", "b"), (1, 5)), (battle("red", "b", "c"), (3, 1))] {
        let mut scene = with_terrain(json!({"name": "The Chair", "defence": 2}));
        scene.clear("a").place("blue", "c", "A").does(command);
        assert_eq!(scene.totals(), totals);
    }
}

#[test]
fn terrain_may_delay_leaving() {
    let mut scene = with_terrain(json!({"name": "The Swamp", "delay_seconds": 30}));
    scene.wait(29_999);
    scene.refuses(march("red", "b", "c", "A"), "delayed");
    scene.wait(1);
    scene.does(march("red", "b", "c", "A"));
}

#[test]
fn a_yield_is_claimed_by_its_holder_every_so_many_minutes_and_can_be_traded() {
    let mut scene = with_terrain(json!({"name": "The Cake", "yields": {"name": "a slice", "every_minutes": 2}}));
    let harvest = |player| json!({"type": "harvest", "player": player, "at": "b"});
    scene.refuses(harvest("blue"), "not-yours");
    scene.does(harvest("red"));
    scene.wait(119_999);
    scene.refuses(harvest("red"), "not-due");
    scene.wait(1);
    scene.does(harvest("red"));
    scene.refuses(json!({"type": "trade", "player": "red", "to": "blue", "yields": {"b": 3}}), "no-yield");
    scene.does(json!({"type": "trade", "player": "red", "to": "blue", "yields": {"b": 2}}));
    assert_eq!([scene.at("/players/red/yields"), scene.at("/players/blue/yields")], [json!({}), json!({"b": 2})]);
}
