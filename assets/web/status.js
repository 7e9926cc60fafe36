// What the page itself tells the player: the status for a screen reader, and the cover over a game that cannot run.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The game's latest notice. Any other announcement names a screen. */
let lastNotice = "";

/**
 * Text from a link or a file is only ever set as `textContent`, so markup in it stays text.
 * @param {string} text
 */
function say(text) {
  element("status").textContent = text;
}

/** @param {string} text */
function announce(text) {
  say(text);
  // The style sheet goes by this to show the file buttons.
  if (text !== lastNotice) document.body.dataset.screen = text;
  if (text === "Title screen") stopWatching();
  // Not now, in the middle of the game's frame.
  if (text !== lastNotice) queueMicrotask(() => setPixelShare(1));
}

/**
 * Stops the loop for good, and says why and what to do.
 * @param {string} text
 */
function fail(text) {
  running = false;
  // gl.js cannot be told to stop, so from now on its calls do nothing.
  wasm_exports = Object.fromEntries(Object.keys(game).map((name) => [name, () => {}]));
  canvas.hidden = element("progress").hidden = true;
  element("reload").hidden = false;
  document.body.classList.add("covered");
  say(text);
}

element("reload").onclick = () => location.reload();
