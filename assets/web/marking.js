// The table of a class's replays. src/app/web/marking.rs does the marking itself.

const marks = /** @type {HTMLDialogElement} */ (element("marks"));
/** Counts piles of files, so that the work on one stops when the next arrives. */
let latestPile = 0;
/** Settles when the last pile's work has ended. The game holds only one table, so piles take turns. */
let markingDone = Promise.resolve();

/** @param {Judged[]} files */
function markFiles(files) {
  const pile = ++latestPile;
  return (markingDone = markingDone.then(() => markPile(files, () => pile === latestPile)));
}

/**
 * @param {Judged[]} files
 * @param {() => boolean} isWanted
 */
async function markPile(files, isWanted) {
  // In the order of `ufo verify`, folder by folder, because the later of two copies is called the same as the earlier.
  const order = (/** @type {Judged} */ file) => file.path.replaceAll("/", "\0");
  files.sort((a, b) => (order(a) < order(b) ? -1 : 1));
  const replays = files.filter((file) => file.kind === "replay");
  const others = files.filter((file) => file.kind !== "replay");
  const chooseMap = mapChooser(others);
  const columns = askGame("marking_begin");
  beginTable(columns);

  let verified = 0;
  const skipped = new Set(others);
  for (const [index, replay] of replays.entries()) {
    element("summary").textContent = `Marking ${index + 1} of ${replays.length}…`;
    // Reading waits for the browser, which meanwhile draws the table and takes clicks.
    const message = await fileMessage(replay, replay.path);
    const map = await chooseMap(askGame("marking_map_needed", message)[0]);
    if (!isWanted()) return;
    const cells = askGame("marking_mark", message);
    const ok = cells[columns.indexOf("ok")] === "true";
    addRow(cells, ok, map ? [map, replay] : [replay]);
    verified += +ok;
    if (map) skipped.delete(map);
  }
  endTable(verified, replays.length, [...skipped]);
}

/**
 * Returns a function that makes the marker use the file with a fingerprint, or else the built-in map. A class's folder
 * may be full of photos, so none is opened until a replay needs a map, and only one is held at a time.
 * @param {Judged[]} files
 */
function mapChooser(files) {
  /** @type {Map<Judged, string>} */
  const fingerprints = new Map();
  /** @type {Judged | undefined} */
  let inUse;

  /** @param {Judged | undefined} file */
  async function use(file) {
    if (file === inUse) return;
    const [fingerprint] = askGame("marking_use_map", file ? await fileMessage(file) : []);
    if (file) fingerprints.set(file, fingerprint);
    inUse = file;
  }

  return async (/** @type {string | undefined} */ needed) => {
    let map;
    for (const file of needed ? files : []) {
      if (!fingerprints.has(file)) await use(file);
      if (fingerprints.get(file) !== needed) continue;
      map = file;
      break;
    }
    await use(map);
    return map;
  };
}

/**
 * @param {string} tag
 * @param {string} textContent
 */
function textElement(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/**
 * The CSV ends with the error, but here it follows the verdict, so that a narrow screen shows it.
 * @param {string[]} cells
 */
function errorThird(cells) {
  return [...cells.slice(0, 2), ...cells.slice(-1), ...cells.slice(2, -1)];
}

/** @param {string[]} columns */
function beginTable(columns) {
  element("columns").replaceChildren(...errorThird(columns).map((name) => textElement("th", name.replace("_", " "))));
  element("rows").replaceChildren();
  element("skipped").replaceChildren();
  // Half a class's marks could pass for all of them.
  element("save-csv").setAttribute("disabled", "");
  element("show-marks").hidden = false;
  if (!marks.open) marks.showModal();
}

/**
 * @param {string[]} cells
 * @param {boolean} ok
 * @param {Judged[]} files What the game needs to play it.
 */
function addRow(cells, ok, files) {
  const [path, ...rest] = errorThird(cells);
  const row = /** @type {HTMLTableSectionElement} */ (element("rows")).insertRow();
  // A button lets the keyboard click the row too.
  row.insertCell().append(textElement("button", path));
  row.append(...rest.map((cell) => textElement("td", cell)));
  row.classList.toggle("failed", !ok);
  row.onclick = () => running && giveToGame(files);
}

/**
 * @param {number} verified
 * @param {number} count
 * @param {Judged[]} skipped
 */
function endTable(verified, count, skipped) {
  const summary = count > 0 ? `${verified} of ${count} verified` : "Found no replay (.toml or .toml.txt) to verify";
  element("summary").textContent = summary;
  if (running) say(summary);
  const paths = skipped.map((file) => file.path).join(", ");
  element("skipped").textContent = paths && `Skipped, as neither a .toml file nor a map that one needs: ${paths}`;
  element("save-csv").toggleAttribute("disabled", count === 0);
}

function closeMarks() {
  marks.close();
}

marks.onclose = focusGame;
element("close-marks").onclick = closeMarks;
element("show-marks").onclick = () => marks.showModal();
element("save-csv").onclick = () =>
  download(`ufo-marks-${localTime().replace(/[T:]/g, "-")}.csv`, askGame("marking_csv")[0]);
