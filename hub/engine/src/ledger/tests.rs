use serde_json::json;

use super::precondition::check;

#[test]
fn a_part_holds_only_while_all_that_it_names_is_so() {
    let state =
        json!({"purse": {"grapes": 3, "peppers": 1}, "asked": [{"from": "a", "to": "b"}], "none": [], "name": "נעה"});
    let parts = [
        (json!({"purse": {"grapes": 3}, "winner": null}), true),
        (json!({"purse": {"grapes": 4}}), false),
        (json!({"purse": null}), false),
        (json!({"gone": {}}), false),
        (json!({"asked": [{"to": "b"}]}), true),
        (json!({"asked": [{"to": "c"}]}), false),
        (json!({"asked": {"0": {"from": "a"}, "1": null}}), true),
        (json!({"asked": {"1": {"from": "a"}}}), false),
        (json!({"name": "\u{2067}נעה\u{2069}"}), true),
        (json!({"none": []}), true),
        (json!({"asked": []}), false),
    ];
    for (part, is_so) in parts {
        assert_eq!(check(&state, &part).is_ok(), is_so, "{part}");
    }
}
