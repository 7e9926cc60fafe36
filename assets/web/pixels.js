// Without a GPU the browser paints every pixel in software. When that cannot keep up with a large canvas, the canvas
// gets fewer pixels, and the browser stretches them. A still picture and each new screen have them all again.

/** A canvas is smoothed or not from its first context on, so another canvas finds this out. */
const hasGpu = (() => {
  const context = document.createElement("canvas").getContext("webgl");
  const about = context?.getExtension("WEBGL_debug_renderer_info");
  const software = new RegExp(String(document.body.dataset.software));
  return !about || !software.test(context?.getParameter(about.UNMASKED_RENDERER_WEBGL));
})();

const SLOW_FRAME_MS = 18.5;
const FRAMES_JUDGED = 30;
/** With fewer pixels than this on its shorter side, text would blur. */
const LEAST_SIDE = 600;

/** The share of the screen's pixels that the canvas has, along each side. */
let pixelShare = 1;
/** When the latest frames began. @type {number[]} */
let frameStarts = [];
/** @type {number | undefined} */
let stillTimer;

/** @param {number} share */
function setPixelShare(share) {
  frameStarts = [];
  if (share === pixelShare) return;
  pixelShare = share;
  resize(canvas, wasm_exports.resize);
}

function judgeFrames() {
  clearTimeout(stillTimer);
  stillTimer = setTimeout(() => setPixelShare(1), 1000);
  if (frameStarts.push(performance.now()) <= FRAMES_JUDGED) return;
  // Without the two longest, so that a load or a pause does not count.
  const lengths = frameStarts.slice(1).map((start, index) => start - frameStarts[index]).sort((a, b) => b - a).slice(2);
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  const fewer = Math.min(0.9, Math.sqrt(15 / mean));
  const least = Math.min(1, LEAST_SIDE / Math.min(canvas.clientWidth, canvas.clientHeight) / devicePixelRatio);
  setPixelShare(mean > SLOW_FRAME_MS ? Math.max(least, pixelShare * fewer) : pixelShare);
}

/** Call it before the game starts. With a GPU it does nothing: there a slow rate is the display's or the battery's. */
function savePixelsInSoftware() {
  if (hasGpu) return;
  const frame = animation;
  dpi_scale = () => devicePixelRatio * pixelShare;
  animation = () => {
    judgeFrames();
    frame();
  };
}
