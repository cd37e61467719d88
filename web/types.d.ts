// What the page and the game (src/app/web) know of each other.

/** Left, top, width and height, in the picture's pixels. */
export type Box = [number, number, number, number];

export interface Control {
  id: string;
  kind: "button" | "option" | "slider" | "board" | "field";
  name: string;
  value: string;
  /** What else there is to say of it. */
  detail: string;
  share: number;
  selected: boolean;
  enabled: boolean;
  focused: boolean;
  box: Box;
  /** Of a board: each cell in words, and the column and row of its cursor. */
  rows?: string[][];
  cursor?: [number, number];
}

export interface Scene {
  /** In English. */
  name: string;
  title: string;
  language: string;
  /** How many steps back the main menu is. */
  depth: number;
  /** What the address should end in, so that a reload comes back here. */
  fragment: string;
  /** Pixels to a unit of the page. */
  unit: number;
  colours: { ink: string; paper: string; card: string };
  plainFont: boolean;
  /** How the game announces the control that has the focus. */
  focusNews: string;
  texts: string[];
  controls: Control[];
}

export interface Game {
  frame(): void;
  moving(): boolean;
  working(): boolean;
  /** While it is, work() wants regular calls, and says whether a frame is due. */
  online(): boolean;
  work(): boolean;
  scene(): Scene;
  repaint(): void;
  back(): void;
  confirm(): void;
  focus(id: string): void;
  activate(id: string): void;
  step(id: string, delta: number): void;
  focusCell(id: string, column: number, row: number): void;
  activateCell(id: string, column: number, row: number): void;
  paste(text: string): void;
  edit(text: string): void;
  /** If not, it tells the player. */
  takesFileOf(bytes: number): boolean;
  openFile(path: string): void;
  /** Looks for what other tabs have changed, and at the date. */
  catchUp(): void;
  followLink(fragment: string): void;
  setPageHasServer(present: boolean): void;
}

export interface Host {
  assetFolder: string;
  dataFolder: string;
  address: string;
  /** Whether that is seabattle-server's, as far as is known at the start. */
  hasServer: boolean;
  locales: string[];
  /** Until the player has used anything else. */
  byTouch: boolean;
  wake(): void;
  /** A patch of RGBA pixels, its place, and the size of the whole picture. */
  show(
    patch: Uint8Array<ArrayBuffer>,
    x: number,
    y: number,
    patchWidth: number,
    width: number,
    height: number,
  ): void;
  setVolumes(sound: number, music: number, tense: boolean): void;
  play(effect: string): void;
  announce(sentence: string): void;
  /** News of a friend, for a player who may be looking at something else. */
  call(news: string): void;
  keepAwake(wanted: boolean): void;
  copy(text: string): void;
  canShareText: boolean;
  shareText(text: string): void;
  paste(request: string): void;
  /** The key of whoever was playing in this tab before it was reloaded. */
  player: string | null | undefined;
  notePlayer(key: string): void;
  canShare: boolean;
  saveFile(path: string): void;
  /** The one that was saved last. */
  shareFile(): void;
  openFile(): void;
}

/** The part of Emscripten's that the page uses. */
export interface FileSystem {
  ErrnoError: new (code: number) => Error;
  analyzePath(path: string): { exists: boolean };
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, content: string | Uint8Array, options?: { canOwn: boolean }): void;
  stat(path: string, ...options: boolean[]): unknown;
  utime(path: string, accessed: number, modified: number): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  close(stream: { path: string; isWrite: boolean }): void;
}

export interface GameModule {
  FS: FileSystem;
  Game: new (host: Host) => Game;
  getExceptionMessage(exception: unknown): string[];
}

/** What assemble.py lists in the page. */
export interface Files {
  /** Those that the menu waits for, with their sizes. */
  first: Record<string, number>;
  /** Those that follow it, in batches. Until then a picture is blank, and a font has a stand-in. */
  later: Record<string, number>[];
  standIns: Record<string, string>;
  sounds: string[];
}

export interface StoredFile {
  /** Within the data folder. */
  name: string;
  /** Null once it is removed. */
  text: string | null;
  /** Of the change, in milliseconds. */
  time: number;
}
