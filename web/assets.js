// The game reads its pictures, fonts and words as files in Emscripten's memory.

/** @import { FileSystem } from "./types.js" */
import { putFile } from "./data_folder.js";

export const ASSETS = "/assets";

/**
 * @param {FileSystem} fs
 * @param {Record<string, ArrayBuffer>} fetched by name; a .json holds many texts by theirs
 */
export function putAssets(fs, fetched) {
  for (const [name, bytes] of Object.entries(fetched)) {
    /** @type {Record<string, string | Uint8Array>} */
    const files = name.endsWith(".json")
      ? JSON.parse(new TextDecoder().decode(bytes))
      : { [name]: new Uint8Array(bytes) };
    for (const [path, content] of Object.entries(files)) {
      putFile(fs, `${ASSETS}/${path}`, content);
    }
  }
}
