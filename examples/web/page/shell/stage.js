// Runs one play at a time: its frames, its input, its buttons and its figures.
import { HEIGHT, Pen, WIDTH } from "../drawing/pen.js";
import { byId, element } from "./dom.js";

/** @import { Action, Play } from "./scene.js" */

const LONGEST_FRAME = 0.1; // seconds, so that a tab that was hidden does not leap
const FIGURES_EVERY = 200; // milliseconds

/** @param {KeyboardEvent} event */
function nameOf({ key }) {
  return key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
}

export class Stage {
  isPaused = false;
  #canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  #pen = new Pen(this.#canvas);
  /** @type {Play | undefined} */
  #play;
  /** @type {Map<Action, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {string[]} The keys that are down, the latest last. */
  #held = [];
  #isStale = true;
  #lastFrame = 0;
  #lastFigures = 0;

  /** @param {Record<string, () => void>} shortcuts Keys that work in every scene. */
  constructor(shortcuts) {
    this.#listenToPointer();
    byId("stage").addEventListener("keydown", (event) => this.#takeKey(event, shortcuts));
    addEventListener("keyup", (event) => {
      this.#held = this.#held.filter((key) => key !== nameOf(event));
    });
    addEventListener("blur", () => (this.#held = []));
    document.addEventListener("paste", (event) => {
      if (!(event.target instanceof HTMLElement && event.target.matches("input, textarea"))) {
        this.#play?.paste?.(event.clipboardData?.getData("text") ?? "");
      }
    });
    new ResizeObserver(() => this.redraw()).observe(this.#canvas);
    requestAnimationFrame((now) => this.#frame(now));
  }

  /**
   * Ends the play that is on, closes its handles, and begins another.
   * @param {() => Play} start
   */
  replace(start) {
    const hadFocus = byId("stage").contains(document.activeElement);
    Object.values(this.#play?.game ?? {}).forEach((value) => value?.close?.());
    this.#play = undefined; // in case start() throws
    const play = (this.#play = start());

    this.#buttons = new Map(play.actions.map((action) => [action, this.#makeButton(action)]));
    byId("actions").replaceChildren(...this.#buttons.values());
    byId("extra").replaceChildren(play.extra ?? "");
    byId("pause").hidden = play.step === undefined;
    this.#canvas.classList.toggle("paintable", play.drag !== undefined);
    if (hadFocus) {
      this.focus();
    }
    this.redraw();
  }

  focus() {
    this.#canvas.focus({ preventScroll: true });
  }

  redraw() {
    this.#isStale = true;
  }

  /** @param {Action} action */
  #run(action) {
    if (action.isEnabled?.() ?? true) {
      action.run();
      this.redraw();
    }
  }

  /** @param {Action} action */
  #makeButton(action) {
    const hint = action.key.startsWith("Arrow") ? "" : element("kbd", {}, action.key);
    const onclick = (/** @type {MouseEvent} */ event) => {
      this.#run(action);
      if (event.detail > 0) {
        this.focus(); // so that Space is the scene's key again, and not this button's
      }
    };
    return element("button", { onclick, ariaLabel: action.label }, action.label, hint);
  }

  #listenToPointer() {
    const canvas = this.#canvas;
    const pointOf = (/** @type {PointerEvent} */ event) => ({
      x: (event.offsetX * WIDTH) / canvas.clientWidth,
      y: (event.offsetY * HEIGHT) / canvas.clientHeight,
    });
    canvas.onpointerdown = (event) => {
      if (event.button === 0 && event.isPrimary) {
        canvas.setPointerCapture(event.pointerId);
        this.#play?.press?.(pointOf(event));
        this.redraw();
      }
    };
    canvas.onpointermove = (event) => {
      if (event.isPrimary && canvas.hasPointerCapture(event.pointerId)) {
        this.#play?.drag?.(pointOf(event));
        this.redraw();
      }
    };
    canvas.onlostpointercapture = () => this.#play?.release?.();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Record<string, () => void>} shortcuts
   */
  #takeKey(event, shortcuts) {
    const name = nameOf(event);
    const pressesAButton = event.target !== this.#canvas && ["Space", "Enter"].includes(name);
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.ctrlKey || event.metaKey || event.altKey || pressesAButton || isTyping) {
      return;
    }
    const action = this.#play?.actions.find(({ key }) => key === name);
    if (action !== undefined) {
      if (!(event.repeat && action.hold)) {
        this.#run(action);
      }
      this.#held = [...this.#held.filter((key) => key !== name), name];
    } else if (name in shortcuts) {
      shortcuts[name]();
    } else if (!this.#play?.key?.(event)) {
      return;
    }
    event.preventDefault();
    this.redraw();
  }

  /** @param {number} now */
  #frame(now) {
    requestAnimationFrame((next) => this.#frame(next));
    const seconds = Math.min((now - this.#lastFrame) / 1000, LONGEST_FRAME);
    this.#lastFrame = now;
    const play = this.#play;
    const isMoving = play?.step !== undefined && !this.isPaused;
    if (play === undefined || !(isMoving || this.#isStale)) {
      return;
    }
    if (isMoving) {
      play.actions.find(({ key }) => key === this.#held.at(-1))?.hold?.();
      play.step?.(seconds);
    }
    this.#pen.begin();
    play.draw(this.#pen);
    if (play.step !== undefined && this.isPaused) {
      this.#pen.tag("Paused", { x: WIDTH - 60, y: 26 });
    }
    if (this.#isStale || now - this.#lastFigures > FIGURES_EVERY) {
      this.#lastFigures = now;
      this.#showState(play);
    }
    this.#isStale = false;
  }

  /** @param {Play} play */
  #showState(play) {
    const figures = Object.entries(play.figures()).map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value.toLocaleString("en"))),
    );
    byId("figures").replaceChildren(...figures);
    for (const [action, button] of this.#buttons) {
      button.ariaDisabled = String(action.isEnabled?.() === false);
      button.ariaCurrent = String(button.classList.toggle("chosen", action.isChosen?.() ?? false));
    }
  }
}
