// Moves values between JavaScript and C's memory. What is read is always a copy.
import { allocate, c, enter, leave, view } from "./memory.js";

/**
 * @template T
 * @typedef {T extends number | bigint | boolean | null ? T
 *   : T extends ArrayLike<infer Item> ? ArrayLike<Given<Item>>
 *   : T extends {x: number, y: number} ? {x: number, y: number, z?: number}
 *   : {[Key in keyof T]?: Given<T[Key]>}} Given
 */

/**
 * @template T
 * @typedef {object} Codec
 * @property {number} size In bytes.
 * @property {(address: number) => T} read
 * @property {(address: number, value: any, name: string) => void} write
 * @property {(address: number) => void} [init] Writes the defaults.
 * @property {any} [Flat] The typed array that holds many of these.
 * @property {number} [lanes] How many of its elements make one, for a vector.
 */

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 * @returns {never}
 */
export function refuse(name, wanted, value) {
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  throw new TypeError(`gridplay: ${name} must be ${wanted}, not ${shown}`);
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
const integer = (low, high) => (value, name) =>
  Number.isInteger(value) && value >= low && value <= high
    ? value
    : refuse(name, `an integer from ${low} to ${high}`, value);

/** @type {(wrap: typeof BigInt.asIntN, wanted: string) => (value: any, name: string) => bigint} */
const wide = (wrap, wanted) => (value, name) => {
  const whole = Number.isInteger(value) ? BigInt(value) : value;
  return typeof whole === "bigint" && wrap(64, whole) === whole
    ? whole
    : refuse(name, wanted, value);
};

/** @type {(value: any, name: string) => number} */
const real = (value, name) => (typeof value === "number" ? value : refuse(name, "a number", value));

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
export const UINT32 = scalar(
  Uint32Array,
  integer(0, 2 ** 32 - 1),
  (address) => view().getUint32(address, true),
  (address, raw) => view().setUint32(address, raw, true),
);
export const FLAG = scalar(
  Int32Array,
  (value, name) => (value === undefined ? refuse(name, "true or false", value) : value ? 1 : 0),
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

/**
 * Takes any object with x and y, such as an engine's own vector. A missing z is 0.
 * @param {number} lanes
 * @returns {Codec<any>}
 */
export function vector(lanes) {
  return {
    size: 4 * lanes,
    read(address) {
      const x = FLOAT.read(address);
      const y = FLOAT.read(address + 4);
      return lanes === 2 ? { x, y } : { x, y, z: FLOAT.read(address + 8) };
    },
    write(address, value, name) {
      if (typeof value?.x !== "number" || typeof value.y !== "number") {
        refuse(name, "an object with numbers x and y", value);
      }
      FLOAT.write(address, value.x, name);
      FLOAT.write(address + 4, value.y, name);
      if (lanes === 3) {
        FLOAT.write(address + 8, value.z ?? 0, name);
      }
    },
    Flat: Float32Array,
    lanes,
  };
}

/**
 * @param {number} size
 * @param {Record<string, [number, Codec<any>]>} members Each field's offset and codec.
 * @param {string} [init] The C function that writes the defaults.
 * @returns {Codec<any>}
 */
export function struct(size, members, init) {
  const byKey = new Map(Object.entries(members));
  const fields = [...byKey].map(([key, [offset, codec]]) => ({ key, offset, codec }));
  const blank = Object.fromEntries(fields.map(({ key }) => [key, null]));
  return {
    size,
    read(address) {
      const value = { ...blank };
      for (const { key, offset, codec } of fields) {
        value[key] = codec.read(address + offset);
      }
      return value;
    },
    write(address, value, name) {
      if (typeof value !== "object") {
        refuse(name, "an object", value);
      }
      for (const key in value) {
        const member = byKey.get(key);
        if (member === undefined) {
          const known = [...byKey.keys()].join(", ");
          throw new TypeError(`gridplay: ${name} has no field "${key}"; it has ${known}`);
        }
        if (value[key] !== undefined) {
          member[1].write(address + member[0], value[key], key);
        }
      }
    },
    init: (address) => (init ? c[init](address) : bytesAt(address, size).fill(0)),
  };
}

/**
 * A field that points to an array, whose count lies `countOffset` bytes further on.
 * @param {Codec<any>} item
 * @param {number} countOffset
 * @returns {Codec<any>}
 */
export function list(item, countOffset) {
  return {
    size: 4,
    read: (address) => readList(item, INT32.read(address), INT32.read(address + countOffset)),
    write(address, values, name) {
      const placed = placeList(item, values, name);
      INT32.write(address, placed.count > 0 ? placed.address : 0, name);
      INT32.write(address + countOffset, placed.count, name);
    },
  };
}

/**
 * A field that is an array.
 * @param {Codec<any>} item
 * @param {number} length
 * @returns {Codec<any>}
 */
export function fixed(item, length) {
  return {
    size: item.size * length,
    read: (address) => readList(item, address, length),
    write(address, values, name) {
      if (values?.length !== length) {
        refuse(name, `an array of ${length}`, values);
      }
      for (let index = 0; index < length; index++) {
        item.write(address + index * item.size, values[index], name);
      }
    },
  };
}

/** @type {(address: number, size: number) => Uint8Array} */
const bytesAt = (address, size) => new Uint8Array(view().buffer, address, size);

/** @type {(codec: Codec<any>, address: number, count: number) => any} */
const flatAt = (codec, address, count) =>
  new codec.Flat(view().buffer, address, count * (codec.lanes ?? 1));

/**
 * Writes a struct over its defaults, for the length of the call, and returns its address.
 * @param {Codec<any>} codec
 * @param {unknown} value
 * @param {string} name
 */
export function place(codec, value, name, address = allocate(codec.size)) {
  codec.init?.(address);
  codec.write(address, value, name);
  return address;
}

/**
 * @param {Codec<any>} item
 * @param {number} count
 * @param {string} name
 */
export function roomFor(item, count, name) {
  return allocate(item.size * Math.max(INT32.check(count, name), 0));
}

/**
 * @param {Codec<any>} item
 * @param {any} values
 * @param {string} name
 */
export function placeList(item, values, name) {
  const isFlat = item.Flat !== undefined && values instanceof item.Flat;
  const count = isFlat ? values.length / (item.lanes ?? 1) : values?.length;
  if (!Number.isInteger(count) || typeof values === "string") {
    refuse(name, "an array of whole items", values);
  }
  const address = roomFor(item, count, name);
  if (isFlat) {
    flatAt(item, address, count).set(values);
  } else {
    for (let index = 0; index < count; index++) {
      place(item, values[index], name, address + index * item.size);
    }
  }
  return { address, count };
}

/**
 * @param {unknown} text
 * @param {string} name
 */
export function placeText(text, name) {
  return typeof text === "string"
    ? placeList(UINT8, new TextEncoder().encode(text), name)
    : refuse(name, "a string", text);
}

/** @param {number} address Of text that ends with a zero. */
export function readText(address) {
  const rest = new Uint8Array(view().buffer, address);
  return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
}

/**
 * Reads numbers as a typed array, and structs as an array of objects.
 * @param {Codec<any>} item
 * @param {number} address
 * @param {number} count
 * @returns {any}
 */
export function readList(item, address, count) {
  if (item.Flat !== undefined && item.lanes === undefined) {
    return flatAt(item, address, count).slice();
  }
  const values = [];
  for (let index = 0; index < count; index++) {
    values.push(item.read(address + index * item.size));
  }
  return values;
}

/**
 * @param {Codec<any>} item
 * @param {{address: number, count: number}} placed
 * @param {any} values
 */
export function updateList(item, { address, count }, values) {
  for (let index = 0; index < count; index++) {
    values[index] = item.read(address + index * item.size);
  }
}

/**
 * Reads one of a handle's arrays, with vectors flat.
 * @param {Codec<any>} item
 * @param {number} address
 * @param {number} countAt
 */
export function readArray(item, address, countAt) {
  const count = INT32.read(countAt);
  return item.lanes ? flatAt(item, address, count).slice() : readList(item, address, count);
}

/**
 * @param {Codec<any>} item
 * @param {number} address
 * @param {number} countAt
 * @param {any} into
 */
export function copyArray(item, address, countAt, into) {
  if (!(into instanceof item.Flat)) {
    refuse("into", `a ${item.Flat.name}`, into?.constructor?.name);
  }
  const count = INT32.read(countAt);
  const source = flatAt(item, address, count);
  if (into.length < source.length) {
    throw new RangeError(`gridplay: into holds ${into.length} numbers, and needs ${source.length}`);
  }
  into.set(source);
  return count;
}

/**
 * @template T
 * @param {Codec<T>} codec
 * @param {unknown} fields
 */
export function complete(codec, fields) {
  enter();
  try {
    return codec.read(place(codec, fields, "fields"));
  } finally {
    leave();
  }
}
