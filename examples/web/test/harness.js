// Starts the playground with its own command, and opens it in Chromium: CHROMIUM, or the one on
// the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const SERVE = join(import.meta.dirname, "../serve.js");
export const SCENES = ["paths", "routes", "hop", "goblins", "rogue", "patrol", "crowd"];
const PATIENCE = 30_000; // milliseconds

const site = mkdtempSync(join(tmpdir(), "playground-"));
const server = spawn(process.execPath, [SERVE, "--port", "0", "--out", site], {
  stdio: ["ignore", "pipe", "inherit"],
});
export let origin = "";
/** @type {import("playwright-core").Browser} */
let browser;
/** @type {string[]} Errors in any page, and requests for anything but the site's own files. */
const faults = [];

before(async () => {
  for await (const line of createInterface(server.stdout)) {
    origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? "";
    if (origin) {
      break;
    }
  }
  assert.ok(origin, "serve.js ended without an address");
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  server.kill();
  await browser?.close();
  rmSync(site, { recursive: true });
});

/** Runs in the page. Counts what the library has made and not freed, with no collector to help. */
function countHandles() {
  const counted = Object.assign(globalThis, { handles: 0 });
  FinalizationRegistry.prototype.register = () => {};
  const { instantiate } = WebAssembly;
  /** @type {(name: string, call: any) => any} */
  const spy = (name, call) => {
    if (/^gp_\w+_create/.test(name)) {
      return (/** @type {unknown[]} */ ...values) => {
        const status = call(...values);
        counted.handles += Number(status >= 0);
        return status;
      };
    }
    if (/^gp_\w+_destroy/.test(name)) {
      return (/** @type {number} */ address) => {
        counted.handles -= Number(address !== 0);
        call(address);
      };
    }
    return call;
  };
  WebAssembly.instantiate = /** @type {any} */ (
    async (/** @type {BufferSource} */ bytes, /** @type {any} */ imports) => {
      const { instance } = await instantiate(bytes, imports);
      const exports = Object.entries(instance.exports).map(([name, call]) => [
        name,
        spy(name, call),
      ]);
      return { instance: { exports: Object.fromEntries(exports) } };
    }
  );
}

/**
 * Waits until what is read is as expected.
 * @param {() => unknown} read
 * @param {string | number | RegExp} expected
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const value = await read();
    if (expected instanceof RegExp ? expected.test(String(value)) : value === expected) {
      return;
    }
    assert.ok(Date.now() < deadline, `expected ${expected}, but it is still ${value}`);
    await sleep(20);
  }
}

/** With reduced motion a scene starts paused, so its picture can be compared. */
export const STILL = /** @type {const} */ ({ reducedMotion: "reduce" });

/**
 * @param {string} hash
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(hash, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
  await page.addInitScript(countHandles);
  await page.goto(`${origin}/${hash}`);
  await page.waitForSelector("dd");

  const canvas = page.locator("canvas");
  const drawn = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  /** @param {string} name */
  const figure = (name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
  /** @type {(across: number, down: number) => Promise<[number, number]>} Each from 0 to 1. */
  const spot = async (across, down) => {
    const box = await canvas.boundingBox();
    assert.ok(box);
    return [box.x + across * box.width, box.y + down * box.height];
  };
  return {
    page,
    drawn,
    figure,
    spot,
    /** @type {(name: string, expected: string | RegExp) => Promise<void>} */
    shows: (name, expected) => eventually(() => figure(name), expected),
    /** @param {RegExp} expected */
    says: (expected) => eventually(() => page.getByRole("status").textContent(), expected),
    /** @param {string} name */
    click: (name) => page.getByRole("button", { name, exact: true }).click(),
    /** @param {string[]} keys */
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    },
    /** @type {(from: [number, number], to: [number, number]) => Promise<void>} */
    async drag(from, to) {
      await page.mouse.move(...(await spot(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await spot(...to)));
      await page.mouse.up();
    },
    /** @param {string} scene */
    async visit(scene) {
      await page.click(`nav a[href="#scene=${scene}"]`);
      await eventually(() => page.textContent("#source"), `calls/${scene}.js`);
      await drawn();
    },
    async picture() {
      await drawn();
      return canvas.evaluate(async (/** @type {HTMLCanvasElement} */ element) => {
        const image = element.getContext("2d")?.getImageData(0, 0, element.width, element.height);
        const digest = await crypto.subtle.digest("SHA-1", image?.data ?? new Uint8Array());
        return new Uint32Array(digest).join();
      });
    },
    handles: () => page.evaluate(() => Reflect.get(globalThis, "handles")),
  };
}
