// Words the error for a call that C refused without a message. Each test returns what is wrong with
// an argument, or nothing.
import { stateOf } from "./handles.js";

/**
 * @param {string} name
 * @param {any} value One number, a list of them, or nothing.
 * @param {number} low
 * @param {number} high
 */
export function range(name, value, low, high) {
  const values = typeof value === "number" ? [value] : Array.from(value ?? []);
  const index = values.findIndex((each) => !(each >= low && each <= high));
  const label = typeof value === "number" ? name : `${name}[${index}]`;
  const wanted = high === Infinity ? `at least ${low}` : `from ${low} to ${high}`;
  return index < 0 ? "" : `${label} is ${values[index]}: it must be ${wanted}`;
}

/** @type {(name: string, value: any, count: number) => string} */
export const index = (name, value, count) => range(name, value, 0, count - 1);

/** @type {(name: string, value: any, reach: number) => string} */
export function point(name, value, reach) {
  const axis = ["x", "y", "z"].find((each) => !(Math.abs(value?.[each] ?? 0) <= reach));
  return axis ? range(`${name}.${axis}`, value[axis], -reach, reach) : "";
}

/**
 * @param {any} handle
 * @returns {number} 0 if it has no graph that is open.
 */
function tileCount(handle) {
  const { native, parent } = stateOf(handle);
  if (parent !== undefined) {
    return tileCount(parent);
  }
  return native.address === 0 ? 0 : (handle.tileCount ?? 0);
}

const OFF_MAP = " (NO_TILE stands for a place off the map)";

/** @type {(handle: object, name: string, value: any) => string} */
export function tile(handle, name, value) {
  const fault = index(name, value, tileCount(handle) || 2 ** 31);
  return fault && fault + (fault.includes(" is -1:") ? OFF_MAP : "");
}

/** @type {(crowd: any, name: string, value: any) => string} */
export const id = (crowd, name, value) =>
  crowd.ids().includes(value) ? "" : `${name} is ${value}: no member has that id`;

/** @type {(graph: object, name: string, values: any) => string} */
export function layer(graph, name, values) {
  const [length, wanted] = [values.length ?? values.byteLength, tileCount(graph)];
  return length === wanted ? "" : `${name} has ${length} items: it must have ${wanted}`;
}

/** @type {(graph: object) => string} */
export const view = (graph) => (stateOf(graph).parent ? "a view is read-only: edit its graph" : "");
