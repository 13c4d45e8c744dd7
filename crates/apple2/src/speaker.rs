//! From flips of one bit to samples.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use blip_buf::BlipBuf;

use crate::Cycles;

/// Samples made in one go. `blip_buf` overflows at 4,000.
const CHUNK: usize = 1024;
/// The size of a flip, out of 32,768. A one-bit tone at full scale is painful.
const SWING: i32 = 7000;
/// A small cone moves no air below this pitch, which also removes the level at which it rests.
const LOWEST_HERTZ: f32 = 140.;
/// It cannot follow much above this one, which takes the edge off a square wave.
const HIGHEST_HERTZ: f32 = 7000.;
/// A level below the last bit of 16.
const INAUDIBLE: f32 = 1e-5;

/// The one-bit speaker: band-limited, free of DC, and softened as a small cone softens it.
pub struct Speaker {
    steps: BlipBuf,
    sample_rate: u32,
    chunk_cycles: u64,
    next_swing: i32,
    bass: LowPass,
    treble: LowPass,
    at_rest: bool,
}

impl Speaker {
    /// A speaker that makes `sample_rate` samples a second.
    pub fn new(sample_rate: u32) -> Self {
        let mut speaker = Self {
            steps: BlipBuf::new(2 * CHUNK as u32),
            sample_rate,
            chunk_cycles: 0,
            next_swing: SWING,
            bass: LowPass::new(LOWEST_HERTZ, sample_rate),
            treble: LowPass::new(HIGHEST_HERTZ, sample_rate),
            at_rest: true,
        };
        speaker.set_speed(100);
        speaker
    }

    /// Runs the machine at `percent` of its true speed. Pitch follows, as it would.
    pub fn set_speed(&mut self, percent: u32) {
        let clock = Cycles::SECOND.0 * u64::from(percent.max(1)) / 100;
        self.steps.set_rates(clock as f64, self.sample_rate.into()).expect("the rates are within blip_buf's ratio");
        self.chunk_cycles = clock * (CHUNK as u64 - 1) / u64::from(self.sample_rate);
    }

    /// Appends the sound of `length` cycles to `samples`. `edges` are the times of the flips, in
    /// order, from the start of that span.
    pub fn play(&mut self, mut edges: &[Cycles], length: Cycles, samples: &mut Vec<f32>) {
        let mut start = 0;
        while start < length.0 {
            let end = length.0.min(start + self.chunk_cycles);
            let (now, later) = edges.split_at(edges.partition_point(|edge| edge.0 < end));
            for edge in now {
                let time = edge.0.saturating_sub(start) as u32;
                self.steps.add_delta(time, self.next_swing).expect("a chunk fits the buffer");
                self.next_swing = -self.next_swing;
            }
            self.steps.end_frame((end - start) as u32).expect("a chunk fits the buffer");
            self.soften(samples);
            (edges, start) = (later, end);
        }
    }

    fn soften(&mut self, samples: &mut Vec<f32>) {
        let mut chunk = [0; CHUNK + 1];
        let count = self.steps.read_samples(&mut chunk, false);
        let silent = chunk[..count].iter().fold(0, |any, level| any | level) == 0;
        if silent && self.at_rest {
            samples.resize(samples.len() + count, 0.);
            return;
        }
        let (mut bass, mut treble) = (self.bass, self.treble);
        samples.extend(chunk[..count].iter().map(|&level| {
            let level = f32::from(level) / 32768.;
            treble.follow(level - bass.follow(level))
        }));
        self.at_rest = bass.level.abs() < INAUDIBLE && treble.level.abs() < INAUDIBLE;
        if self.at_rest {
            (bass.level, treble.level) = (0., 0.);
        }
        (self.bass, self.treble) = (bass, treble);
    }
}

/// A one-pole filter.
#[derive(Clone, Copy)]
struct LowPass {
    rate: f32,
    level: f32,
}

impl LowPass {
    fn new(hertz: f32, sample_rate: u32) -> Self {
        let turn = TAU * hertz / sample_rate as f32;
        Self { rate: turn / (1. + turn), level: 0. }
    }

    fn follow(&mut self, input: f32) -> f32 {
        self.level = self.level * (1. - self.rate) + input * self.rate;
        self.level
    }
}
