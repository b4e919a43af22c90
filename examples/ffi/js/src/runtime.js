// Handles, statuses as exceptions, and the caller's own generators.
import { INT32, UINT8, UINT32, readList, readText, refuse } from "./codecs.js";
import { allocate, c, enter, leave } from "./memory.js";

/** A call was refused. The message is the library's. */
export class GridplayError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.name = "GridplayError";
    /** One of `Status`. */
    this.status = status;
  }
}

/**
 * Makes a misspelt member an error: as `undefined` it would pass for an option's default.
 * @param {object} members
 * @param {string} name
 */
export function seal(members, name) {
  /** @type {(target: object, key: string | symbol, receiver: object) => unknown} */
  function get(target, key, receiver) {
    if (typeof key === "string" && /^[A-Z]/.test(key)) {
      const known = Object.keys(members).join(", ");
      throw new TypeError(`gridplay: ${name} has no member "${key}"; it has ${known}`);
    }
    return Reflect.get(target, key, receiver);
  }
  Object.freeze(Object.setPrototypeOf(members, new Proxy({}, { get })));
}

/** @type {Map<number, string>} */
const statusTexts = new Map();

/**
 * The library's message if it wrote one, or else its words for the status.
 * @param {number} status
 * @param {number} error
 */
function describe(status, error) {
  if (error !== 0 && UINT8.read(error) !== 0) {
    return readText(error);
  }
  if (!statusTexts.has(status)) {
    statusTexts.set(status, readText(c.gp_status_text(status)));
  }
  return /** @type {string} */ (statusTexts.get(status));
}

/**
 * Throws at anything but success.
 * @param {number} status
 * @param {string} where
 */
export function check(status, where, error = 0) {
  if (status !== 0) {
    throw new GridplayError(`${where}: ${describe(status, error)}`, status);
  }
}

/**
 * Throws at a mistake or a failure, and lets an ordinary "no" through.
 * @param {number} status
 * @param {string} where
 */
export function answer(status, where, error = 0) {
  check(Math.min(status, 0), where, error);
  return status;
}

/**
 * @template {object} T
 * @param {T} result
 * @param {number} status
 */
export function withStatus(result, status, error = 0) {
  const answered = /** @type {T & {status: number, message: string}} */ (result);
  answered.status = status;
  answered.message = describe(status, error);
  return answered;
}

/** @param {number} size */
export function emptyText(size) {
  const address = allocate(size);
  UINT8.write(address, 0, "");
  return address;
}

/**
 * @param {string} where
 * @param {(bytes: number, capacity: number, size: number) => number} save
 * @returns {Uint8Array}
 */
export function snapshot(where, save) {
  const sizeAt = allocate(4);
  check(save(0, 0, sizeAt), where);
  const size = INT32.read(sizeAt);
  const bytes = allocate(size);
  check(save(bytes, size, sizeAt), where);
  return readList(UINT8, bytes, size);
}

/** @typedef {{address: number, destroy: (address: number) => void}} Native */

const NATIVE = Symbol("native");
const NEXT = Symbol("next");

/** @type {() => unknown} The caller's generator, during a call that draws from it. */
let source;
/** @type {unknown[]} What it threw in that call, if anything. */
const thrown = [];
let isDrawing = false;

/** C is in the middle of a call, and would not survive a change to what it works on. */
function refuseWhileDrawing() {
  if (isDrawing) {
    throw new Error("gridplay: a generator's function may not use the library's objects");
  }
}

/** @param {Native} native */
function release(native) {
  native.destroy(native.address);
  native.address = 0;
}

const forgotten = new FinalizationRegistry(release);

/** Something of the library's. It frees itself when it is collected, or sooner with `close()`. */
export class Handle {
  /** Frees it now. Closing twice is harmless; any other use after this throws. */
  close() {
    refuseWhileDrawing();
    const native = nativeOf(this);
    if (native !== undefined) {
      release(native);
    }
  }

  /** Closes it at the end of a `using` block. */
  [Symbol.dispose]() {
    this.close();
  }
}

/** @type {(handle: any) => Native | undefined} */
const nativeOf = (handle) => handle[NATIVE];

/**
 * @param {Handle} handle
 * @param {number} made Where C wrote the address of what it made.
 * @param {(address: number) => void} destroy
 */
export function adopt(handle, made, destroy) {
  const native = { address: INT32.read(made), destroy };
  Object.defineProperty(handle, NATIVE, { value: native, configurable: true });
  forgotten.register(handle, native);
}

/**
 * @param {unknown} handle
 * @param {Function} Class
 * @param {string} name
 */
export function addressOf(handle, Class, name) {
  const native = handle instanceof Class ? nativeOf(handle) : undefined;
  if (native === undefined) {
    refuse(name, `a ${Class.name} that the library made`, handle);
  }
  if (native.address === 0) {
    throw new Error(`gridplay: this ${Class.name} is closed`);
  }
  refuseWhileDrawing();
  return native.address;
}

/**
 * @template {Handle} T
 * @param {T} rng
 * @param {unknown} next
 */
export function ownGenerator(rng, next) {
  if (typeof next !== "function") {
    refuse("next", "a function", next);
  }
  enter();
  try {
    const made = allocate(4);
    check(c.create_own_generator(made), "Rng.fromFunction");
    adopt(rng, made, c.gp_rng_destroy);
  } finally {
    leave();
  }
  return Object.defineProperty(rng, NEXT, { value: next });
}

/** What C calls for each draw. An exception would unwind C's frames, so it waits. */
export function drawOwn() {
  isDrawing = true;
  try {
    return thrown.length > 0 ? 0 : UINT32.check(source(), "what a generator's function returns");
  } catch (error) {
    thrown.push(error);
    return 0;
  } finally {
    isDrawing = false;
  }
}

/**
 * Makes a call that may draw from `rng`, and then throws whatever its function threw.
 * @param {any} rng
 * @param {(...values: any[]) => number} call
 * @param {unknown[]} values
 */
export function draw(rng, call, ...values) {
  if (rng?.[NEXT] === undefined) {
    return call(...values);
  }
  source = rng[NEXT];
  const result = call(...values);
  if (thrown.length > 0) {
    throw thrown.pop();
  }
  return result;
}
