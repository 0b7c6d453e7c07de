//! A frame is a zero, then COBS of the postcard and its CRC-32, then a zero. The first zero ends any noise before it.

use crc::{CRC_32_ISCSI, Crc};
use heapless::Vec;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// With its zeros.
pub const FRAME_LIMIT: usize = 96;
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
const CRC_LENGTH: usize = 4;
/// The two zeros, and the one byte that COBS adds to anything this short.
const FRAMING: usize = 3;

pub type Frame = Vec<u8, FRAME_LIMIT>;

/// None for a value that is too long for a frame, which no packet is.
pub fn encode(value: &impl Serialize) -> Option<Frame> {
    let mut plain = [0; FRAME_LIMIT - FRAMING];
    let length = postcard::to_slice(value, &mut plain[..FRAME_LIMIT - FRAMING - CRC_LENGTH]).ok()?.len();
    let sum = CRC.checksum(&plain[..length]);
    plain[length..length + CRC_LENGTH].copy_from_slice(&sum.to_le_bytes());
    let mut framed = [0; FRAME_LIMIT];
    let stuffed = cobs::try_encode(&plain[..length + CRC_LENGTH], &mut framed[1..FRAME_LIMIT - 1]).ok()?;
    Frame::from_slice(&framed[..stuffed + 2]).ok()
}

/// Bytes between two zeros that were not a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFrame {
    TooLong,
    Stuffing,
    Checksum,
    /// Whole, but not a packet of this version.
    Unreadable,
}

#[derive(Clone, Debug, Default)]
pub struct Decoder {
    gathered: Vec<u8, FRAME_LIMIT>,
    has_overflowed: bool,
}

impl Decoder {
    /// Returns a result at the end of each frame. Earlier noise never prevents the next whole frame from being read.
    pub fn push<T: DeserializeOwned>(&mut self, byte: u8) -> Option<Result<T, BadFrame>> {
        if byte != 0 {
            self.has_overflowed |= self.gathered.push(byte).is_err();
            return None;
        }
        let Self { mut gathered, has_overflowed } = core::mem::take(self);
        (!gathered.is_empty()).then(|| if has_overflowed { Err(BadFrame::TooLong) } else { read(&mut gathered) })
    }
}

fn read<T: DeserializeOwned>(stuffed: &mut [u8]) -> Result<T, BadFrame> {
    let length = cobs::decode_in_place(stuffed).map_err(|_| BadFrame::Stuffing)?;
    let (plain, sum) = stuffed[..length].split_last_chunk::<CRC_LENGTH>().ok_or(BadFrame::Checksum)?;
    if CRC.checksum(plain) != u32::from_le_bytes(*sum) {
        return Err(BadFrame::Checksum);
    }
    match postcard::take_from_bytes(plain) {
        Ok((value, [])) => Ok(value),
        _ => Err(BadFrame::Unreadable),
    }
}
