// gl.js passes keys, the mouse and touches to the game. This adds what it leaves out.

function focusGame() {
  canvas.focus({ preventScroll: true });
}

/** gl.js watches only the window, but keys also stop coming when one of the page's buttons has the focus. */
function reportFocus() {
  if (!running) return;
  game.focus(+(document.hasFocus() && document.activeElement === canvas && !document.hidden));
  // A hidden tab gets no frames, so run one now, in which the game pauses and falls silent.
  if (document.hidden) game.frame();
  wake();
}

/** @param {KeyboardEvent} event */
function shareKey(event) {
  if (event.target !== canvas) return;
  // These are the browser's: the way out of the game, reloading, and a Mac's shortcuts, which send no key-up.
  if ((event.code === "Tab" && event.shiftKey) || event.code === "F5" || event.metaKey) event.stopPropagation();
  // These are the game's, and must not also scroll a page around it or toggle the browser's own full screen.
  else if (["PageUp", "PageDown", "Home", "End", "F11"].includes(event.key)) event.preventDefault();
}

/**
 * gl.js cancels every touch event, and the browser reports an error for one that cannot be cancelled.
 * @param {Event} event
 */
function excuseTouch(event) {
  if (!event.cancelable) event.preventDefault = () => {};
}

/** On another screen, such as a projector, a page may get other pixels with no resize event. */
function followPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    resize(canvas, wasm_exports.resize);
    followPixelRatio();
  }, { once: true });
}

/** Call it once gl.js has set up its own handlers. */
function listenForInput() {
  addEventListener("keydown", shareKey, true);
  for (const phase of ["start", "move", "end", "cancel"]) addEventListener(`touch${phase}`, excuseTouch, true);
  canvas.addEventListener("keyup", wake);
  // A right click pauses, or is a game's second button.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    focusGame();
    // Otherwise a button that is let go outside the canvas would stay down.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
  });
  for (const target of [window, canvas]) {
    target.addEventListener("focus", reportFocus);
    target.addEventListener("blur", reportFocus);
  }
  document.addEventListener("visibilitychange", reportFocus);
  followPixelRatio();
  // The notches' margins can change while the window's size stays.
  new ResizeObserver(() => resize(canvas, wasm_exports.resize)).observe(canvas);
}

/** A plain macroquad program knows only keys, so a touch screen gets buttons that press them. */
function showKeys() {
  element("keys").hidden = !matchMedia("(pointer: coarse)").matches;
  for (const button of element("keys").querySelectorAll("button")) {
    const send = (/** @type {string} */ type) => canvas.dispatchEvent(new KeyboardEvent(type, { code: button.value }));
    button.onpointerdown = (event) => (event.preventDefault(), send("keydown"));
    button.onpointerup = button.onpointercancel = () => send("keyup");
    button.oncontextmenu = (event) => event.preventDefault();
  }
}
