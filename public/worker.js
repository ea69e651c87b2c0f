// Starts the wasm program that this worker is named after. A failure is reported as an error
// event, because the page never hears of a rejected promise.
importScripts(`${self.name}.js`);
wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` }).catch((error) => {
  setTimeout(() => {
    throw error;
  });
});
