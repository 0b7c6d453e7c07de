use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Problem;

/// The limits of Wi-Fi itself.
const NAME_BYTES: std::ops::RangeInclusive<usize> = 1..=32;
const PASSWORD_BYTES: std::ops::RangeInclusive<usize> = 8..=63;

/// The network that the crowd is invited to join. It is no secret: the big screen and the poster show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Wifi {
    pub name: String,
    /// Empty for an open network.
    #[serde(default)]
    pub password: String,
}

impl Wifi {
    pub fn check(&self) -> Result<(), Problem> {
        let fault = match () {
            () if !NAME_BYTES.contains(&self.name.len()) => "A Wi-Fi name has 1 to 32 bytes.",
            () if !self.password.is_empty() && !PASSWORD_BYTES.contains(&self.password.len()) => {
                "A Wi-Fi password has 8 to 63 characters, or none for an open network."
            }
            () if self.name.chars().chain(self.password.chars()).any(char::is_control) => {
                "A Wi-Fi name or password has no line breaks or other control characters."
            }
            () => return Ok(()),
        };
        Err(Problem::refused("bad-wifi", fault))
    }

    /// The text of the QR code that joins it.
    pub fn code(&self) -> String {
        match self.password.as_str() {
            "" => format!("WIFI:T:nopass;S:{};;", escaped(&self.name)),
            password => format!("WIFI:T:WPA;S:{};P:{};;", escaped(&self.name), escaped(password)),
        }
    }
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| "\\;,\":".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wifi(name: &str, password: &str) -> Wifi {
        Wifi { name: name.into(), password: password.into() }
    }

    #[test]
    fn a_name_or_password_cannot_end_its_field_of_the_code() {
        assert_eq!(wifi("A;P:b", r#"x\y,"z"!"#).code(), r#"WIFI:T:WPA;S:A\;P\:b;P:x\\y\,\"z\"!;;"#);
        assert_eq!(wifi("Azad", "").code(), "WIFI:T:nopass;S:Azad;;");
    }

    #[test]
    fn what_no_router_would_take_is_refused() {
        assert!(wifi("Зал", "aubergine").check().is_ok());
        for bad in [wifi("", ""), wifi(&"я".repeat(17), ""), wifi("Azad", "short"), wifi("A\nB", "")] {
            assert!(bad.check().is_err(), "{bad:?}");
        }
    }
}
