//! A large image that is made on the device, and ways to check results from it without bringing them to the host.

use std::f64::consts::TAU;
use std::ptr::null_mut;

use gpucv::ffi::layout::cudainvoke_copy_make_border;
use gpucv::types::BorderType;
use gpucv_kit::{Image, Picture, PixelType, Point, Rect, Size, Tolerance, check};

/// Odd, so that an offset that wrapped at a power of 2 finds other pixels.
const TILE: Size = Size { width: 61, height: 53 };
const WINDOW: i32 = 128;

pub struct Tiled {
    pub image: Image,
    pub size: Size,
    pub tile: Picture,
}

impl Tiled {
    /// Waves and a little noise, in whole numbers between 1 and 254.
    pub fn new(size: Size, pixel: PixelType) -> Self {
        Self::clipped(size, pixel, 1.0, 254.0)
    }

    /// The same with the waves cut off at two levels.
    pub fn clipped(size: Size, pixel: PixelType, lowest: f64, highest: f64) -> Self {
        let (mut random, period) =
            (fastrand::Rng::with_seed(1), Size::new(TILE.width.min(size.width), TILE.height.min(size.height)));
        let tile = Picture::from_fn(period, pixel, |x, y, channel| {
            let wave = |at: i32, side: i32| (3.0 * TAU * f64::from(at) / f64::from(side) + channel as f64).sin();
            let waves = (60.0 * (wave(x, TILE.width) + wave(y, TILE.height))).round();
            (124.0 + waves + f64::from(random.u8(..8))).clamp(lowest, highest)
        });
        let (small, image) = (Image::upload(&tile), Image::empty());
        let (bottom, right, wrap) = (size.height - period.height, size.width - period.width, BorderType::Wrap as i32);
        let zero = Default::default();
        check(unsafe { cudainvoke_copy_make_border(small.0, image.0, 0, bottom, 0, right, wrap, &zero, null_mut()) })
            .unwrap();
        let tiled = Self { image, size, tile };
        tiled.assert_holds(&tiled.image);
        tiled
    }

    /// The first corner, the middle and the last corner. They start on multiples of 64.
    pub fn windows(&self) -> [Rect; 3] {
        [0, 1, 2].map(|halves| {
            let [(x, width), (y, height)] = [self.size.width, self.size.height].map(|side| {
                let start = (side - WINDOW).max(0) / 2 * halves / 64 * 64;
                (start, if halves == 2 { side - start } else { side.min(WINDOW) })
            });
            Rect::new(x, y, width, height)
        })
    }

    pub fn part(&self, window: Rect) -> Picture {
        let Size { width, height } = self.tile.size;
        let element = |x, y, channel| self.tile.at((window.x + x) % width, (window.y + y) % height)[channel];
        Picture::from_fn(window.size(), self.tile.pixel, element)
    }

    #[track_caller]
    pub fn assert_holds(&self, copy: &Image) {
        for window in self.windows() {
            assert_eq!(Tolerance::EXACT.compare_pictures(&copy.region(window).picture(), &self.part(window)), Ok(()));
        }
    }

    /// The sum of `term` over one channel of the pixels above and left of `end`.
    pub fn total(&self, end: Size, channel: usize, term: impl Fn(f64) -> f64) -> f64 {
        let Size { width, height } = self.tile.size;
        let repeats = |at: i32, end: i32, period: i32| f64::from((end - at + period - 1) / period);
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let weighted =
            |(x, y)| term(self.tile.at(x, y)[channel]) * repeats(x, end.width, width) * repeats(y, end.height, height);
        places.map(weighted).sum()
    }

    /// Checks that an operation gives for each window of the image what it gives for that window alone.
    ///
    /// `place` says where a window's result starts in the whole. A window's cut edges spoil `reach` pixels of it.
    pub fn compare_moved(
        &self,
        name: &str,
        reach: i32,
        place: impl Fn(Rect) -> Point,
        operation: impl Fn(&Image, &Image) -> i32,
    ) {
        let run = |src: &Image| {
            let dst = Image::empty();
            check(operation(src, &dst)).unwrap_or_else(|failure| panic!("{name} of {}: {failure}", src.shape().0));
            dst
        };
        let whole = run(&self.image);
        for window in self.windows() {
            let (alone, at) = (run(&Image::upload(&self.part(window))), place(window));
            let sound = |start: i32, length: i32, side: i32, result: i32| {
                let (before, after) = (reach * i32::from(start > 0), reach * i32::from(start + length < side));
                (before, result - before - after)
            };
            let (x, width) = sound(window.x, window.width, self.size.width, alone.shape().0.width);
            let (y, height) = sound(window.y, window.height, self.size.height, alone.shape().0.height);
            assert!(width > 0 && height > 0);
            let got = whole.region(Rect::new(at.x + x, at.y + y, width, height)).picture();
            let expected = alone.region(Rect::new(x, y, width, height)).picture();
            assert_eq!(
                Tolerance::EXACT.compare_pictures(&got, &expected),
                Ok(()),
                "{name} at {window} of {}",
                self.size
            );
        }
    }

    /// The same for an operation that leaves pixels where they are.
    pub fn compare(&self, name: &str, reach: i32, operation: impl Fn(&Image, &Image) -> i32) {
        self.compare_moved(name, reach, |Rect { x, y, .. }| Point { x, y }, operation);
    }
}
