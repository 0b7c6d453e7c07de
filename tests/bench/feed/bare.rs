//! The least that a server can do: one thread, which writes what is posted to each socket in turn.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use socket2::SockRef;

const WELCOME: &[u8] = b"HTTP/1.1 101 Switching Protocols\r\n\r\n";

/// Gives the request's first line, and its body.
fn request(reader: &mut BufReader<TcpStream>) -> Option<(String, Vec<u8>)> {
    let head: Vec<_> = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    Some((head.into_iter().next()?, body))
}

pub fn serve(port: &str) {
    let listener = TcpListener::bind(format!("127.0.0.1:{port}")).unwrap();
    SockRef::from(&listener).listen(8192).unwrap();
    let (mut crowd, mut view) = (vec![], vec![]);
    for stream in listener.incoming().flatten() {
        stream.set_nodelay(true).unwrap();
        let mut reader = BufReader::new(stream);
        while let Some((line, body)) = request(&mut reader) {
            if line.starts_with("GET") {
                reader.get_mut().write_all(if line.contains("/viewed") { &view } else { WELCOME }).unwrap();
                crowd.push(reader.into_inner());
                break;
            }
            let frame = [&[0x81, 126], &(body.len() as u16).to_be_bytes()[..], &body].concat();
            match line.contains("/view") {
                true => view = [WELCOME, &frame].concat(),
                false => crowd.iter_mut().for_each(|socket| socket.write_all(&frame).unwrap()),
            }
            reader.get_mut().write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").unwrap();
        }
    }
}
