//! Keeps the screens' types the same as the hub's.

use adjudicator_audience::show::{Cueing, ShowView};
use adjudicator_devices::DeviceReport;
use adjudicator_devices::board::BenchPanel;
use adjudicator_devices::buttons::{BrowserKeys, KeysTaken};
use adjudicator_devices::pads::{BenchPads, FlashOrder, FlashTargets, PadList};
use adjudicator_engine::api_types::ApiTypes;
use adjudicator_engine::ledger::{Billboard, DeskCommand, Envelope, House, HouseCommand, LogRow, UndoOffer};
use adjudicator_live::binding::Binding;
use adjudicator_live::feed::Message;
use adjudicator_live::game::Accepted;
use adjudicator_microphones::{MicrophoneView, ModelState, SoundCard};
use adjudicator_relay::crew;
use adjudicator_types::Problem;
use ts_rs::TypeVisitor;

use crate::RULESETS;
use crate::http::{
    appliance, bench_pads, board, crowd, desk, devices, games, joining, pads, passes, rescue, show, speech, verse,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../kiosk/src/api/generated.ts");
const COMMAND: &str = "UPDATE_TYPES=1 cargo test --workspace --lib contract";

macro_rules! visit {
    ($types:ident: $($type:ty),*) => { $($types.visit::<$type>();)* };
}

#[test]
fn the_screens_types_are_the_hubs() {
    let mut types = ApiTypes::of(RULESETS).typescript;
    visit!(types: Envelope, House, HouseCommand, LogRow, UndoOffer, Message<'static>, Problem, Accepted, adjudicator_audience::readers::Greeting);
    visit!(types: verse::LineInProgress, verse::LineAdvice, verse::RhymeVerdicts, verse::RhymesFound);
    visit!(types: adjudicator_live::backup::BackupReport, adjudicator_roster::Roster, games::Programme, games::NewGame, games::Created, games::Invitation);
    visit!(types: adjudicator_audience::history::event::Fixtures, adjudicator_audience::history::replay::Timeline, adjudicator_audience::history::replay::ReplayFrame);
    visit!(types: adjudicator_live::floors::FloorListing, adjudicator_live::floors::SavedFloor);
    visit!(types: passes::Card, passes::CodeReview, Binding, DeviceReport, devices::Edges, crate::http::feed::OpenedFeed);
    visit!(types: joining::Joining, joining::Joined, joining::Asked, joining::TakeoverRequest, joining::TakeoverAnswer, joining::SpareKey);
    visit!(types: crate::checks::Check, appliance::HubStatus, appliance::Hotspot, rescue::RescueOffer);
    visit!(types: crate::http::updates::UpdateStatus);
    visit!(types: adjudicator_audience::screens::ScreenListing, crate::http::screens::Showing);
    visit!(types: BenchPanel, board::PanelSetting, PadList, pads::SeatToPair, FlashOrder, FlashTargets);
    visit!(types: BenchPads, bench_pads::AddedPad, bench_pads::CableSetting, bench_pads::PadLevel);
    visit!(types: crate::http::paper::PaperList, adjudicator_print::typeset::PaperSize, crate::http::privacy::Privacy);
    visit!(types: Billboard, DeskCommand, ShowView, Cueing, adjudicator_audience::show::StoryView, show::Summons, show::Phrases);
    visit!(types: crowd::FanView, crowd::FanTap, adjudicator_audience::show::DeskView, adjudicator_audience::crowd::SubmissionStatus, desk::CardsRead);
    visit!(types: speech::Transcript, speech::CardTest, ModelState, SoundCard, MicrophoneView);
    visit!(types: adjudicator_cameras::Sighting, adjudicator_audience::crowd::ScribeList, crate::drill::DrillView);
    visit!(types: adjudicator_weekend::view::WeekendView, adjudicator_weekend::change::WeekendChange, adjudicator_weekend::Traces);
    visit!(types: crate::http::weekend::SignUp, crate::http::bin::BinnedGame, adjudicator_audience::history::replay::KeptReplay);
    visit!(types: crew::CrewReport, crew::MqttChange, crew::ObsChange, crew::MomentTrial);
    visit!(types: BrowserKeys, KeysTaken);
    let source = format!("// Generated from the hub's types by: {COMMAND}\n\n{}", types.into_source());
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &source).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == source, "generated.ts is out of date. Run: {COMMAND}");
}
