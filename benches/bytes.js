// Where the bytes of a wasm module are: `node benches/bytes.js FILE`. The module must still have its functions' names.
//
// Each group is compressed alone, which costs a little more than together, so the sizes are scaled to the whole.

import { readFileSync } from "node:fs";

import { compressedSize } from "./brotli.js";

const [CUSTOM_SECTION, CODE_SECTION, DATA_SECTION] = [0, 10, 11];
const FUNCTION_NAMES = 1;
/** A function belongs to the first group that its name matches. */
const GROUPS = [
  ["Shader compiler", /^<?(naga|pp_rs|codespan|regex|aho_corasick)/],
  ["wgpu", /^<?(wgpu|glow)/],
  ["Fonts and text", /^<?(skrifa|read_fonts|harfrust|vello|fearless_simd|kurbo|epaint::text)/],
  ["egui", /^<?(egui|epaint|emath|ecolor|accesskit)/],
  ["Bevy's ECS", /^<?bevy_ecs/],
  ["The rest of Bevy, and winit", /^<?(bevy|winit|gilrs|glam|encase|ron)/],
  ["Stackwell's rules, store and coach", /^<?stackwell_/],
  ["Stackwell's screens and features", /^<?stackwell/],
  ["Rust's own library, and other crates", /./],
];

/** Reads a module's numbers and pieces in turn. */
class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their own length. */
  piece() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Pieces that each follow a number, as sections follow their kind and names their function. */
  numberedPieces() {
    const all = [];
    while (this.at < this.bytes.length) all.push([this.number(), this.piece()]);
    return all;
  }
}

const bytes = readFileSync(process.argv[2]);
const module = new WebAssembly.Module(bytes);
const sections = new Reader(bytes.subarray(8)).numberedPieces().filter(([kind]) => kind !== CUSTOM_SECTION);
const [nameSection] = WebAssembly.Module.customSections(module, "name");
const nameReader = new Reader(new Map(new Reader(Buffer.from(nameSection)).numberedPieces()).get(FUNCTION_NAMES));
nameReader.number();
const names = new Map(nameReader.numberedPieces());

const groups = new Map([["Data: fonts, messages, modes and tables", [new Map(sections).get(DATA_SECTION)]]]);
const code = new Reader(new Map(sections).get(CODE_SECTION));
const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
const count = code.number();
for (let index = imported; index < imported + count; index++) {
  const [group] = GROUPS.find(([, pattern]) => pattern.test(String(names.get(index))));
  if (!groups.has(group)) groups.set(group, []);
  groups.get(group).push(code.piece());
}

const sizes = [...groups].map(([group, pieces]) => [group, compressedSize(Buffer.concat(pieces))]);
const whole = compressedSize(Buffer.concat(sections.map(([, piece]) => piece)));
const scale = whole / sizes.reduce((sum, [, size]) => sum + size, 0);
for (const [group, size] of sizes.sort(([, a], [, b]) => b - a)) {
  console.log(`${((size * scale) / 1e6).toFixed(2)} MB  ${group}`);
}
