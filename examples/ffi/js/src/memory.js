// The WebAssembly instance, and scratch space in its memory for the arguments of a call.

/** @typedef {Record<string, (...values: any[]) => number>} Exports */

/** The library's functions. */
export let c = new Proxy(/** @type {Exports} */ ({}), {
  get() {
    throw new Error("gridplay: `await load()` comes before any other call");
  },
});

/** Where C writes the length of an array that it returns. */
export let countAt = 0;

const SCRATCH_SIZE = 65536;
const MEMORY_LIMIT = 2 ** 31; // as build.js links it, so that no address is negative

/** @type {WebAssembly.Memory} */
let memory;
let bytes = new Uint8Array(0);
let data = new DataView(bytes.buffer);
let integers = new Int32Array(0);
let scratch = 0;
let used = SCRATCH_SIZE;
let depth = 0;
/** @type {number[]} What did not fit in the scratch space. */
const borrowed = [];

/** @param {WebAssembly.Instance} instance */
export function attach(instance) {
  // The exports are a hash table. A prototype's functions are constants to the JIT.
  c = Object.create({ ...instance.exports });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  c._initialize();
  scratch = c.malloc(SCRATCH_SIZE);
  countAt = c.malloc(4);
  used = 0;
}

/** All of memory. Any call into C may grow it and empty the old view, so none is kept. */
export function view() {
  if (bytes.length === 0) {
    bytes = new Uint8Array(memory.buffer);
    data = new DataView(memory.buffer);
    integers = new Int32Array(memory.buffer);
  }
  return data;
}

/** The same, as bytes. */
export function whole() {
  view();
  return bytes;
}

/** The same, as 32-bit integers. */
export function words() {
  view();
  return integers;
}

/** The length of the array that C has just returned. A view from before memory grew is empty. */
export const lastCount = () => integers[countAt >> 2] ?? words()[countAt >> 2];

/** Starts a call. Calls nest when a getter on an argument uses the library. */
export function enter() {
  depth++;
}

/** Ends a call, and takes back what was allocated for it. */
export function leave() {
  if (--depth === 0 && scratch !== 0) {
    used = 0;
    while (borrowed.length > 0) {
      c.free(borrowed.pop());
    }
  }
}

/**
 * @template T
 * @param {() => T} call
 */
export function during(call) {
  enter();
  try {
    return call();
  } finally {
    leave();
  }
}

/**
 * Returns the address of room that lasts until the call ends.
 * @param {number} size
 */
export function allocate(size) {
  if (size < SCRATCH_SIZE - used) {
    const address = scratch + used;
    used += (size + 7) & ~7;
    return address;
  }
  const address = size < MEMORY_LIMIT ? c.malloc(size) : 0;
  if (address === 0) {
    throw new RangeError(`gridplay: no room for ${size} bytes in WebAssembly's memory`);
  }
  borrowed.push(address);
  return address;
}
