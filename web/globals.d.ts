/** From index.html, which must be able to say that the modules did not come. */
declare function showFailure(
  message: "unsupported" | "unreachable" | "stopped",
  detail: unknown,
): void;

declare namespace WebAssembly {
  /** A C++ exception that nothing has caught. TypeScript's library lacks it. */
  class Exception {}
}
