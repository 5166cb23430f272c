/** tools/bundle.mjs imports a style sheet as its text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** Set by tools/bundle.mjs: whether part of the code is in linlab-more.wasm. */
declare const IS_SPLIT: boolean;
