use serde_json::json;

use super::precondition::check;
use super::{Entry, LogSize};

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

#[test]
fn an_import_passes_the_limit_of_entries_only_by_what_a_full_log_takes() {
    let entry = |kind| {
        let entry =
            json!({"seq": 1, "at": 0, "date": "", "by": {"role": "hub"}, "command": {"type": kind}, "events": []});
        serde_json::from_str::<Entry>(&entry.to_string()).unwrap()
    };
    let (comment, blank, mut size) = (entry("comment"), entry("blank"), LogSize::default());
    let taken = |size: &mut LogSize, entry| (0..).take_while(|_| size.admit(entry).is_ok()).count();
    assert_eq!([taken(&mut size, &comment), taken(&mut size, &blank)], [200_000, 9_999]);
}
