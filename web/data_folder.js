// The game's data folder lives in Emscripten's memory. This keeps it and the storage alike.

/** @import { FileSystem } from "./types.js" */
import { Storage } from "./storage.js";

/** ENOSPC, as Emscripten numbers it. */
const NO_SPACE = 51;

/**
 * @param {FileSystem} fs
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function putFile(fs, path, content) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, content);
}

/**
 * Fills the folder from the storage. From then on each change to a file is stored before it
 * happens, and fails as on a full disk if it cannot be. What it returns sends a `change` for each
 * file that another tab has changed.
 * @param {FileSystem} fs
 * @param {string} folder
 */
export async function mountDataFolder(fs, folder) {
  const { rename, unlink, close, stat } = fs;
  const news = new EventTarget();
  let reading = false;
  const storage = new Storage(({ name, text, time }) => {
    const path = `${folder}/${name}`;
    reading = true;
    putFile(fs, path, text ?? "");
    reading = false;
    // The logbook's index knows its records by their times.
    fs.utime(path, time, time);
    if (text === null) {
      unlink(path);
    }
    news.dispatchEvent(new Event("change"));
  });

  /** @param {string} path */
  const isKept = (path) => path.startsWith(`${folder}/`) && !path.endsWith(".seabattle-draft");
  /**
   * @param {string} path
   * @param {string | null} source the file that has its new content
   */
  const store = (path, source) => {
    if (!isKept(path) || reading) {
      return;
    }
    const text = source && new TextDecoder().decode(fs.readFile(source));
    const time = storage.write(path.slice(folder.length + 1), text);
    if (time === undefined) {
      throw new fs.ErrnoError(NO_SPACE);
    }
    if (source) {
      fs.utime(source, time, time);
    }
  };

  fs.rename = (from, to) => {
    store(to, from);
    store(from, null);
    // Emscripten's rename only hides the file that it replaces, which a removal would bring back.
    if (fs.analyzePath(to).exists) {
      unlink(to);
    }
    rename(from, to);
  };
  fs.unlink = (path) => {
    store(path, null);
    unlink(path);
  };
  // The game looks at a file before it reads it or writes over it.
  fs.stat = (path, ...options) => {
    if (!reading && path.startsWith(folder)) {
      storage.catchUp();
    }
    return stat(path, ...options);
  };
  fs.close = (stream) => {
    close(stream);
    if (stream.isWrite) {
      store(stream.path, stream.path);
    }
  };

  await storage.read();
  document.addEventListener("visibilitychange", () => document.hidden || storage.read());
  return news;
}
