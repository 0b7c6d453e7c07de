//! A firmware file. The boot ROM ignores a bad block and reports nothing, so each is checked before any is written.

const BLOCK: usize = 512;
const PAGE: u32 = 256;
const FLASH_START: u32 = 0x1000_0000;
const MAGIC: [u32; 3] = [0x0A32_4655, 0x9E5D_5157, 0x0AB1_6F30];
const NAMES_FAMILY: u32 = 0x2000;
const RP2040: u32 = 0xE48B_FF56;

/// A whole program for an RP2040's flash.
pub struct Uf2(pub(super) Vec<u8>);

impl Uf2 {
    /// A Pico's whole flash, at one page a block.
    pub const SIZE_LIMIT: u64 = 4 << 20;

    /// The pages must have no gaps, since the boot ROM chooses what to erase by a block's number (erratum RP2040-E14).
    pub fn check(bytes: Vec<u8>) -> Result<Self, &'static str> {
        let (blocks, rest) = bytes.as_chunks::<BLOCK>();
        let is_good = |(block, number): (&[u8; BLOCK], u32)| {
            let address = FLASH_START + number * PAGE;
            let header = [MAGIC[0], MAGIC[1], NAMES_FAMILY, address, PAGE, number, blocks.len() as u32, RP2040];
            block.starts_with(header.map(u32::to_le_bytes).as_flattened()) && block.ends_with(&MAGIC[2].to_le_bytes())
        };
        match !blocks.is_empty() && rest.is_empty() && blocks.iter().zip(0..).all(is_good) {
            true => Ok(Self(bytes)),
            false => Err("it is not a whole UF2 file for an RP2040"),
        }
    }
}
