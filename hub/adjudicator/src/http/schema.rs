//! The head of the OpenAPI description. The paths come from the handlers.

use adjudicator_engine::ledger::{Billboard, DeskCommand, Envelope, House, HouseCommand};
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{Modify, OpenApi};

#[derive(OpenApi)]
#[openapi(
    info(title = "Adjudicator"),
    components(schemas(Billboard, DeskCommand, Envelope, House, HouseCommand, crate::feed::Message, crate::gallery::Greeting)),
    modifiers(&TokensAndGames),
)]
pub struct Api;

struct TokensAndGames;

impl Modify for TokensAndGames {
    fn modify(&self, api: &mut utoipa::openapi::OpenApi) {
        let components = api.components.get_or_insert_default();
        components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
        components.schemas.extend(crate::rulesets::RULESETS.iter().flat_map(|ruleset| (ruleset.schemas)()));
    }
}
