// Loads the game and starts it. build-web.sh joins the scripts in this folder into one, with this one last.

/** Games of a class may share a name and a site, so each keeps its scores and runs under a key of its own. */
const shelf = document.body.dataset.shelf ?? "";

/** What `page::call` can call. @type {Record<string, (...texts: string[]) => Message | void>} */
const services = {
  link: () => link.flat(),
  dateAndTime: () => localTime().slice(0, 16).split("T"),
  read: (key) => [localStorage.getItem(shelf + key)].filter((text) => text !== null),
  write: (key, text) => localStorage.setItem(shelf + key, text),
  remove: (key) => localStorage.removeItem(shelf + key),
  list: (start) =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(shelf + start) ? [key.slice(shelf.length + start.length), `${text.length}`] : [])),
  takeFiles: () => waitingFiles.splice(0),
  takeHandedIn: () => handedIn.splice(0),
  drawLetters,
  announce,
  download,
};

const imports = {
  env: { ...importObject.env, ...soundImports },
  page: {
    ...bridgeImports(services),
    ...padImports,
    ...fullscreenImports,
    now_ms: () => performance.now(),
    wake_at: wakeAt,
    pixels_per_point: () => devicePixelRatio * pixelShare,
    went_back: takeBack,
    has_webgl: hasWebGl,
    has_gpu: () => hasGpu,
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    suspend_audio: suspendSound,
    sound_has_failed: (/** @type {number} */ start) => failedSounds.has(start),
  },
};

/** Fetches the game's code from beside the page, or unpacks it from inside the single page, and shows how far it is. */
async function fetchGame() {
  const { url = "", bytes, packed } = element("game").dataset;
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = (packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body).getReader();
  // The build gives the size, because a server that compresses tells only the compressed one.
  const progress = Object.assign(element("progress"), { max: Number(bytes), value: 0 });
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    progress.value += chunk.value.length;
  }
  return new Blob(chunks).arrayBuffer();
}

/** gl.js would answer a missing piece with alert(). It later gets this same context, and so these options. */
function hasWebGl() {
  const context = canvas.getContext("webgl", { alpha: false, antialias: hasGpu });
  return ["OES_vertex_array_object", "ANGLE_instanced_arrays"].every((extension) => context?.getExtension(extension));
}

/** gl.js also insists on depth textures, which the game never uses and WebKitGTK lacks. */
function waiveDepthTextures() {
  const context = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl"));
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : getExtension(name)) });
}

/** The course's first steps are plain macroquad programs, with no links or files. */
function isArcade() {
  return "answer_page" in game;
}

function startGame() {
  canvas.addEventListener("webglcontextlost", () =>
    fail("WebGL was lost, as when the graphics card is reset. Reload the page to play on; saved scores are kept."),
  );
  canvas.hidden = false;
  element("progress").hidden = true;
  document.body.classList.remove("covered");
  focusGame();
  if (isArcade()) savePixelsInSoftware();
  else showKeys();
  waiveDepthTextures();
  wasm_exports = game;
  game.main();
  running = true;
  listenForInput();
  if (isEmbedded) letThePageScroll();
  // The game listens only from its first frame on.
  requestAnimationFrame(reportFocus);
}

/** A panic leaves the game's memory in no state to go on. @param {unknown} error */
function checkForCrash(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  closeMarks();
  fail("The game has crashed. Reload the page to start again; the browser's console says what went wrong.");
}

addEventListener("error", (event) => checkForCrash(event.error));
addEventListener("unhandledrejection", (event) => checkForCrash(event.reason));

async function loadGame() {
  const { exports } = (await WebAssembly.instantiate(await fetchGame(), imports)).instance;
  game = /** @type {Exports} */ (exports);
  wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  if (hasWebGl()) {
    if (openSeed && isArcade()) await askForNumber(openSeed);
    else if (isEmbedded) await waitForClick();
    startGame();
  } else {
    // It opens no window then, but names its games, which marking needs.
    if (isArcade()) game.main();
    fail("The game needs WebGL. Turn on hardware acceleration in the browser's settings, or try another browser.");
  }
  if (isArcade()) listenForFiles();
}

// Until the game takes files, the browser would leave the page for a dropped one.
window.ondragover = window.ondrop = (event) => event.preventDefault();

loadGame().catch((error) => {
  const onDisk = location.protocol === "file:" && !element("game").dataset.packed;
  if (onDisk) fail("This page needs a web server. To play from a disk, open ufo.html.");
  else fail(`Cannot load the game (${error.message}). Check the connection and reload, or try a newer browser.`);
});
