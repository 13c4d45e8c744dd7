//! Cuts each panic down to the trap that it ends in.
//!
//! In a browser, Rust has nowhere to print a panic's message. The checks all stay, and only the work
//! of describing a failure goes.

use std::collections::HashSet;

use anyhow::Result;
use walrus::ir::{Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, Module, ModuleConfig};

pub fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(wasm)?;
    let throwers = throwers(&mut module);
    for (_, function) in module.funcs.iter_local_mut() {
        let mut cut = EachBlock(|block: &mut InstrSeq| {
            if fatal_call(block).is_some_and(|callee| !throwers.contains(&callee)) {
                let call = block.len() - 2;
                let start = block[..call].iter().rposition(|(instr, _)| !prepares_arguments(instr));
                block.drain(start.map_or(0, |at| at + 1)..=call);
            }
        });
        dfs_pre_order_mut(&mut cut, function, function.entry_block());
    }
    walrus::passes::gc::run(&mut module);
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind {
            clear_locations(&mut data.value, address as usize);
        }
    }
    Ok(module.emit_wasm())
}

struct EachBlock<F>(F);

impl<F: FnMut(&mut InstrSeq)> VisitorMut for EachBlock<F> {
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        self.0(block);
    }
}

/// The function that the block calls last, if that call never returns.
fn fatal_call(block: &InstrSeq) -> Option<FunctionId> {
    match &block[..] {
        [.., (Instr::Call(call), _), (Instr::Unreachable(_), _)] => Some(call.func),
        _ => None,
    }
}

/// The functions that may end in a JavaScript exception, whose message does reach the console.
fn throwers(module: &mut Module) -> HashSet<FunctionId> {
    let mut found: HashSet<_> = module.funcs.iter().map(|function| function.id()).collect();
    let mut calls = Vec::new();
    for (id, function) in module.funcs.iter_local_mut() {
        found.remove(&id);
        let mut note = EachBlock(|block: &mut InstrSeq| calls.extend(fatal_call(block).map(|callee| (id, callee))));
        dfs_pre_order_mut(&mut note, function, function.entry_block());
    }
    while let Some(&(caller, _)) =
        calls.iter().find(|(caller, callee)| found.contains(callee) && !found.contains(caller))
    {
        found.insert(caller);
    }
    found
}

/// Whether it can neither branch nor call, and so leads to the trap whatever happens.
fn prepares_arguments(instr: &Instr) -> bool {
    use Instr::*;
    matches!(instr, Const(_) | LocalGet(_) | LocalSet(_) | LocalTee(_) | Load(_) | Store(_) | Binop(_) | Unop(_))
}

/// Zeroes each `core::panic::Location`, and the path that it points to, which may be the builder's own.
fn clear_locations(data: &mut [u8], address: usize) {
    let location_at = |at: usize| {
        let (words, _) = data.get(at..at + 16)?.as_chunks();
        let [pointer, length, line, column] = [0, 1, 2, 3].map(|word| u32::from_le_bytes(words[word]) as usize);
        let start = pointer.checked_sub(address)?;
        let path = start..start + length;
        let is_location = data.get(start..=path.end)?.ends_with(b".rs\0")
            && data[path.clone()].iter().all(|byte| !byte.is_ascii_control())
            && (1..100_000).contains(&line)
            && (1..1000).contains(&column);
        is_location.then_some([at..at + 16, path])
    };
    let ranges: Vec<_> = (0..data.len()).filter_map(location_at).flatten().collect();
    ranges.into_iter().for_each(|range| data[range].fill(0));
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADDRESS: u32 = 1 << 20;

    /// The text, and then a pointer to its first eight bytes and two more words.
    fn data(text: &[u8], [third, fourth]: [u32; 2]) -> Vec<u8> {
        [text, [ADDRESS, 8, third, fourth].map(u32::to_le_bytes).as_flattened()].concat()
    }

    fn cleared(mut data: Vec<u8>) -> Vec<u8> {
        clear_locations(&mut data, ADDRESS as usize);
        data
    }

    #[test]
    fn a_location_and_its_path_are_cleared() {
        assert_eq!(cleared(data(b"src/a.rs\0", [12, 5])), [0; 25]);
    }

    #[test]
    fn a_path_that_the_program_shows_is_kept() {
        for shown in [data(b"src/a.rs and more", [12, 5]), data(b"src/a.rs\0", [ADDRESS, 3])] {
            assert_eq!(cleared(shown.clone()), shown);
        }
    }
}
