// tools/bundle.mjs resolves "wasm:NAME" to Emscripten's glue for the module of that name.
declare module "wasm:*" {
  const glue: import("./wasm.ts").Glue;
  export default glue;
}
