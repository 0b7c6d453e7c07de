//! A label has two markers side by side: its territory's, and one that means vacant. A flag covers the second with its
//! player's. Each marker is an AprilTag of the family tag36h11.

mod detector;
mod marker;
mod reading;

pub use detector::{Detector, Tag};
pub use marker::{MARKER_SIDE, Marker, SPACING};
pub use reading::{Reading, read_labels};
