// Good manners inside another page: the game waits to be asked, and lets that page scroll unless it is being played.

const isEmbedded = window !== top;
document.documentElement.classList.toggle("embedded", isEmbedded);

const TOUCH_CANCELLED = 13;
/** Whether the browser has taken the finger that is down, to scroll with. */
let isSwiping = false;

/** @returns {Promise<unknown>} */
function waitForClick() {
  say("Ready");
  element("progress").hidden = true;
  element("start").hidden = false;
  return new Promise((clicked) => (element("cover").onclick = clicked)).then(() => (element("start").hidden = true));
}

/** The other screens have lists to scroll, or a camera to zoom. */
function pageMayScroll() {
  const hasFocus = document.hasFocus() && document.activeElement === canvas;
  return !hasFocus || ["title", "pause", "result"].includes(document.body.dataset.screen ?? "");
}

function shareSwipes() {
  canvas.style.touchAction = pageMayScroll() ? "pan-y" : "";
}

/** gl.js cancels every turn of the wheel and every touch. Call it once gl.js has set up its handlers. */
function letThePageScroll() {
  // The inspector's panel can be dragged, so it can spare the wheel, though not a swipe.
  const isInspecting = () => document.body.dataset.screen === "inspector";
  addEventListener("wheel", (event) => (pageMayScroll() || isInspecting()) && event.stopPropagation(), true);
  for (const phase of ["touchstart", "touchmove"]) {
    addEventListener(phase, (event) => canvas.style.touchAction && (event.preventDefault = () => {}), true);
  }
  // The frame moves along with a swipe, so the game would take it for a tap.
  addEventListener("pointerdown", () => (isSwiping = false), true);
  addEventListener("pointercancel", () => (isSwiping = true), true);
  addEventListener("touchend", (event) => {
    if (isSwiping) for (const touch of event.changedTouches) wasm_exports.touch(TOUCH_CANCELLED, touch.identifier, 0, 0);
  }, true);
  for (const change of ["focus", "blur"]) addEventListener(change, shareSwipes, true);
  new MutationObserver(shareSwipes).observe(document.body, { attributeFilter: ["data-screen"] });
  // Nobody should lose a game that has been scrolled out of sight.
  new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || canvas.blur()).observe(canvas);
}
