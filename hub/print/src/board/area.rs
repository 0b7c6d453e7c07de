use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// Part of a picture. A layout cuts pieces off its sides, and draws in what it has cut.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn of(size: Size) -> Self {
        Self { x: 0, y: 0, width: size.width as i32, height: size.height as i32 }
    }

    pub fn cut_top(&mut self, height: i32) -> Self {
        let cut = Self { height: height.min(self.height), ..*self };
        (self.y, self.height) = (self.y + cut.height, self.height - cut.height);
        cut
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let kept = self.cut_top((self.height - height).max(0));
        std::mem::replace(self, kept)
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let cut = Self { width: width.min(self.width), ..*self };
        (self.x, self.width) = (self.x + cut.width, self.width - cut.width);
        cut
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let kept = self.cut_left((self.width - width).max(0));
        std::mem::replace(self, kept)
    }

    pub fn inset(self, across: i32, down: i32) -> Self {
        self.centred((self.width - 2 * across).max(0), (self.height - 2 * down).max(0))
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        Self { x: self.x + (self.width - width) / 2, y: self.y + (self.height - height) / 2, width, height }
    }

    pub fn columns(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        shares(self.width, count, gap).map(move |(start, width)| Self { x: self.x + start, width, ..self })
    }

    pub fn rows(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        shares(self.height, count, gap).map(move |(start, height)| Self { y: self.y + start, height, ..self })
    }

    pub fn rectangle(self) -> Rectangle {
        Rectangle::new(Point::new(self.x, self.y), Size::new(self.width.max(0) as u32, self.height.max(0) as u32))
    }
}

/// The start and length of each of `count` equal parts.
fn shares(length: i32, count: usize, gap: i32) -> impl Iterator<Item = (i32, i32)> {
    let start = move |index: usize| (length + gap) * index as i32 / count as i32;
    (0..count).map(move |index| (start(index), (start(index + 1) - start(index) - gap).max(0)))
}
