use bytes::Bytes;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};

/// A message that already has its WebSocket header, so that each socket costs one write and no copy.
#[derive(Clone)]
pub struct Text {
    framed: Bytes,
    header_length: usize,
}

impl Text {
    pub fn of(json: &str) -> Self {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let header_length = header.len(json.len() as u64);
        let mut framed = Vec::with_capacity(header_length + json.len());
        header.format(json.len() as u64, &mut framed).expect("a vector takes any write");
        framed.extend_from_slice(json.as_bytes());
        Self { framed: framed.into(), header_length }
    }

    pub fn json(&self) -> Bytes {
        self.framed.slice(self.header_length..)
    }

    pub fn framed(&self) -> &Bytes {
        &self.framed
    }
}
