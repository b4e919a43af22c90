// Keeps the address, the settings, the listing and the stage in step.
import * as gp from "gridplay";
import crowd from "./scenes/crowd.js";
import goblins from "./scenes/goblins.js";
import hop from "./scenes/hop.js";
import paths from "./scenes/paths.js";
import patrol from "./scenes/patrol.js";
import rogue from "./scenes/rogue.js";
import routes from "./scenes/routes.js";
import units from "./scenes/units.js";
import { readAddress } from "./shell/address.js";
import { byId, element } from "./shell/dom.js";
import { copyListing, fetchListing, showListing } from "./shell/listing.js";
import { Places } from "./shell/places.js";
import { makeSettings } from "./shell/settings.js";
import { Stage } from "./shell/stage.js";

/** @import { Scene, Settings } from "./shell/scene.js" */

const scenes = [paths, units, routes, hop, goblins, rogue, patrol, crowd];
const seedBox = /** @type {HTMLInputElement} */ (byId("seed"));

const [listings] = await Promise.all([
  Promise.all(scenes.map(fetchListing)),
  gp.load("gridplay/gridplay.wasm"),
]).catch((error) => {
  byId("blurb").textContent = `The library could not be loaded. ${error.message}`;
  throw error;
});

const places = new Places(readAddress(location.hash, scenes).place, say);
const stage = new Stage({ N: reseed, R: startOver, Z: undo, P: togglePause });
const tabs = scenes.map(makeTab);
/** @type {(settings: Settings) => void} */
let showSettings;
let pendingRestart = 0;

/** @param {string} message */
function say(message) {
  byId("message").textContent = message;
}

/** @param {Record<string, string>} notes */
function note(notes) {
  places.replace({ ...places.current, notes: { ...places.current.notes, ...notes } });
  byId("undo").ariaDisabled = String(!places.canUndo);
}

function restart() {
  const { scene, settings, notes } = places.current;
  cancelAnimationFrame(pendingRestart);
  say("");
  seedBox.value = String(settings.seed);
  byId("undo").ariaDisabled = String(!places.canUndo);
  showListing(scene, listings[scenes.indexOf(scene)], settings);
  stage.replace(() => scene.start(settings, { notes, note, say, restart, reseed }));
}

/**
 * Starts from the seed alone. Undo, or Back, brings back what was painted.
 * @param {number} seed
 */
function setSeed(seed) {
  const { scene, settings } = places.current;
  places.push({ scene, settings: { ...settings, seed }, notes: {} });
  restart();
}

function startOver() {
  setSeed(places.current.settings.seed);
}

function reseed() {
  setSeed(Math.floor(Math.random() * 1e6));
}

function undo() {
  if (places.canUndo) {
    places.undo();
    restart();
  }
}

function togglePause() {
  stage.togglePause();
}

/** @type {(key: string, value: number) => void} */
function changeSetting(key, value) {
  places.replace({ ...places.current, settings: { ...places.current.settings, [key]: value } });
  showSettings(places.current.settings);
  cancelAnimationFrame(pendingRestart);
  pendingRestart = requestAnimationFrame(restart);
}

/** @param {Scene} scene */
function makeTab(scene) {
  const tab = element("a", { href: `#scene=${scene.name}` }, scene.tab);
  tab.style.setProperty("--accent", scene.accent);
  tab.onclick = (event) => {
    if (!(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      places.push(places.lastIn(scene) ?? readAddress(tab.hash, scenes).place);
      showScene();
    }
  };
  return tab;
}

/** @param {[string, string]} entry */
function makeSwatch([meaning, colour]) {
  const item = element("li", {}, meaning);
  item.style.setProperty("--accent", colour);
  return item;
}

function showScene() {
  const { scene, settings } = places.current;
  document.title = `${scene.title} · libgridplay`;
  document.documentElement.style.setProperty("--accent", scene.accent);
  byId("title").textContent = byId("canvas").ariaLabel = scene.title;
  byId("blurb").textContent = scene.blurb;
  byId("help").textContent = scene.help;
  byId("legend").replaceChildren(...Object.entries(scene.legend ?? {}).map(makeSwatch));
  byId("explained").setAttribute("href", `manual.html?${scene.manual}`);
  tabs.forEach((tab, index) => (tab.ariaCurrent = scenes[index] === scene ? "page" : null));
  showSettings = makeSettings(scene, changeSetting);
  showSettings(settings);
  restart();
  stage.focus();
  if (matchMedia("(max-height: 500px)").matches) {
    byId("canvas").scrollIntoView({ block: "nearest" }); // the header fills half of such a screen
  }
}

function followAddress() {
  const { place, refused } = readAddress(location.hash, scenes);
  places.replace(place);
  showScene();
  if (refused.length > 0) {
    say(`Ignored in the address: ${refused.join(", ").slice(0, 200)}`);
  }
}

byId("scenes").replaceChildren(...tabs);
const buttons = { reseed, restart: startOver, undo, pause: togglePause, copy: copyListing };
Object.entries(buttons).forEach(([id, run]) => (byId(id).onclick = run));
byId("get").onclick = () => byId("install").scrollIntoView();
seedBox.onchange = () => seedBox.reportValidity() && setSeed(seedBox.valueAsNumber);
addEventListener("keyup", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement && target.validity.valid) {
    stage.focus(); // the number is in, so the keys go back to the scene
  }
});
addEventListener("popstate", followAddress);
if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  togglePause();
}
followAddress();
