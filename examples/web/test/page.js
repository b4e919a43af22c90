// What holds for every scene.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { SCENES, SERVE, STILL, eventually, open, origin } from "./harness.js";

test("the server gives the site's files and no others", async () => {
  const wasm = await fetch(`${origin}/gridplay/gridplay.wasm`);
  assert.equal(wasm.headers.get("content-type"), "application/wasm");
  await wasm.arrayBuffer();
  assert.equal((await fetch(`${origin}/serve.js`)).status, 404);
});

test("a wrong option is named", () => {
  for (const options of [["--port", "eighty"], ["--loud"]]) {
    const { status, stderr } = spawnSync(process.execPath, [SERVE, ...options]);
    assert.equal(status, 2);
    assert.ok(String(stderr).includes(options[0]));
  }
});

test("a link reproduces a scene's seed and settings", async () => {
  const [first, second] = [await open("", STILL), await open("", STILL)];
  for (const scene of SCENES) {
    await first.visit(scene);
    const original = await first.picture();
    await first.page.getByRole("slider").first().press("ArrowRight");
    await first.page.getByLabel("Seed").fill("77");
    await first.press("Enter");
    await eventually(() => first.page.url(), /#scene=\w+&seed=77&\w+=\d+$/);
    const changed = await first.picture();
    assert.notEqual(changed, original, scene);

    await second.page.goto(first.page.url());
    assert.equal(await second.picture(), changed, scene);
  }
});

test("the listing is a module that runs, with the value of every setting", async () => {
  const { page, visit } = await open("", STILL);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter((entry) => Reflect.get(entry, "initiatorType") === "script")
      .map(({ name }) => name),
  );
  for (const scene of SCENES) {
    await visit(scene);
    const address = `${origin}/calls/${scene}.js`;
    assert.ok(scripts.includes(address), scene);
    const code = (await (await fetch(address)).text())
      .split("\n")
      .filter((line) => !/^(import |\s*\/?\*|$)/.test(line))
      .map((line) => line.replace("export ", ""));
    assert.deepEqual((await page.textContent("#listing"))?.split("\n").filter(Boolean), code);
    assert.equal(await page.locator('[data-value="undefined"]').count(), 0, scene);
  }
  await page.getByLabel("Goals").press("End");
  await eventually(() => page.getByText("settings.goals").getAttribute("data-value"), "16");
});

test("every setting works at both its ends", async () => {
  const { page, visit, drawn } = await open("");
  for (const scene of SCENES) {
    await visit(scene);
    for (const end of ["End", "Home"]) {
      // Sizes come first, so in this order they are large for as few restarts as can be.
      const controls = await page.locator("#settings :is(input, select)").all();
      for (const control of end === "End" ? controls.toReversed() : controls) {
        await control.press(end);
      }
      await drawn();
      assert.doesNotMatch(await page.innerText("#figures"), /NaN|undefined/, scene);
    }
  }
});

test("handles are closed when a scene is left or started again", async () => {
  const { visit, press, handles } = await open("", STILL);
  const held = await handles();
  assert.equal(held, 4); // a graph, a finder, a field and a sight
  for (const scene of SCENES.toReversed()) {
    await visit(scene);
    await press("r", "n");
  }
  assert.equal(await handles(), held);
});

test("what is wrong in the address is shown as text, and gets its default", async () => {
  const markup = "<b id=bold>7</b>";
  const { page, says, shows } = await open(`#scene=hop&seed=${markup}&enemies=99&way=constructor`);
  await says(/seed=<b id=bold>7<\/b>, way=constructor, enemies=99$/);
  await shows("Enemies", "2");
  await page.goto(`${origin}/#scene=${markup}`);
  await says(/scene=<b id=bold>/);
  assert.equal(await page.locator("#bold").count(), 0);
  for (const map of [markup, "2x2-3o", "2x2-9999999999o", "2000x1-2000o", "0x0-0o"]) {
    await page.goto(`${origin}/#map=${map}&start=-1&goal=1e9`);
    await says(/damaged/);
    await shows("Map", "48 × 28");
  }
});

test("the keyboard alone reaches a scene, its buttons and its sliders", async () => {
  const { page, press, shows } = await open("");
  const focused = () => page.evaluate(() => document.activeElement?.textContent);
  for (let i = 0; i < 20 && (await focused()) !== "Goblins"; i++) {
    await press("Shift+Tab");
  }
  await press("Enter");
  await shows("Goblins", "9");
  await press("Tab", "Tab", "Space");
  await shows("Goblins", "10");
  await press("Tab", "Home");
  await shows("Goblins", "1");
});

test("pausing holds the picture still", async () => {
  const { click, press, picture } = await open("#scene=goblins");
  await click("Pause");
  const paused = await picture();
  assert.equal(await picture(), paused);
  await press("p");
  assert.notEqual(await picture(), await picture());
});

test("every scene fits a phone, and takes taps", async () => {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
  const { page, visit, spot, shows } = await open("", { ...phone, ...STILL });
  for (const scene of SCENES) {
    await visit(scene);
    const edges = await page
      .locator("html, nav a, canvas, button:visible, input, select, dd")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    assert.ok(Math.max(...edges) <= phone.viewport.width, scene);
  }
  await page.touchscreen.tap(...(await spot(0.5, 0.5)));
  await shows("Walls", "9");
  await page.getByRole("button", { name: "Clear walls" }).tap();
  await shows("Walls", "0");
});
