// What the page itself tells the player: the status for a screen reader, and the cover over a game that cannot run.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Text from a link or a file is only ever set as `textContent`, so markup in it stays text.
 * @param {string} text
 */
function say(text) {
  element("status").textContent = text;
}

/**
 * @param {string} text
 * @param {string} screen The id of a new screen, or nothing for a notice.
 */
function announce(text, screen) {
  say(text);
  if (!screen) return;
  // The style sheet and the other scripts go by this.
  document.body.dataset.screen = screen;
  if (screen === "title") stopWatching();
  // Not now, in the middle of the game's frame.
  queueMicrotask(() => setPixelShare(1));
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
