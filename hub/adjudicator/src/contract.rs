//! Keeps the screens' types the same as the hub's.

use adjudicator_engine::ledger::{Billboard, DeskCommand, Envelope, House, HouseCommand, LogRow, UndoOffer};
use adjudicator_engine::published::TypeScript;
use ts_rs::TypeVisitor;

use crate::board::BenchPanel;
use crate::buttons::{Binding, Devices};
use crate::feed::Message;
use crate::game::Accepted;
use crate::http::{
    appliance, bench_pads, board, crowd, desk, devices, games, joining, pads, passes, rescue, show, verse,
};
use crate::pads::{BenchPads, PadList};
use crate::problem::Problem;
use crate::rulesets::RULESETS;
use crate::show::{Cueing, ShowView};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../kiosk/src/hub/generated.ts");
const COMMAND: &str = "UPDATE_TYPES=1 cargo test --lib contract";

macro_rules! visit {
    ($types:ident: $($type:ty),*) => { $($types.visit::<$type>();)* };
}

#[test]
fn the_screens_types_are_the_hubs() {
    let mut types = TypeScript::default();
    visit!(types: Envelope, House, HouseCommand, LogRow, UndoOffer, Message<'static>, Problem, Accepted, crate::gallery::Greeting);
    visit!(types: verse::LineInProgress, verse::LineAdvice, verse::RhymeVerdicts, verse::RhymesFound);
    visit!(types: crate::backup::BackupReport, crate::roster::Roster, games::Programme, games::NewGame, games::Created, games::Invitation);
    visit!(types: crate::annals::event::Fixtures, crate::annals::replay::Timeline, crate::annals::replay::ReplayFrame);
    visit!(types: crate::floors::FloorListing, crate::floors::SavedFloor);
    visit!(types: passes::Card, passes::CodeReview, Binding, Devices, devices::Edges, crate::http::feed::OpenedFeed);
    visit!(types: joining::Joining, joining::Joined, joining::Asked, joining::TakeoverRequest, joining::TakeoverAnswer, joining::SpareKey);
    visit!(types: crate::checks::Check, appliance::HubStatus, appliance::Hotspot, rescue::RescueOffer);
    visit!(types: crate::screens::ScreenListing, crate::http::screens::Showing);
    visit!(types: BenchPanel, board::PanelSetting, PadList, pads::SeatToPair);
    visit!(types: BenchPads, bench_pads::AddedPad, bench_pads::CableSetting, bench_pads::PadLevel);
    visit!(types: crate::http::paper::PaperList, crate::paper::PaperSize, crate::http::privacy::Privacy);
    visit!(types: Billboard, DeskCommand, ShowView, Cueing, show::StoryView, show::Summons, show::Phrases);
    visit!(types: crowd::FanView, crowd::FanTap, crate::show::DeskView, crate::crowd::OfferingStatus, desk::CardsRead);
    RULESETS.iter().for_each(|ruleset| (ruleset.declare)(&mut types));
    let source = format!("// Generated from the hub's types by: {COMMAND}\n\n{}", types.into_source());
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &source).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == source, "generated.ts is out of date. Run: {COMMAND}");
}
