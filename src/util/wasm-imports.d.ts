/** AssemblyScript, which scripts/lib/assemblyscript.mjs compiles to WebAssembly in base 64. */
declare module "*.as.ts?wasm" {
  const base64: string;
  export default base64;
}
