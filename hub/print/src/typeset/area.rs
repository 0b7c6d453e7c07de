/// Part of a page. A layout cuts pieces off its sides, and draws in what it has cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn sized(width: f32, height: f32) -> Self {
        Self { left: 0.0, top: 0.0, right: width, bottom: height }
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, right: x + width / 2.0, bottom: y + height / 2.0 }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> (f32, f32) {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn cut_top(&mut self, height: f32) -> Self {
        let cut = Self { bottom: self.bottom.min(self.top + height), ..*self };
        self.top = cut.bottom;
        cut
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let cut = Self { top: self.top.max(self.bottom - height), ..*self };
        self.bottom = cut.top;
        cut
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let cut = Self { right: self.right.min(self.left + width), ..*self };
        self.left = cut.right;
        cut
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let cut = Self { left: self.left.max(self.right - width), ..*self };
        self.right = cut.left;
        cut
    }

    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::around(self.centre(), (self.width() - 2.0 * across).max(0.0), (self.height() - 2.0 * down).max(0.0))
    }

    /// The largest square in its middle.
    pub fn square(self) -> Self {
        let side = self.width().min(self.height());
        Self::around(self.centre(), side, side)
    }

    /// Equal cells, row by row.
    pub fn grid(self, across: usize, down: usize, gap: f32) -> impl Iterator<Item = Self> {
        let (step, drop) = ((self.width() + gap) / across as f32, (self.height() + gap) / down as f32);
        (0..across * down).map(move |index| {
            let (left, top) = (self.left + step * (index % across) as f32, self.top + drop * (index / across) as f32);
            Self { left, top, right: left + step - gap, bottom: top + drop - gap }
        })
    }
}
