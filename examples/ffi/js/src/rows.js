// Events or agents as C lays them out, copied in one piece.
import { words } from "./memory.js";

// V8 reads faster from an array that is never replaced. Pages that are unused cost nothing.
const FIRST_WORDS = 2 ** 18;

/** A reusable copy of many structs. It has a method for each field, which takes an index. */
export class Rows {
  /** How many it holds. */
  length = 0;
  /** @protected */
  int32 = new Int32Array(FIRST_WORDS);
  /** @protected */
  float = new Float32Array(this.int32.buffer);
  /** @protected */
  double = new Float64Array(this.int32.buffer);
  /**
   * A view of C's array and a little more, kept for as long as it suits, since one is slow to make.
   * @private
   */
  source = new Int32Array(0);
  /** @private */
  address = 0;

  /**
   * @protected
   * @param {number} index
   */
  refuse(index) {
    throw new RangeError(`gridplay: index is ${index}, and there are ${this.length} items`);
  }

  /**
   * @internal
   * @param {number} address
   * @param {number} count
   * @param {number} size Of one, in bytes.
   */
  take(address, count, size) {
    const length = (count * size) >> 2;
    if (length > 0) {
      const spare = this.source.length - length;
      if (address !== this.address || spare < 0 || spare > 64 + (length >> 1)) {
        this.view(address, length + (length >> 3));
      }
      this.int32.set(this.source);
    }
    this.length = count;
    return count;
  }

  /**
   * @private
   * @param {number} address
   * @param {number} length In words.
   */
  view(address, length) {
    if (this.int32.length < length) {
      this.int32 = new Int32Array(2 * length);
      this.float = new Float32Array(this.int32.buffer);
      this.double = new Float64Array(this.int32.buffer);
    }
    this.address = address;
    this.source = words().subarray(address >> 2, (address >> 2) + length);
  }
}
