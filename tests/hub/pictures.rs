//! Fetches the hub's pictures, and reads the codes in them.

use crate::hub::Client;

pub fn file(client: &Client, path: &str) -> Vec<u8> {
    let request =
        ureq::Agent::config_builder().proxy(None).build().new_agent().get(format!("http://{}{path}", client.address));
    let request = request.header("Authorization", format!("Bearer {}", client.token.as_ref().unwrap()));
    request.call().unwrap().body_mut().read_to_vec().unwrap()
}

pub fn decode(file: &[u8]) -> (usize, usize, Vec<u8>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut rows = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut rows).unwrap();
    (frame.width as usize, frame.height as usize, rows)
}

pub fn scan(file: &[u8]) -> String {
    let (width, height, rows) = decode(file);
    let is_black = |x: usize, y: usize| rows[(y * width + x) / 8] & (0x80 >> (x % 8)) == 0;
    rqrr::PreparedImage::prepare_from_bitmap(width, height, is_black).detect_grids()[0].decode().unwrap().1
}
