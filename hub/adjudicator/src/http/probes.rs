//! What phones and laptops fetch to learn whether a network has the internet. Told that it has none, they leave it.

use axum::Router;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::get;

use crate::hub::Hub;

const APPLE: &str = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>\n";

pub fn router() -> Router<Hub> {
    Router::new()
        .route("/generate_204", get(StatusCode::NO_CONTENT))
        .route("/gen_204", get(StatusCode::NO_CONTENT))
        .route("/hotspot-detect.html", get(Html(APPLE)))
        .route("/library/test/success.html", get(Html(APPLE)))
        .route("/connecttest.txt", get("Microsoft Connect Test"))
        .route("/ncsi.txt", get("Microsoft NCSI"))
}
