// The panel of sliders and menus.
import { byId, element } from "./dom.js";

/** @import { Choice, Scene, Settings, Slider } from "./scene.js" */

/**
 * @param {Slider} slider
 * @param {number} value
 */
function makeSlider({ min, max, step, unit }, value) {
  const range = { min: String(min), max: String(max), step: String(step) };
  const input = element("input", { type: "range", ...range, value: String(value) });
  const readout = element("span", { ariaHidden: "true" });
  const show = () => {
    readout.textContent = input.valueAsNumber.toLocaleString("en") + unit;
    input.style.setProperty("--filled", `${(100 * (input.valueAsNumber - min)) / (max - min)}%`);
  };
  input.addEventListener("input", show);
  show();
  return { input, parts: [readout, input] };
}

/**
 * @param {Choice} choice
 * @param {number} value
 */
function makeMenu({ options }, value) {
  const items = Object.entries(options).map(([word, each]) => new Option(word, String(each)));
  const input = element("select", {}, ...items);
  input.value = String(value);
  return { input, parts: [input] };
}

/**
 * @param {Scene} scene
 * @param {Settings} settings
 * @param {(key: string, value: number) => void} change
 */
export function showSettings(scene, settings, change) {
  const rows = Object.entries(scene.controls).map(([key, control]) => {
    const { input, parts } =
      "options" in control ? makeMenu(control, settings[key]) : makeSlider(control, settings[key]);
    input.id = `setting-${key}`;
    input.oninput = () => change(key, Number(input.value));
    const label = element("label", { htmlFor: input.id }, control.label);
    return element("div", { className: "setting" }, label, ...parts);
  });
  byId("settings").replaceChildren(...rows);
}
