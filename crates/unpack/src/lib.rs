//! The small WebAssembly module that unpacks the large one.
//!
//! A plain file host compresses with gzip at best. LZMA is a fifth smaller, but no browser reads it.

use lzma_rust2::{Action, LzmaStream, Status};
use wasm_bindgen::prelude::*;

/// Unpacks a `.lzma` file piece by piece, so that little is left to do when the last piece arrives.
#[wasm_bindgen]
pub struct Unpacker {
    stream: LzmaStream,
    unpacked: Vec<u8>,
}

#[wasm_bindgen]
impl Unpacker {
    /// At the start of the file.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only the page makes one")]
    pub fn new() -> Self {
        Self { stream: LzmaStream::new_mem_limit(u32::MAX, None), unpacked: Vec::new() }
    }

    /// Takes the next piece.
    pub fn push(&mut self, piece: &[u8]) {
        // A stream that has failed stays so, and `finish` reports it.
        self.process(piece, Action::Run);
    }

    /// The file's contents, or nothing if it was cut short or can't be read.
    pub fn finish(mut self) -> Option<Vec<u8>> {
        (self.process(&[], Action::Finish)? == Status::StreamEnd).then_some(self.unpacked)
    }

    fn process(&mut self, mut piece: &[u8], action: Action) -> Option<Status> {
        let mut buffer = [0; 1 << 14];
        loop {
            let step = self.stream.process(piece, &mut buffer, action).ok()?;
            self.unpacked.extend_from_slice(&buffer[..step.bytes_produced]);
            piece = &piece[step.bytes_consumed..];
            if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
                return Some(step.status);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use lzma_rust2::{LzmaOptions, LzmaWriter};

    use super::*;

    fn contents() -> Vec<u8> {
        (0..20_000_u32).flat_map(|number| (number * number / 7).to_le_bytes()).collect()
    }

    fn packed() -> Vec<u8> {
        let mut writer = LzmaWriter::new_use_header(Vec::new(), &LzmaOptions::with_preset(0), None).unwrap();
        writer.write_all(&contents()).unwrap();
        writer.finish().unwrap()
    }

    fn unpack(file: &[u8], piece_length: usize) -> Option<Vec<u8>> {
        let mut unpacker = Unpacker::new();
        file.chunks(piece_length).for_each(|piece| unpacker.push(piece));
        unpacker.finish()
    }

    #[test]
    fn pieces_of_any_length_give_the_contents() {
        for length in [1, 7, 1460, usize::MAX] {
            assert!(unpack(&packed(), length) == Some(contents()), "pieces of {length}");
        }
    }

    #[test]
    fn a_file_that_is_cut_short_gives_nothing() {
        let file = packed();
        for length in [0, 5, 13, file.len() / 2, file.len() - 1] {
            assert!(unpack(&file[..length], 1460).is_none(), "cut at {length}");
        }
    }
}
