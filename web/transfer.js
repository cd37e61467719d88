// Text on its way in or out: the clipboard and files. Each needs a fresh touch or key press.

import { create } from "./elements.js";

/** @param {string} text */
export function copy(text) {
  // The clipboard's own interface is missing from a page that came by plain http.
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  if (navigator.clipboard) {
    navigator.clipboard.writeText(text).catch(() => prompt("", text));
    return;
  }
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!copied) {
    prompt("", text);
  }
}

/**
 * Where the page may not read the clipboard, the player is asked to paste.
 * @param {string} request
 */
export async function clipboardText(request) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt(request) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  create("a", { href, download: name }).click();
  // Safari asks the player first, and reads it only then.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** @param {(bytes: ArrayBuffer) => void} take not called if the player chooses nothing */
export function openFile(take) {
  const picker = create("input", { type: "file", hidden: true });
  picker.onchange = () => {
    picker.remove();
    picker.files?.[0]?.arrayBuffer().then(take, () => take(new ArrayBuffer(0)));
  };
  picker.oncancel = () => picker.remove();
  // An iPhone forgets a picker that is not in the page.
  document.body.append(picker);
  picker.click();
}
