// What wasm-bindgen makes of src/site/bindings.rs. The build puts it here as program.js.

export default function load(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function font(is_bold: boolean): Uint8Array;

export class Piece {
  readonly path: string;
  readonly kind: string;
  readonly offset: number;
  readonly modified: number;
  readonly bytes: Uint8Array;
  free(): void;
}

export class Site {
  constructor();
  set_time(milliseconds: number): void;
  take_in(path: string, kind: string, offset: number, modified: number, bytes: Uint8Array): void;
  take_changes(): Piece[];
  note_stored(is_stored: boolean): void;
  note_cleared(): void;
  start(hello: string): void;
  catch_up(): void;
  hear(event: string): void;
  work(): boolean;
  take_orders(): string;
  hear_worker(worker: number, answers: string[]): void;
  lose_worker(worker: number): void;
  next_step(): number | undefined;
  patch(): string | undefined;
}

export class Players {
  static described(description: string): Players | undefined;
  play(task: string): string;
}
