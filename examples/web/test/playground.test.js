// One process, so that the library is built once.
import "./page.js";
import "./scenes.js";
