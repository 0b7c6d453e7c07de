//! The hub with a fifth game. It takes the same commands and flags as `adjudicator`.

fn main() -> std::process::ExitCode {
    adjudicator::run([adjudicator::RULESETS, &[&adjudicator_nim::RULESET]].concat().leak())
}
