// Moves structs and arrays between JavaScript and C's memory. What is read is always a copy.
import { allocate, during, lastCount, view, whole } from "./memory.js";
import { Rows } from "./rows.js";
import { FLOAT, INT32, UINT8, refuse } from "./scalars.js";

export * from "./scalars.js";

/**
 * @template T
 * @typedef {T extends number | bigint | boolean | string | null ? T
 *   : T extends ArrayLike<infer Item> ? ArrayLike<Given<Item>>
 *   : T extends {x: number, y: number} ? {x: number, y: number, z?: number}
 *   : {[Key in keyof T]?: Given<T[Key]>}} Given
 */

/** @typedef {(address: number, value: any, name: string) => void} Write */

/**
 * @template T
 * @typedef {object} Codec
 * @property {number} size In bytes.
 * @property {(address: number) => T} read
 * @property {(address: number, count: number, into: T[]) => void} [fillAll] Reuses its objects.
 * @property {Function} [Rows] The class that holds many of these as C does.
 * @property {Write} write
 * @property {(address: number) => void} [init] Writes the defaults.
 * @property {any} [Flat] The typed array that holds many of these.
 * @property {number} [lanes] How many of its elements make one, for a vector.
 */

/**
 * Takes any object with x and y, such as an engine's own vector. A missing z is 0.
 * @param {number} lanes
 */
export function vector(lanes) {
  return {
    /** @type {Write} */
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

/** @type {(value: object) => boolean} Even if it has no prototype, or another frame's. */
const isPlain = (value) => (value.constructor?.name ?? "Object") === "Object";

/**
 * Writes the fields that an object has, and leaves the rest.
 * @param {Record<string, [number, {write: Write}]>} members Each field's offset and codec.
 * @returns {Write}
 */
export function fields(members) {
  const byKey = new Map(Object.entries(members));
  return (address, value, name) => {
    if (typeof value !== "object" || value === null) {
      refuse(name, "an object", value);
    }
    let isEmpty = true;
    for (const key in value) {
      const member = byKey.get(key);
      if (member === undefined) {
        const known = [...byKey.keys()].join(", ");
        throw new TypeError(`gridplay: ${name} has no field "${key}"; it has ${known}`);
      }
      if (value[key] !== undefined) {
        member[1].write(address + member[0], value[key], key);
      }
      isEmpty = false;
    }
    // A handle, a Map or a promise in the wrong place would otherwise pass for the defaults.
    if (isEmpty && value.constructor !== Object && !isPlain(value)) {
      refuse(name, "an object with fields", value);
    }
  };
}

/**
 * A field that points to an array, whose count lies `countOffset` bytes further on.
 * @param {Codec<any>} item
 * @param {number} countOffset
 * @returns {{write: Write}}
 */
export function list(item, countOffset) {
  return {
    write(address, values, name) {
      const placed = placeList(item, values, name);
      INT32.write(address, placed.count > 0 ? placed.address : 0, name);
      INT32.write(address + countOffset, placed.count, name);
    },
  };
}

/**
 * A view of items in memory, to be copied before the next call.
 * @param {Codec<any>} item
 * @param {number} address
 * @param {number} count
 */
const flatAt = (item, address, count) =>
  new item.Flat(whole().buffer, address, count * (item.lanes ?? 1));

/**
 * Writes a struct's defaults, for the length of the call, and returns its address.
 * @param {Codec<any>} codec
 */
export function placeDefaults(codec, address = allocate(codec.size)) {
  if (codec.init !== undefined) {
    codec.init(address);
  } else if (codec.Flat === undefined) {
    whole().fill(0, address, address + codec.size);
  }
  return address;
}

/**
 * Writes a struct over its defaults.
 * @param {Codec<any>} codec
 * @param {unknown} value
 * @param {string} name
 */
export function place(codec, value, name, address = allocate(codec.size)) {
  codec.write(placeDefaults(codec, address), value, name);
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
 * @returns {{address: number, count: number}}
 */
export function placeList(item, values, name) {
  if (item === UINT8 && values instanceof ArrayBuffer) {
    return placeList(item, new Uint8Array(values), name);
  }
  const isFlat = item.Flat !== undefined && values instanceof item.Flat;
  const count = isFlat ? values.length / (item.lanes ?? 1) : values?.length;
  if (!Number.isInteger(count) || typeof values !== "object") {
    refuse(name, isFlat ? `${item.lanes} numbers for each item` : "an array", values);
  }
  const address = roomFor(item, count, name);
  if (isFlat) {
    flatAt(item, address, count).set(values);
  } else if (item === UINT8) {
    placeBytes(address, values, count, name);
  } else if (item === INT32) {
    placeIntegers(address, values, count, name);
  } else {
    for (let index = 0; index < count; index++) {
      place(item, values[index], name, address + index * item.size);
    }
  }
  return { address, count };
}

/**
 * Most lists are of tiles, and a loop that sees nothing else is several times as quick.
 * @param {number} address
 * @param {any} values
 * @param {number} count
 * @param {string} name
 */
function placeIntegers(address, values, count, name) {
  for (let index = 0; index < count; index++) {
    const value = INT32.check(values[index], name);
    view().setInt32(address + 4 * index, value, true);
  }
}

/**
 * A layer may be given as booleans.
 * @param {number} address
 * @param {any} values
 * @param {number} count
 * @param {string} name
 */
function placeBytes(address, values, count, name) {
  for (let index = 0; index < count; index++) {
    const value = values[index];
    whole()[address + index] = typeof value === "boolean" ? +value : UINT8.check(value, name);
  }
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
  const rest = whole().subarray(address);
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
  if (item.Flat !== undefined && values instanceof item.Flat) {
    values.set(flatAt(item, address, count));
    return;
  }
  for (let index = 0; index < count; index++) {
    values[index] = item.read(address + index * item.size);
  }
}

/**
 * Reads structs into the objects of an array, and makes only those that it lacks.
 * @param {Codec<any>} item
 * @param {number} address
 * @param {number} count
 * @param {any} into
 */
export function fillList(item, address, count, into) {
  if (into instanceof Rows && into.constructor === item.Rows) {
    return into.take(address, count, item.size);
  }
  if (!Array.isArray(into)) {
    refuse("into", `an Array or a ${item.Rows?.name}`, into);
  }
  item.fillAll?.(address, count, into);
  return count;
}

/**
 * Reads one of a handle's arrays, with vectors flat.
 * @param {Codec<any>} item
 * @param {number} address
 */
export function readArray(item, address) {
  const count = lastCount();
  return item.lanes ? flatAt(item, address, count).slice() : readList(item, address, count);
}

/**
 * @param {Codec<any>} item
 * @param {number} address
 * @param {any} into
 */
export function copyArray(item, address, into) {
  const count = lastCount();
  if (item.Flat === undefined) {
    return fillList(item, address, count, into);
  }
  if (!(into instanceof item.Flat)) {
    refuse("into", `a ${item.Flat.name}`, into);
  }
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
  return during(() => codec.read(place(codec, fields, "fields")));
}
