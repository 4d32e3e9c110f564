// What wasm-bindgen makes of tools/site/unpacker.rs.

export default function load(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Unpacker {
  add(piece: Uint8Array): void;
  finish(): Uint8Array<ArrayBuffer>;
}
