// Fetches the arcade's WebAssembly, which is packed, and unpacks it as it arrives.

import init from "./ackack.js";
import initUnpacker, { Unpacker } from "./unpack.js";

export async function load() {
  const [response] = await Promise.all([fetch("ackack.wasm.lzma"), initUnpacker({ module_or_path: "unpack.wasm" })]);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const unpacker = new Unpacker();
  await response.body?.pipeTo(new WritableStream({ write: (piece) => unpacker.push(piece) }));
  const module = unpacker.finish();
  if (!module) throw new Error(`${response.url} is damaged`);
  return init({ module_or_path: module });
}
