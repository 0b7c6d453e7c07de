/// A grey progressive JPEG with no subsampling, which is a thousandth of the size of its coefficients.
pub fn progressive_jpeg(width: u16, height: u16, components: u8) -> Vec<u8> {
    let segment =
        |marker: u8, body: &[u8]| [&[0xff, marker][..], &(body.len() as u16 + 2).to_be_bytes(), body].concat();
    let each = |rest: &[u8]| Vec::from_iter((1..=components).flat_map(|id| [&[id], rest].concat()));
    let frame = [&[8][..], &height.to_be_bytes(), &width.to_be_bytes(), &[components], &each(&[0x11, 0])].concat();
    let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8)) * usize::from(components);
    [
        vec![0xff, 0xd8],
        segment(0xdb, &[&[0][..], &[1; 64]].concat()),
        segment(0xc2, &frame),
        // One code, of one bit, which says that a block is as bright as the last.
        segment(0xc4, &[&[0, 1][..], &[0; 16]].concat()),
        segment(0xda, &[&[components][..], &each(&[0]), &[0, 0, 0]].concat()),
        vec![0; blocks.div_ceil(8)],
        vec![0xff, 0xd9],
    ]
    .concat()
}
