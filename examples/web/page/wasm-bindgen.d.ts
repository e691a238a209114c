/** The glue that wasm-bindgen generates. The build puts it before the loader. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  start(original: string): void;
};
