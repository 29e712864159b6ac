// Runs the engine, or its unpacker, in a worker. The first message is the module's bytes, and each later one is a request.
// The functions that pass between here and the module are declared in bindings/web/src/.

/** @typedef {{memory: WebAssembly.Memory, reserve: (length: number) => number, perform: () => void}} Exports */

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** @type {Promise<Exports>} */
let engine;
/** @type {WebAssembly.Memory} */
let memory;
let lastReport = 0;
let panic = "";

/** Addresses arrive as signed numbers. @param {number} address @param {number} length */
const bytesAt = (address, length) => new Uint8Array(memory.buffer, address >>> 0, length >>> 0);
/** @param {number} address @param {number} length */
const textAt = (address, length) => new TextDecoder().decode(bytesAt(address, length));

const page = {
  /** @param {number} address @param {number} length */
  deliver(address, length) {
    const answer = bytesAt(address, length).slice();
    postMessage({ answer, memoryUsed: memory.buffer.byteLength }, { transfer: [answer.buffer] });
  },
  /** @param {number} address @param {number} length @param {number} done @param {number} total */
  progress(address, length, done, total) {
    if (performance.now() - lastReport < MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    postMessage({ progress: { label: textAt(address, length), done, total } });
  },
  /** @param {number} address @param {number} length */
  panicked(address, length) {
    panic = textAt(address, length);
  },
};

/** @param {ArrayBuffer} bytes */
async function start(bytes) {
  const compiled = await WebAssembly.compile(bytes);
  /** @type {WebAssembly.Imports} */
  const imports = { page };
  // The chart library brings imports for measuring text in a browser, which the engine does for itself.
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] ??= () => {
      throw new Error(`${name} is not provided`);
    };
  }
  return /** @type {Exports} */ ((await WebAssembly.instantiate(compiled, imports)).exports);
}

/** @param {Uint8Array} request */
async function perform(request) {
  try {
    const exports = await engine;
    memory = exports.memory;
    bytesAt(exports.reserve(request.length), request.length).set(request);
    exports.perform();
  } catch (failure) {
    // Rust traps without a word when it is refused memory.
    const isOutOfMemory = !panic && (failure instanceof WebAssembly.RuntimeError || failure instanceof RangeError);
    postMessage({ failure: panic || String(failure), isOutOfMemory });
  }
}

addEventListener("message", ({ data }) => {
  if (data instanceof Uint8Array) return void perform(data);
  engine = start(data);
});
