// Statuses as exceptions, and the caller's own generators.
import { INT32, UINT8, UINT32, readList, readText, refuse } from "./codecs.js";
import { adopt, drawing } from "./handles.js";
import { allocate, c, during } from "./memory.js";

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

/** @type {Map<string, string>} This binding's names for C's, where they differ. */
export const spellings = new Map();

/**
 * The library's message if it wrote one, or else its words for the status.
 * @param {number} status
 * @param {number} error
 */
function describe(status, error) {
  if (error !== 0 && UINT8.read(error) !== 0) {
    return readText(error).replace(/\w+/g, (word) => spellings.get(word) ?? word);
  }
  if (!statusTexts.has(status)) {
    statusTexts.set(status, readText(c.gp_status_text(status)));
  }
  return /** @type {string} */ (statusTexts.get(status));
}

const OUT_OF_MEMORY = ": close() handles that are done with, as none is freed until a script yields";

/**
 * @param {number} status
 * @param {string} where
 * @param {string[]} faults What may be wrong with the arguments, the likeliest first.
 */
export function failure(status, where, error = 0, ...faults) {
  const fault = status === -1 || status === -3 ? faults.find(Boolean) : undefined;
  const more = fault ? `: ${fault}` : status === -4 ? OUT_OF_MEMORY : "";
  return new GridplayError(`${where}: ${describe(status, error)}${more}`, status);
}

/** @type {(status: number, where: string) => void} */
function check(status, where) {
  if (status !== 0) {
    throw failure(status, where);
  }
}

/**
 * @template {object} T
 * @param {T} result
 * @param {number} status
 */
export function withStatus(result, status, error = 0) {
  const answered = /** @type {T & {status: number, message: string, ok: boolean}} */ (result);
  answered.status = status;
  answered.message = describe(status, error);
  answered.ok = status === 0 || status === 6; // or Status.Partial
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

const NEXT = Symbol("next");

/** @type {() => unknown} The caller's generator, during a call that draws from it. */
let source;
/** @type {unknown[]} What it threw in that call, if anything. */
const thrown = [];

/**
 * @template {import("./handles.js").Handle} T
 * @param {T} rng
 * @param {unknown} next
 */
export function ownGenerator(rng, next) {
  if (typeof next !== "function") {
    refuse("next", "a function", next);
  }
  during(() => {
    const made = allocate(4);
    check(c.create_own_generator(made), "Rng.fromFunction");
    adopt(rng, "Rng", made, c.gp_rng_destroy);
  });
  return Object.defineProperty(rng, NEXT, { value: next });
}

/** What C calls for each draw. An exception would unwind C's frames, so it waits. */
export function drawOwn() {
  drawing.now = true;
  try {
    return thrown.length > 0 ? 0 : UINT32.check(source(), "what a generator's function returns");
  } catch (error) {
    thrown.push(error);
    return 0;
  } finally {
    drawing.now = false;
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
