use std::fmt;
use std::str::FromStr;

use embedded_graphics::geometry::Size;

/// Waveshare's panels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PanelKind {
    /// The 7.5" V2, made after September 2023.
    #[default]
    Large,
    /// An earlier 7.5" V2, which has no fast or partial mode.
    OlderLarge,
    /// The 2.9" V2.
    Small,
}

impl PanelKind {
    pub const ALL: [Self; 3] = [Self::Large, Self::OlderLarge, Self::Small];

    /// As the wiring file has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Large => "7in5-v2",
            Self::OlderLarge => "7in5-v2-old",
            Self::Small => "2in9-v2",
        }
    }

    /// The size in landscape orientation.
    pub fn size(self) -> Size {
        match self {
            Self::Large | Self::OlderLarge => Size::new(800, 480),
            Self::Small => Size::new(296, 128),
        }
    }

    pub fn has_partial_mode(self) -> bool {
        self != Self::OlderLarge
    }

    pub(crate) fn has_fast_mode(self) -> bool {
        self == Self::Large
    }

    pub(crate) fn is_high_while_busy(self) -> bool {
        self == Self::Small
    }
}

impl FromStr for PanelKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let unknown = || format!("there is no panel `{name}`. The panels are {}", Self::ALL.map(Self::name).join(", "));
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(unknown)
    }
}

impl fmt::Display for PanelKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Large => "Waveshare 7.5\" V2",
            Self::OlderLarge => "Waveshare 7.5\" V2 (older)",
            Self::Small => "Waveshare 2.9\" V2",
        })
    }
}
