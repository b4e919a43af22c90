// The codecs of single numbers, which refuse any value that C would misread.
import { view } from "./memory.js";

/**
 * @template T
 * @typedef {import("./codecs.js").Codec<T>} Codec
 */

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 * @returns {never}
 */
export function refuse(name, wanted, value) {
  let shown = typeof value === "string" ? `"${value}"` : value;
  if (Object(value) === value) {
    shown = `this ${Object(value).constructor?.name ?? "object"}`;
  }
  throw new TypeError(`gridplay: ${name} must be ${wanted}, not ${String(shown)}`);
}

/**
 * @template T, Raw
 * @param {{BYTES_PER_ELEMENT: number}} Flat
 * @param {(value: any, name: string) => Raw} check Gives what C takes, or throws.
 * @param {(address: number) => T} read
 * @param {(address: number, raw: Raw) => void} store
 * @returns {Codec<T> & {check: (value: unknown, name: string) => Raw}}
 */
function scalar(Flat, check, read, store) {
  return {
    size: Flat.BYTES_PER_ELEMENT,
    read,
    write: (address, value, name) => store(address, check(value, name)),
    Flat,
    check,
  };
}

/** @type {(low: number, high: number) => (value: any, name: string) => number} */
const integer = (low, high) => (value, name) => {
  if (Number.isInteger(value) && value >= low && value <= high) {
    return value;
  }
  // The limits of a signed type are seldom those of the argument, and would mislead.
  const range = low < 0 && !Number.isInteger(value) ? "" : ` from ${low} to ${high}`;
  return refuse(name, `an integer${range}`, value);
};

/** @type {(wrap: typeof BigInt.asIntN, wanted: string) => (value: any, name: string) => bigint} */
const wide = (wrap, wanted) => (value, name) => {
  const whole = Number.isInteger(value) ? BigInt(value) : value;
  return typeof whole === "bigint" && wrap(64, whole) === whole
    ? whole
    : refuse(name, wanted, value);
};

/** @type {(value: any, name: string) => number} */
const real = (value, name) => (typeof value === "number" ? value : refuse(name, "a number", value));

/** @type {(value: any, name: string) => number} */
const flag = (value, name) =>
  typeof value === "boolean" || typeof value === "number" || value === null
    ? Number(Boolean(value))
    : refuse(name, "true or false", value);

/** @type {(value: bigint) => number | bigint} */
const narrow = (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

export const UINT8 = scalar(
  Uint8Array,
  integer(0, 255),
  (address) => view().getUint8(address),
  (address, raw) => view().setUint8(address, raw),
);
export const INT32 = scalar(
  Int32Array,
  integer(-(2 ** 31), 2 ** 31 - 1),
  (address) => view().getInt32(address, true),
  (address, raw) => view().setInt32(address, raw, true),
);
/** A number, or a letter for its number in Unicode. */
export const LETTER = {
  /** @type {import("./codecs.js").Write} */
  write(address, value, name) {
    const isLetter = typeof value === "string" && [...value].length === 1;
    INT32.write(address, isLetter ? value.codePointAt(0) : value, name);
  },
};
export const UINT32 = scalar(
  Uint32Array,
  integer(0, 2 ** 32 - 1),
  (address) => view().getUint32(address, true),
  (address, raw) => view().setUint32(address, raw, true),
);
export const FLAG = scalar(
  Int32Array,
  flag,
  (address) => view().getInt32(address, true) !== 0,
  (address, raw) => view().setInt32(address, raw, true),
);
export const INT64 = scalar(
  BigInt64Array,
  wide(BigInt.asIntN, "an integer that fits 64 bits"),
  (address) => narrow(view().getBigInt64(address, true)),
  (address, raw) => view().setBigInt64(address, raw, true),
);
export const UINT64 = scalar(
  BigUint64Array,
  wide(BigInt.asUintN, "an integer from 0 to 2 ** 64 - 1"),
  (address) => narrow(view().getBigUint64(address, true)),
  (address, raw) => view().setBigUint64(address, raw, true),
);
export const FLOAT = scalar(
  Float32Array,
  real,
  (address) => view().getFloat32(address, true),
  (address, raw) => view().setFloat32(address, raw, true),
);
export const DOUBLE = scalar(
  Float64Array,
  real,
  (address) => view().getFloat64(address, true),
  (address, raw) => view().setFloat64(address, raw, true),
);
