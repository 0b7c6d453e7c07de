use adjudicator_engine::Ruleset;

/// Every game that the hub can run. Adding a game means adding a line here.
pub static RULESETS: &[&Ruleset] = &[
    &adjudicator_mornington::RULESET,
    &adjudicator_rhetoric::RULESET,
    &adjudicator_one_night::RULESET,
    &adjudicator_lakkar::RULESET,
];
