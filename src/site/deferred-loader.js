// Adds the deferred code to the running app. Its address is beside this file's, in a folder that is
// named after both, so it is always of the same build.
import { initSync } from "./app.js";

const PATIENCE_MS = 45_000;

/**
 * Each deferred function asks once, and adding the code twice would reset its data.
 * @type {Promise<boolean> | undefined}
 */
let arrival;

/** @param {ReturnType<typeof initSync>} app */
async function add(app) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(new URL("split_deferred.wasm", import.meta.url), { signal });
    await WebAssembly.instantiate(await response.arrayBuffer(), { __wasm_split: app });
    return true;
  } catch (error) {
    console.error(error);
    arrival = undefined;
    return false;
  }
}

/**
 * The app calls this by the name that `#[wasm_split(deferred)]` gives it.
 * @param {number} callback Its place in the app's table of functions.
 * @param {number} data
 */
export async function __wasm_split_load_deferred(callback, data) {
  const app = initSync();
  const hasArrived = await (arrival ??= add(app));
  app.__indirect_function_table.get(callback)(data, hasArrived);
}
