// Each scene, played with the mouse and the keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, eventually, open } from "./harness.js";

/** 12 by 7, which fills the canvas, with the start and the goal at the ends of the middle row. */
const EMPTY_MAP = "#scene=paths&map=12x7-84o&start=36&goal=47";

test("paths: a stroke walls off the goal, the link keeps it, and erasing opens it", async () => {
  const { page, shows, drag, click, picture } = await open(EMPTY_MAP);
  await shows("Cost", "11.00");
  await drag([0.54, 0.03], [0.54, 0.97]);
  await shows("Path", /no (path|way)|reach/i);
  await shows("Reached", "35");
  await shows("Seen", "49");

  await eventually(() => page.url(), /map=12x7-6o1w/);
  const copy = await open(new URL(page.url()).hash);
  assert.equal(await copy.picture(), await picture());

  await click("Erase");
  await drag([0.54, 0.5], [0.54, 0.5]);
  await shows("Cost", "11.00");
  await drag([0.96, 0.5], [0.29, 0.5]);
  await shows("Cost", "3.00");
});

test("paths: the keys paint mud and move the ends, and Back undoes a restart", async () => {
  const { page, shows, press } = await open(`${EMPTY_MAP}&mud=2`);
  await press("m", "Space", "g");
  await shows("Cost", "7.00");
  await press("ArrowLeft", "s");
  await shows("Cost", "2.00");
  await press("r");
  await shows("Map", "48 × 28");
  await page.goBack();
  await shows("Cost", "2.00");
});

test("paths: a map is typed or pasted, and a bad one gets the library's message", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, shows, says, click, press, handles } = await open("", { permissions });
  const held = await handles();
  await page.getByText("Paste or edit").click();
  const box = page.getByLabel("The map as text");
  assert.match(await box.inputValue(), /^([.#S]{48}\n){28}$/);
  await box.fill("...\n.<.\n");
  await click("Use this map");
  await says(/line 2, column 2/);
  await box.fill(".".repeat(1025));
  await click("Use this map");
  await says(/at most 1024/);
  await box.fill("");
  await box.pressSequentially("..S.#");
  await click("Use this map");
  await shows("Map", "5 × 1");
  await eventually(() => page.url(), /map=5x1-2o1m1o1w/);

  const large = `type octile\nheight 200\nwidth 300\nmap\n${`${".".repeat(299)}T\n`.repeat(200)}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), large);
  await press("Control+v");
  await shows("Reached", "59,800");
  assert.equal(await handles(), held);
});

test("routes: each round has another, and one that cannot exist is explained", async () => {
  const { page, shows, says, press, picture } = await open("#scene=routes", STILL);
  const first = await picture();
  await press("Space");
  await page.click("canvas");
  await shows("Round", "3");
  assert.notEqual(await picture(), first);
  await page.getByLabel("Least length").press("End");
  await says(/The library says: .*\d/);
  await shows("Creeps", "0");
});

test("hop: the first keys lie, and standing still gets you caught", async () => {
  const { shows, says, press } = await open("#scene=hop&term=0.5&speed=4&whim=0&enemies=1");
  await press("ArrowUp"); // east, and north would be off the map
  await shows("Hops", "1");
  await says(/Caught after/);
  await press("r");
  await shows("Hops", "0");
});

test("goblins: they bounce, and a click or a key strikes one down", async () => {
  const running = await open("#scene=goblins&speed=960");
  await running.shows("Bounces", /^[1-9]/);
  await running.page.close();

  const { page, shows, press, spot } = await open(
    "#scene=goblins&goblins=60&size=140&blow=200",
    STILL,
  );
  await page.mouse.click(...(await spot(0.5, 0.5)));
  await shows("Gold", "25");
  await press("Space");
  await shows("Goblins", "58");
});

test("rogue: a fight is won, a boss is parried, and the run is left", async () => {
  const { page, shows, says, click, press, spot } = await open("#scene=rogue&attack=25&doubles=0");
  await shows("Odds", "100%");
  await press("f", "5", "c"); // none of these is legal yet
  await click("Attack");
  await says(/^You hit for 25\. The Cellar Rat hits you for 12\.75\.$/);
  await press("a");
  await says(/dies\. You gain 40 EXP/);
  await click("Continue");
  await shows("Stage", "2 of 9");
  await press("3");
  await says(/You parry|strikes at zone/);
  await page.mouse.click(...(await spot(0.5, 0.85)));
  await shows("Turn", "2");

  await press("r", "a", "a", "x");
  await says(/got out alive/);
});

test("patrol: you walk by key and by click, and a shout brings the zombies", async () => {
  const { page, shows, press, spot } = await open("#scene=patrol&zombies=30&speed=8");
  await press("ArrowLeft");
  await shows("Your tile", "376");
  await page.keyboard.down("ArrowRight");
  await shows("Your tile", "380"); // against the wall
  await page.keyboard.up("ArrowRight");
  await page.mouse.click(...(await spot(18.5 / 36, 7.5 / 21)));
  await shows("Your tile", "270");
  await press("Space");
  await shows("Bites", /^[1-9]/);
});

test("crowd: 100,000 agents are stepped and timed, and walls are built among them", async () => {
  const { shows, press, drag } = await open("#scene=crowd");
  await shows("Agents", "100,000");
  await shows("Step", /^(?!0\.00)\d+\.\d\d ms$/);
  await press("Space", "Shift+ArrowRight");
  await shows("Walls", "18");
  await drag([0.1, 0.1], [0.1, 0.9]);
  await shows("Walls", /^3\d\d$/);
});
