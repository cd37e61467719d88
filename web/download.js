import { element } from "./elements.js";

/**
 * Fetches files that lie beside this one, and fills the bar as they come.
 * @param {Record<string, number>} sizes by name, unpacked: a host's own lengths may be of gzip
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(sizes) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  bar.value = 0;
  bar.max = Object.values(sizes).reduce((sum, size) => sum + size);
  const files = Object.keys(sizes).map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) {
      throw new Error(`${name}: ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bar.value += read.value.length;
    }
    return [name, await new Blob(chunks).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}
