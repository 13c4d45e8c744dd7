//! The Apple II's picture and sound, without its processor.
//!
//! A program changes a [`Page`] in place, through a [`Canvas`]: it XORs, overwrites or stamps
//! [`Sprite`]s, which are [`Shape`]s put somewhere. A [`Monitor`] turns the page into colour as a
//! television would, and the `Speaker` turns timed flips of one bit into samples.
//!
//! ```
//! use ackack_apple2::{Canvas, Color, Monitor, Page, Picture};
//!
//! let mut page = Page::new();
//! Canvas::new(&mut page).fill(0..40, 0..192, Color::Green);
//! let mut picture = Picture::new(Monitor::Crisp);
//! picture.show(&page);
//! assert_eq!(picture.line(96)[280], Color::Green.rgba());
//! ```

#![no_std]

extern crate alloc;

pub mod art;
mod canvas;
mod clock;
mod color;
mod geometry;
mod monitor;
mod page;
mod page_file;
#[cfg(feature = "png")]
mod png;
mod shape;
#[cfg(feature = "speaker")]
mod speaker;
pub mod text;

#[cfg(feature = "png")]
pub use self::png::{rows_to_png, to_png};
pub use canvas::Canvas;
pub use clock::Cycles;
pub use color::{Color, Rgba};
pub use geometry::{Point, Rect};
pub use monitor::{Decoder, Monitor, Picture, SAMPLES, Scanline, flat_color, samples_of};
pub use page::{COLUMNS, DOTS, HEIGHT, Line, PALETTE_BIT, Page, WIDTH};
pub use page_file::NotAPage;
pub use shape::{Shape, Shifted, Sprite};
#[cfg(feature = "speaker")]
pub use speaker::Speaker;
