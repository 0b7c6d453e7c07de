fn main() -> std::process::ExitCode {
    adjudicator::run(adjudicator::RULESETS)
}
