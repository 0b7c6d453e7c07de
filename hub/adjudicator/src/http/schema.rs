//! The head of the OpenAPI description. The paths come from the handlers.

use adjudicator_engine::Ruleset;
use adjudicator_engine::api_types::ApiTypes;
use adjudicator_engine::ledger::{Billboard, DeskCommand, Envelope, House, HouseCommand};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

#[derive(OpenApi)]
#[openapi(
    info(title = "Adjudicator"),
    components(schemas(
        Billboard,
        DeskCommand,
        Envelope,
        House,
        HouseCommand,
        adjudicator_live::feed::Message,
        adjudicator_audience::readers::Greeting
    ))
)]
struct Api;

pub fn head(rulesets: &[&Ruleset]) -> utoipa::openapi::OpenApi {
    let mut api = Api::openapi();
    let components = api.components.get_or_insert_default();
    components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    components.schemas.extend(ApiTypes::of(rulesets).schemas);
    api
}
