// The script that Emscripten writes.
import type { GameModule } from "./types.js";

export default function createModule(settings: {
  wasmBinary: ArrayBuffer;
  canvas: HTMLElement;
}): Promise<GameModule>;
