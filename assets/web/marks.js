// The table of a class's marks, and watching one of its rows.

const marks = /** @type {HTMLDialogElement} */ (element("marks"));
const homework = /** @type {HTMLFormElement} */ (element("homework"));
/** The order of the table: problems first. */
const RESULTS = ["fail", "failed", "missing", "nobody's", "other", "pass", "typed", "verified", "map"];

/** What the table is of. @type {Judged[] | undefined} */
let markedFiles;
let csv = "";
/** A row's replay and map, for the game's next frame. @type {Message} */
const handedIn = [];
/** The button of the row that was watched last. @type {HTMLElement | undefined} */
let watchedRow;

/**
 * @param {string} tag
 * @param {string} textContent
 */
function textElement(tag, textContent = "") {
  return Object.assign(document.createElement(tag), { textContent });
}

/** @param {string[]} games */
function offerGames(games) {
  const choice = /** @type {HTMLSelectElement} */ (element("set-game"));
  if (choice.length === 1) choice.append(...games.map((game) => new Option(game)));
}

/**
 * @param {string} text
 * @param {boolean} opens Whether to bring the dialog up.
 */
function showWithoutTable(text, opens) {
  markedFiles = undefined;
  showReport(text, "", "", []);
  if (opens) openMarks();
}

/** @param {Judged[]} files */
function showMarksOf(files) {
  markedFiles = files;
  const choice = /** @type {HTMLSelectElement} */ (element("set-map"));
  const chosen = choice.selectedOptions[0].text;
  choice.length = 1;
  for (const index of askGame("maps")) choice.add(new Option(files[+index].path, index, false, files[+index].path === chosen));
  refreshMarks();
  if (files.length === 0) openMarks();
}

/** Holds the marked files against the roster and the homework as they now stand. */
function refreshMarks() {
  const files = markedFiles;
  if (!files) return;
  const form = new FormData(homework);
  const [problem, note, summary, text, ...pairs] = askGame("report", [...form].flat().map(String));
  if (problem) return showReport(problem, "", "", []);
  /** As `send_row` in engine/app/web/marking.rs sends them. @type {Record<string, string>[]} */
  const lines = [];
  for (let start = 0; start < pairs.length; start += 2) {
    if (pairs[start] === "mark") lines.push({});
    lines[lines.length - 1][pairs[start]] = pairs[start + 1];
  }
  // Among rows with one result, those with a copy come first.
  lines.sort((a, b) => RESULTS.indexOf(a.mark) - RESULTS.indexOf(b.mark) || +!a.same_as - +!b.same_as);
  marks.classList.toggle("by-student", String(form.get("roster")).trim() !== "");
  showReport(summary, note, text, lines.map((line) => tableRow(line, files)));
  if (running) say(summary);
}

/**
 * @param {string} summary
 * @param {string} note
 * @param {string} text The CSV. Half a class's marks could pass for all of them, so there is none until the end.
 * @param {HTMLElement[]} rows
 */
function showReport(summary, note, text, rows) {
  element("summary").textContent = summary;
  element("roster-note").textContent = note;
  const table = document.createDocumentFragment();
  for (const row of rows) table.append(row);
  element("rows").replaceChildren(table);
  element("table").hidden = rows.length === 0;
  csv = text;
  element("save-csv").toggleAttribute("disabled", rows.length === 0);
}

/**
 * @param {Record<string, string>} line
 * @param {Judged[]} files
 */
function tableRow(line, files) {
  const row = document.createElement("tr");
  row.dataset.result = line.mark;
  row.classList.toggle("alike", line.same_as !== "");
  const result = line.same_as ? `${line.mark}, alike` : line.mark;
  row.append(...[result, line.student, line.name, line.score, line.seed, line.game].map((cell) => textElement("td", cell)));
  row.insertCell().append(textElement("strong", line.why ?? line.error), textElement("small", line.notes));
  // Only a run that has a score could be played. A button lets the keyboard click the row too.
  const file = row.insertCell().appendChild(textElement(line.score ? "button" : "span", line.file));
  const whose = line.student ? `${line.student} ${line.name}` : line.file;
  const needed = [line.file_number, line.map_number].filter(Boolean).map((index) => files[+index]);
  if (line.score) row.onclick = () => running && watch(whose, needed, file);
  return row;
}

/**
 * @param {string} whose
 * @param {Judged[]} files
 * @param {HTMLElement} button
 */
async function watch(whose, files, button) {
  const message = (await Promise.all(files.map((file) => fileMessage(file)))).flat();
  handedIn.splice(0, Infinity, ...message);
  watchedRow?.closest("tr")?.classList.remove("watched");
  watchedRow = button;
  button.closest("tr")?.classList.add("watched");
  element("whose").textContent = `Watching ${whose}`;
  element("watching").hidden = false;
  closeMarks();
}

/** The game shows something other than that row now. */
function stopWatching() {
  element("watching").hidden = true;
}

function openMarks() {
  element("show-marks").hidden = false;
  if (!marks.open) marks.showModal();
  (watchedRow?.isConnected ? watchedRow : element("close-marks")).focus();
}

function closeMarks() {
  marks.close();
  focusGame();
  wake();
}

marks.onclose = focusGame;
homework.oninput = refreshMarks;
homework.onsubmit = (event) => event.preventDefault();
element("close-marks").onclick = closeMarks;
element("show-marks").onclick = openMarks;
element("back-to-marks").onclick = openMarks;
element("save-csv").onclick = () => download(`ufo-marks-${localTime().replace(/[T:]/g, "-")}.csv`, csv);
// gl.js takes every paste and copy on the page for the game.
for (const action of ["copy", "cut", "paste"]) document.addEventListener(action, (event) => event.stopPropagation());
