//! One HTTP connection that stays open, as a browser's does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::hub::*;

pub struct KeepAlive<Stream = TcpStream> {
    stream: BufReader<Stream>,
    headers: String,
}

impl KeepAlive {
    pub fn to(client: &Client) -> Self {
        let stream = TcpStream::connect(&client.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self::over(stream, client)
    }
}

impl<Stream: Read + Write> KeepAlive<Stream> {
    pub fn over(stream: Stream, client: &Client) -> Self {
        let bearer = client.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n")).collect::<String>();
        Self { stream: BufReader::new(stream), headers: format!("Host: {}\r\n{bearer}", client.address) }
    }

    pub fn get(&mut self, path: &str) -> Answer {
        self.call("GET", path, b"")
    }

    pub fn post(&mut self, path: &str, body: &str) -> Answer {
        self.call("POST", path, body.as_bytes())
    }

    pub fn call(&mut self, method: &str, path: &str, body: &[u8]) -> Answer {
        let head = format!("{method} {path} HTTP/1.1\r\n{}Content-Length: {}\r\n\r\n", self.headers, body.len());
        self.stream.get_mut().write_all(&[head.as_bytes(), body].concat()).unwrap();
        let lines = (&mut self.stream).lines().map(|line| line.unwrap().to_lowercase());
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let mut body =
            vec![0; head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap_or(0)];
        self.stream.read_exact(&mut body).unwrap();
        Answer { status: head[0][9..12].parse().unwrap(), body: serde_json::from_slice(&body).unwrap_or_default() }
    }
}
