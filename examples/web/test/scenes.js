// The other scenes, each played with the mouse and the keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { STILL, TIMED, open } from "./harness.js";

test("routes: each round has another, and one that cannot exist is explained", async () => {
  const { page, shows, says, press, enter, picture } = await open("#scene=routes", STILL);
  const first = await picture();
  await press("Space");
  await page.click("canvas");
  await shows("Round", "3");
  assert.notEqual(await picture(), first);
  await enter("Length, exactly", 1000);
  await says(/The library says: .*\d/);
  await shows("Creeps", "0");
});

test("routes: a length is met exactly, from the shortest to all that the map holds", async () => {
  const { page, shows, enter } = await open("#scene=routes", STILL);
  for (const length of [100, 101, 102, 103]) {
    await enter("Length, exactly", length);
    await shows("Route", `${length} tiles`);
  }
  const slider = page.getByLabel("Length", { exact: true });
  await slider.press("Home");
  await shows("Route", "41 tiles");
  await slider.press("End");
  await shows("Route", "223 tiles");
  await page.getByLabel("Stride").press("Home");
  await slider.press("End");
  await shows("Covers", "100%");
});

test("routes and crowd: a link and a slider keep the round, and the walls", async () => {
  const cases = [
    { scene: "routes", noted: /round=2/, slider: "Straightness", figure: "Round", value: "2" },
    { scene: "crowd&agents=10000", noted: /walls=/, slider: "Speed", figure: "Walls", value: "9" },
  ];
  for (const { scene, noted, slider, figure, value } of cases) {
    const { page, clickAt, links, picture } = await open(`#scene=${scene}`, STILL);
    await clickAt(0.5, 0.5);
    await links(noted);
    const copy = await open(await page.evaluate(() => location.hash), STILL);
    if (scene === "routes") {
      assert.equal(await copy.picture(), await picture());
    }
    await copy.page.getByLabel(slider).press("End");
    await copy.drawn();
    await copy.shows(figure, value);
  }
});

test("hop: an enemy that lands beside you is drawn over the key there", async () => {
  const { page, press, wait, pixels, figure } = await open(
    "#scene=hop&enemies=1&whim=0&term=1",
    TIMED,
  );
  await press("ArrowRight"); // off the map, but it starts the clock
  await wait(0.8);
  for (let second = 0; second < 10; second++) {
    // Where the keys lie, on the two blocks beside yours.
    for (const square of [await pixels(0.7, 0.36, 0.03), await pixels(0.861, 0.513, 0.03)]) {
      const impRed = square.filter((colour) => colour.join() === "255,93,115");
      if (impRed.length > square.length / 5) {
        assert.equal(await figure("Hops"), "0");
        return;
      }
    }
    assert.equal(await page.innerText("#message"), "", "you were caught by an enemy unseen");
    await wait(1);
  }
  assert.fail("no enemy came");
});

test("hop: the first keys lie, and standing still gets you caught", async () => {
  const { shows, says, press, wait } = await open(
    "#scene=hop&term=0.5&speed=4&whim=0&enemies=1",
    TIMED,
  );
  await press("ArrowUp"); // east, and north would be off the map
  await wait(5);
  await shows("Hops", "1");
  await says(/Caught after/);
  await press("r");
  await shows("Hops", "0");
});

test("goblins: they bounce, and a click or a key strikes one down", async () => {
  const running = await open("#scene=goblins&speed=960");
  await running.shows("Bounces", /^[1-9]/);
  await running.page.close();

  const { shows, press, clickAt } = await open(
    "#scene=goblins&goblins=60&size=140&blow=200",
    TIMED,
  );
  await clickAt(0.5, 0.5);
  await shows("Gold", "25");
  await press("Space");
  await shows("Goblins", "58");
});

test("rogue: a fight is won, a boss is parried, and the run is left", async () => {
  const { page, shows, says, click, press, spot } = await open(
    "#scene=rogue&attack=25&doubles=0",
    TIMED,
  );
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
  await click("Parry");
  await page.mouse.click(...(await spot(0.5, 0.85)));
  await shows("Turn", "2");

  await press("r", "a", "a", "x");
  await says(/got out alive/);
});

test("rogue: the log adds up to the HP shown, and after a death there is a new run", async () => {
  const { page, press, click, figure, shows, links, drawn } = await open(
    "#scene=rogue&spread=50",
    TIMED,
  );
  const cents = (/** @type {string | null} */ text) => Math.round(100 * Number(text));
  let hp = 10000;
  for (let turn = 0; hp > 0; turn++) {
    await press(turn % 4 < 3 ? "d" : "a", "c");
    await drawn();
    const log = await page.innerText("#message");
    const shown = cents(await figure("HP"));
    const [, lost = "0"] = log.match(/hits you for (\d+(?:\.\d+)?)/) ?? [];
    const [, gained = "0"] = log.match(/gain ([\d.]+) HP/) ?? [];
    if (!log.includes("bars the way")) {
      assert.equal(shown, hp - cents(lost) + cents(gained), log);
    }
    hp = shown;
  }
  await click("New run");
  await shows("HP", "100");
  await links(/seed=/);
});

test("patrol: you are safe until you move, and the legend has every state", async () => {
  const { page, wait, figure } = await open("#scene=patrol&zombies=40&notice=12&cone=360", TIMED);
  await wait(4);
  assert.deepEqual([await figure("Chasing"), await figure("Bites")], ["0", "0"]);
  const states = (await page.locator("dt").allTextContents()).slice(0, -2);
  assert.ok(states.includes("Idle"));
  assert.deepEqual(await page.locator("#legend li").allTextContents(), states);
});

test("patrol: you walk by key and by click, and a shout brings the zombies", async () => {
  const { page, shows, press, clickAt, wait } = await open("#scene=patrol&zombies=1", TIMED);
  await press("ArrowLeft");
  await wait(0.6);
  await shows("Your tile", "376");
  await page.keyboard.down("ArrowRight");
  await wait(1.5);
  await shows("Your tile", "380"); // against the wall
  await page.keyboard.up("ArrowRight");
  await clickAt(18.5 / 36, 7.5 / 21);
  await wait(1.5);
  await shows("Your tile", "270");
  await page.goto(page.url().replace("zombies=1", "zombies=30&speed=8"));
  await press("Space");
  await wait(4);
  await shows("Bites", /^[1-9]/);
});

test("crowd: 100,000 agents are stepped and timed, and walls are built among them", async () => {
  const { shows, press, drag, wait } = await open("#scene=crowd", TIMED);
  await wait(0.3);
  await shows("Agents", "100,000");
  await shows("Step", /^(?!0\.00)\d+\.\d\d ms$/);
  await press("Space", "Shift+ArrowRight");
  await shows("Walls", "18");
  await drag([0.1, 0.1], [0.1, 0.9]);
  await shows("Walls", /^3\d\d$/);
});

/** @type {(column: number, row: number) => [number, number]} A tile of the units' map. */
const room = (column, row) => [(column + 0.5) / 31, (row + 0.5) / 18];

test("units: two squads pass each other in a door", async () => {
  const { shows, wait, figure } = await open("#scene=units&units=10&speed=10", TIMED);
  await shows("Under orders", "22");
  for (let second = 0; second < 30 && (await figure("Under orders")) !== "0"; second++) {
    await wait(1);
  }
  assert.deepEqual([await figure("Under orders"), await figure("West")], ["0", "11"]);
});

test("units: an ogre gets through a door of two tiles, and not of one", async () => {
  const { page, shows, wait, press, clickAt } = await open("#scene=units&units=1&speed=10", TIMED);
  for (const [door, east, blocked] of [
    ["2", "4", "0"],
    ["1", "3", "1"],
  ]) {
    await page.getByLabel("Door width").fill(door);
    await wait(0);
    await press("a", "s", "1");
    await clickAt(...room(18, 14)); // beside a pillar, so it cannot be the ogre's own tile
    await wait(4);
    await shows("East", east);
    await shows("Blocked", blocked);
  }
});

test("units: a box selects, a click orders, and a shut door holds them back", async () => {
  const hash = "#scene=units&units=6&ogres=0&speed=10";
  const { shows, wait, press, drag, clickAt } = await open(hash, TIMED);
  await press("a", "s");
  await shows("Selected", "12");
  await shows("Under orders", "0");
  await drag(room(17, 1), room(30, 16));
  await shows("Selected", "6");
  await clickAt(...room(15, 8));
  await clickAt(...room(12, 8));
  await wait(2);
  await shows("Blocked", "6");
  await clickAt(...room(15, 1)); // the side door
  await wait(6);
  await shows("West", "12");
  await shows("Under orders", "0");
  await clickAt(...room(12, 8));
  await shows("Selected", "1");
});
