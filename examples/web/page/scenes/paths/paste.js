// The box into which a map is pasted or typed.
import { element } from "../../shell/dom.js";

/**
 * @param {() => string} currentText
 * @param {(text: string) => void} load
 */
export function makePasteBox(currentText, load) {
  const box = element("textarea", { rows: 10, spellcheck: false, ariaLabel: "The map as text" });
  const summary = element("summary", {}, "Paste or edit the map as text");
  const hint = "Rows of . for ground, # for walls and S for mud; or a whole Moving AI .map file.";
  const button = element("button", { onclick: () => load(box.value) }, "Use this map");
  const details = element("details", {}, summary, element("div", {}, hint, box, button));
  summary.onclick = () => {
    box.value = currentText();
  };
  return details;
}
