export const WASM_PAGE_BYTES = 65_536;

/**
 * Compiles a module that is given in base 64. It gives `undefined` where WebAssembly is missing, too old, or forbidden
 * by a page's content security policy, so that the caller can do the same work in JavaScript.
 */
export function compileWasm(base64: string): WebAssembly.Module | undefined {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
