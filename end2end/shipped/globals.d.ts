/** Starts a worker's program. Defined by the bindings that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

interface Build {
  id: string;
  /** Each file's hash by its path, or "" where any content will do. */
  files: Record<string, string>;
  /** The same for the files that are stored only once the page asks for them. */
  extras: Record<string, string>;
}

/** A run of visits on which something else has answered at the game's address. */
interface Absence {
  /** In milliseconds since 1970. */
  since: number;
  visits: number;
  isScriptGone: boolean;
}

interface WorkerGlobalScope {
  /** Replaced by the post-build hook. */
  readonly BUILD: Build;
}

interface Window {
  /** Settles once the page has its language. A host that blocks inline scripts leaves it unset. */
  languageLoading?: Promise<void>;
}

/** The app's bindings, which the post-build hook puts beside `deferred-loader.js`. */
declare module "*/app.js" {
  /** Once the app has started, this gives its exports. */
  export function initSync(): WebAssembly.ModuleImports & {
    __indirect_function_table: WebAssembly.Table;
  };
}
