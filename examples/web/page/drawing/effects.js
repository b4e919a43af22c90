// Sparks, ripples and rising numbers. They are for show, so they leave the scene's seed alone.
import { fade, shift } from "./pen.js";

/** @import { Point } from "../shell/scene.js" */
/** @import { Pen } from "./pen.js" */

const MOST_EFFECTS = 400;

export class Effects {
  /** @type {{age: number, life: number, draw: (pen: Pen, progress: number) => void}[]} */
  #live = [];

  /** @type {(point: Point, colour: string, count?: number, reach?: number) => void} */
  burst(point, colour, count = 10, reach = 50) {
    for (let i = 0; i < count; i++) {
      const angle = 2 * Math.PI * Math.random();
      const length = reach * (0.3 + Math.random());
      this.#add(0.6, (pen, progress) => {
        const far = length * Math.sqrt(progress);
        const at = shift(point, far * Math.cos(angle), far * Math.sin(angle));
        pen.box(at, 4, 4, fade(colour, 1 - progress));
      });
    }
  }

  /** @type {(point: Point, colour: string, radius: number) => void} */
  ripple(point, colour, radius) {
    this.#add(0.6, (pen, progress) => {
      pen.ring(point, radius * Math.sqrt(progress), fade(colour, 1 - progress), 2.5);
    });
  }

  /** @type {(text: string, point: Point, colour: string, size?: number) => void} */
  float(text, point, colour, size = 20) {
    this.#add(1.1, (pen, progress) => {
      pen.text(text, shift(point, 0, -45 * progress), size, fade(colour, 2.5 * (1 - progress)));
    });
  }

  /** @param {number} seconds */
  step(seconds) {
    this.#live = this.#live.filter((effect) => (effect.age += seconds) < effect.life);
  }

  /** @param {Pen} pen */
  draw(pen) {
    this.#live.forEach(({ age, life, draw }) => draw(pen, age / life));
  }

  /** @type {(life: number, draw: (pen: Pen, progress: number) => void) => void} */
  #add(life, draw) {
    if (this.#live.push({ age: 0, life, draw }) > MOST_EFFECTS) {
      this.#live.shift();
    }
  }
}
