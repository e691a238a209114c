// The glue that wasm-bindgen generates. The build puts it before the loader.

declare const program: {
  (options: { module_or_path: Response }): Promise<unknown>;
  start(html: () => string): void;
};
