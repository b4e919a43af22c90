// Phones and tablets: what fits, and what a finger does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_FIREFOX, SCENES, SMALL_CROWD, STILL, TIMED, eventually, open } from "./harness.js";

const TOUCH = { isMobile: true, hasTouch: true };
const PHONE = { viewport: { width: 360, height: 740 }, ...TOUCH };
const FINGER = 44; // CSS pixels
const skip = IS_FIREFOX && "only Chromium can be made to act as a touch screen";

/**
 * A finger that the browser itself turns into scrolls, taps and pointer events.
 * @param {import("playwright-core").Page} page
 */
async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...at: number[][]) => Promise<any>} */
  const send = (type, ...at) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: at.map(([x, y]) => ({ x, y })) });
  return {
    down: (/** @type {number[]} */ at) => send("touchStart", at),
    up: () => send("touchEnd"),
    /** @type {(from: number[], across: number, down: number, rest?: number) => Promise<void>} */
    async swipe([x, y], across, down, rest = 0) {
      // Sent together, so that a busy machine does not turn a swipe into a rest.
      const sent = [send("touchStart", [x, y])];
      if (rest > 0) {
        await sent[0];
        await sleep(rest);
      }
      sent.push(...[0.3, 0.6, 1].map((s) => send("touchMove", [x + s * across, y + s * down])));
      await Promise.all([...sent, send("touchEnd")]);
    },
  };
}

test("at every size, the tabs fit across and the board fits with its buttons", async () => {
  const { page, visit } = await open(SMALL_CROWD, { ...(IS_FIREFOX ? {} : TOUCH), ...STILL });
  for (const scene of SCENES) {
    await visit(scene);
    for (const [width, height] of [
      [360, 740],
      [740, 360],
      [768, 1024],
      [1024, 768],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      const { right, tall } = await page.evaluate(() => {
        const boxes = (/** @type {string} */ selector) =>
          [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const all = boxes("html, nav a, canvas, button, input, select, dd, #install code");
        const stage = boxes("canvas, #actions button");
        return {
          right: Math.max(...all.map((box) => box.right)),
          tall: Math.max(...stage.map((box) => box.bottom)) - Math.min(...stage.map((b) => b.top)),
        };
      });
      assert.ok(right <= width && tall <= height, `${scene} is ${right} by ${tall} in ${width}`);
    }
  }
});

test("held sideways, a phone shows the whole board and its buttons with no scrolling", async () => {
  const { page } = await open("#scene=hop", { viewport: { width: 740, height: 360 }, ...STILL });
  for (const part of await page.locator("canvas, #actions button").all()) {
    const { top, bottom } = await part.evaluate((each) => each.getBoundingClientRect().toJSON());
    assert.ok(top >= -1 && bottom <= 361, `it runs from ${top} to ${bottom}`);
  }
});

test("a swipe up the canvas scrolls the page, and does not play", { skip }, async () => {
  const { page, visit, spot, picture } = await open("", { ...PHONE, ...TIMED });
  const finger = await fingerOn(page);
  for (const scene of ["paths", "routes", "patrol"]) {
    await visit(scene);
    const before = await picture();
    await finger.swipe(await spot(0.55, 0.8), 0, -120);
    await eventually(() => page.evaluate(() => scrollY > 50), /true/);
    assert.equal(await picture(), before, scene);
  }
});

test(
  "a finger paints with a tap, a sideways stroke, or a stroke after a rest",
  { skip },
  async () => {
    const { page, spot, shows, click } = await open(SMALL_CROWD, {
      ...PHONE,
      ...STILL,
    });
    const finger = await fingerOn(page);
    await page.touchscreen.tap(...(await spot(0.5, 0.5)));
    await shows("Walls", "9");
    for (const [across, down, rest] of [
      [100, 0, 0],
      [0, -100, 600],
    ]) {
      await click("Clear walls");
      await shows("Walls", "0");
      await finger.swipe(await spot(0.5, 0.9), across, down, rest);
      await shows("Walls", /^2\d\d$/);
    }
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
);

test("a finger hops by a block's arrow, holds a direction, and parries", { skip }, async () => {
  const { page, visit, spot, shows, wait, click, says } = await open("#scene=hop", {
    ...PHONE,
    ...TIMED,
  });
  await page.touchscreen.tap(...(await spot(0.7, 0.37)));
  await wait(1);
  await shows("Hops", "1");

  await visit("patrol");
  const arrow = await page.getByRole("button", { name: "→" }).boundingBox();
  assert.ok(arrow && Math.min(arrow.width, arrow.height) >= FINGER);
  const finger = await fingerOn(page);
  await finger.down([arrow.x + 10, arrow.y + 10]);
  await wait(1);
  await shows("Your tile", "380"); // three tiles on, against the wall
  await finger.up();

  await page.goto(page.url().replace(/#.*/, "#scene=rogue&attack=50"));
  for (const action of ["Attack", "Continue", "Parry"]) {
    await click(action);
  }
  // The far corners of three zones by three, each as wide as a finger.
  const [x, y] = await spot(0.5, 0.56);
  for (const [turn, off] of [-1.5 * FINGER, 1.5 * FINGER].entries()) {
    await page.touchscreen.tap(x + off, y + off);
    await shows("Turn", String(turn + 1));
  }
  await says(/You parry|strikes at zone/);
});
