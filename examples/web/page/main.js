// Keeps the address, the settings, the listing and the stage in step.
import * as gp from "gridplay";
import crowd from "./scenes/crowd.js";
import goblins from "./scenes/goblins.js";
import hop from "./scenes/hop.js";
import paths from "./scenes/paths.js";
import patrol from "./scenes/patrol.js";
import rogue from "./scenes/rogue.js";
import routes from "./scenes/routes.js";
import { readAddress, writeAddress } from "./shell/address.js";
import { byId, element } from "./shell/dom.js";
import { fetchListing, showListing } from "./shell/listing.js";
import { showSettings } from "./shell/settings.js";
import { Stage } from "./shell/stage.js";

const scenes = [paths, routes, hop, goblins, rogue, patrol, crowd];
const seedBox = /** @type {HTMLInputElement} */ (byId("seed"));

const [listings] = await Promise.all([Promise.all(scenes.map(fetchListing)), gp.load()]).catch(
  (error) => {
    byId("blurb").textContent = `The library could not be loaded. ${error.message}`;
    throw error;
  },
);

/** @type {import("./shell/address.js").Place} */
let place;
let pendingRestart = 0;
let pendingAddress = 0;

const stage = new Stage({ N: reseed, R: startOver, P: togglePause });

const tabs = scenes.map((scene) => {
  const tab = element("a", { href: `#scene=${scene.name}` }, scene.tab);
  tab.style.setProperty("--accent", scene.accent);
  return tab;
});

/** @param {string} message */
function say(message) {
  byId("message").textContent = message;
}

/** Browsers ration changes to the address, so a run of them waits for its last. */
function updateAddress() {
  clearTimeout(pendingAddress);
  pendingAddress = window.setTimeout(
    () => history.replaceState(null, "", writeAddress(place)),
    120,
  );
}

/** @param {Record<string, string>} notes */
function note(notes) {
  Object.assign(place.notes, notes);
  updateAddress();
}

function restart() {
  const { scene, settings, notes } = place;
  cancelAnimationFrame(pendingRestart);
  say("");
  showListing(scene, listings[scenes.indexOf(scene)], settings);
  stage.replace(() => scene.start({ ...settings }, { notes, note, say, restart }));
  updateAddress();
}

/**
 * Starts from the seed alone. It is a step in the history, so Back brings back what was painted.
 * @param {number} seed
 */
function setSeed(seed) {
  const before = writeAddress(place);
  seedBox.value = String(seed);
  place = { scene: place.scene, settings: { ...place.settings, seed }, notes: {} };
  if (writeAddress(place) !== before) {
    history.replaceState(null, "", before);
    history.pushState(null, "", writeAddress(place));
  }
  restart();
}

function startOver() {
  setSeed(place.settings.seed);
}

function reseed() {
  setSeed(Math.floor(Math.random() * 1e6));
}

function togglePause() {
  stage.isPaused = !stage.isPaused;
  byId("pause").textContent = stage.isPaused ? "Play" : "Pause";
  stage.redraw();
}

function followAddress() {
  const address = readAddress(location.hash, scenes);
  place = address.place;
  const { scene, settings } = place;
  document.title = `${scene.title} · libgridplay`;
  document.documentElement.style.setProperty("--accent", scene.accent);
  byId("title").textContent = byId("canvas").ariaLabel = scene.title;
  byId("blurb").textContent = scene.blurb;
  byId("help").textContent = scene.help;
  seedBox.value = String(settings.seed);
  tabs.forEach((tab, index) => (tab.ariaCurrent = scenes[index] === scene ? "page" : null));
  showSettings(scene, settings, (key, value) => {
    place.settings[key] = value;
    cancelAnimationFrame(pendingRestart);
    pendingRestart = requestAnimationFrame(restart);
  });
  restart();
  stage.focus();
  if (address.refused.length > 0) {
    say(`Ignored in the address: ${address.refused.join(", ").slice(0, 200)}`);
  }
}

byId("scenes").replaceChildren(...tabs);
for (const [id, run] of Object.entries({ reseed, restart: startOver, pause: togglePause })) {
  byId(id).onclick = (event) => {
    run();
    if (event.detail > 0) {
      stage.focus(); // after a click, though not after a key, the keys go back to the scene
    }
  };
}
seedBox.onchange = () => seedBox.reportValidity() && setSeed(seedBox.valueAsNumber);
addEventListener("popstate", followAddress);
if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  togglePause();
}
followAddress();
