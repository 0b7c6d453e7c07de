//! The API's handlers, listed once for both the router and the OpenAPI description.

use std::sync::{Arc, OnceLock};

use adjudicator_live::blocking::blocking;
use adjudicator_live::games::Games;
use adjudicator_types::to_json;
use axum::Router;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{MethodFilter, get, on};
use utoipa::Path;
use utoipa_axum::router::{OpenApiRouter, UtoipaMethodRouter};
use utoipa_axum::{PathItemExt, routes};

use super::schema;
use crate::hub::Hub;

/// The library's own router builds the description as it goes, which would cost every hub 15 MB.
macro_rules! handlers {
    ($($module:ident: $($handler:ident),+;)+) => {
        pastey::paste! {
            fn handlers() -> Router<Hub> {
                Router::new()$($(.route(
                    &super::$module::[<__path_ $handler>]::path(),
                    on(method_of::<super::$module::[<__path_ $handler>]>(), super::$module::$handler),
                ))+)+
            }
        }

        const DESCRIBED: &[fn() -> UtoipaMethodRouter<Hub>] = &[$($(|| routes!(super::$module::$handler)),+),+];
    };
}

handlers! {
    games: health, list, create, import, view, log, export, invitation, qr_code;
    setups: rehearse, settle, show, retitle;
    bin: delete, list, undelete, empty;
    weekend: show, change, call, sign_up, check_in, enter, codes, site;
    forgetting: traces, forget;
    roster: read;
    floors: plan, review, list, upload, download, save, delete;
    privacy: set;
    paper: list, print, list_for_event, print_for_event;
    history: event, timeline, frame, chronicle_html, chronicle_pdf, results_csv, results_json;
    commands: submit, preview;
    feed: live, open, read, write, close;
    show: show, story, photo, rule_names, summon, phrases, set_phrases;
    crowd: show, tap, send_photo;
    desk: show, comment, approve, decline, air, add_premises, deal, cue, end_cue;
    verse: scan, advise, hear_rhymes, find_rhymes;
    speech: model, fetch_model, transcript, try_recording, cards, try_card, microphone, set_microphone, send_sound;
    cameras: sight, marker;
    scribes: list, set;
    drill: set_up, show, begin, end;
    backups: show, take, download, choose_stick, forget_stick;
    network: set_wifi, clear_wifi, wifi_code, forget_misprints;
    appliance: show, qr_code, shut_down, show_hotspot, set_hotspot;
    updates: show, install;
    screens: announce, list, choose, forget;
    crew: show, change_mqtt, change_obs, try_mqtt, try_obs;
    checks: run, set_clock;
    devices: try_lamps, show, bind, fetch, mute, take_keys, play_edges;
    joining: join, visit, ask, list, answer, make_spare_key;
    passes: list, issue, revoke, reissue, reissue_all, review, end_review, qr_code;
    seats: code, qr_code;
    board: picture, show_bench, set_bench, bench_picture;
    pads: list, open_pairing, cancel_pairing, unpair, flash_targets, flash;
    bench_pads: show, add, set_cable, set_input, screens;
}

pub fn router() -> Router<Hub> {
    handlers().route("/api/openapi.json", get(description))
}

fn method_of<Handler: Path>() -> MethodFilter {
    let methods = Handler::methods().into_iter().map(|method| method.to_method_filter());
    methods.reduce(MethodFilter::or).expect("a handler names its method")
}

async fn description(State(games): State<Arc<Games>>) -> impl IntoResponse {
    static TEXT: OnceLock<String> = OnceLock::new();
    let describe = move || {
        let head = OpenApiRouter::with_openapi(schema::head(games.registry().rulesets));
        let api = DESCRIBED.iter().fold(head, |api, describe| api.routes(describe())).into_openapi();
        // The library misspells the formats of unsigned integers.
        to_json(&api).replace(r#""format":"u-int"#, r#""format":"uint"#)
    };
    ([(header::CONTENT_TYPE, "application/json")], blocking(|| TEXT.get_or_init(describe).as_str()).await)
}
