// Files in, by a drop or the buttons, and files out, as downloads.

/** @typedef {{ path: string, size: number, open: () => Promise<Blob> }} Found */
/** @typedef {Found & { kind: string, problem: string, start: Uint8Array }} Judged */

/** As in engine/formats/documents.rs. */
const START_BYTES = 4096;
const UNREADABLE = "it cannot be read";

/** Files for the game's next frame. @type {Message} */
const waitingFiles = [];

/**
 * @param {File} file
 * @param {string} path
 * @returns {Found}
 */
function found(file, path = file.webkitRelativePath || file.name) {
  return { path, size: file.size, open: async () => file };
}

/**
 * All the files in a dropped file or folder. One that cannot be opened is kept, to be reported when it is read.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Found[]>}
 */
async function walk(entry) {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      return [found(await new Promise((...then) => /** @type {FileSystemFileEntry} */ (entry).file(...then)), path)];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const files = [];
    // A folder's entries come in batches, and an empty one ends them.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((...then) => reader.readEntries(...then));
      if (batch.length === 0) return files.flat();
      for (const child of batch) files.push(await walk(child));
    }
  } catch (error) {
    // Chromium lets no page that was opened from a disk look into a dropped folder.
    if (entry.isDirectory && location.protocol === "file:") throw error;
    return [{ path, size: 0, open: () => Promise.reject(error) }];
  }
}

/**
 * Has the game say what a file is, by its start.
 * @param {Found} file
 * @returns {Promise<Judged>}
 */
async function judge(file) {
  const buffer = await file.open().then((blob) => blob.slice(0, START_BYTES).arrayBuffer()).catch(() => undefined);
  const start = new Uint8Array(buffer ?? []);
  const [kind, problem] = askGame("judge_file", [file.path, "", start], file.size);
  return { ...file, kind, start, problem: buffer ? problem : UNREADABLE };
}

/**
 * Reads a file into the three parts that engine/host/web/page.rs expects. A document's start is enough to refuse it.
 * @param {Judged} file
 * @param {string} name
 * @returns {Promise<Message>}
 */
async function fileMessage(file, name = file.path.replace(/.*\//, "")) {
  if (file.problem) return [name, file.problem, ""];
  if (file.kind === "document") return [name, "", file.start];
  const contents = file.open().then(async (blob) => (file.kind === "text" ? textOf(blob) : new Uint8Array(await blob.arrayBuffer())));
  return contents.then((part) => [name, "", part], () => [name, UNREADABLE, ""]);
}

/**
 * Unlike `blob.text()`, this takes PowerShell's UTF-16 too.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function textOf(blob) {
  return new Promise((done, fail) => {
    const reader = Object.assign(new FileReader(), { onload: () => done(String(reader.result)), onerror: fail });
    reader.readAsText(blob);
  });
}

/** @param {Judged[]} files */
async function giveToGame(files) {
  // All in one frame, so that a replay meets its map.
  waitingFiles.push(...(await Promise.all(files.map((file) => fileMessage(file)))).flat());
  stopWatching();
  closeMarks();
}

/**
 * A folder, more than one replay, or anything that is dropped on the table is for marking. The rest is for the game.
 * @param {Found[]} all
 * @param {boolean} isFolder
 */
async function openFiles(all, isFolder) {
  const files = (await Promise.all(all.map(judge))).filter((file) => file.kind !== "litter");
  if (marks.open && !isFolder) return addToPile(files);
  return isFolder || !running || (await hasManyReplays(files)) ? markFiles(files) : giveToGame(files);
}

/** @param {Judged[]} files */
async function hasManyReplays(files) {
  let replays = 0;
  for (const file of files.filter((file) => file.kind === "text")) {
    replays += askGame("is_replay", await fileMessage(file)).length;
    if (replays > 1) return true;
  }
  return false;
}

/** @param {DragEvent} event */
async function takeDrop(event) {
  event.preventDefault();
  // The browser takes the items away when this handler first waits, so look at them all before that.
  const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = dropped.map(async ({ entry, file }) => (entry?.isDirectory ? walk(entry) : file ? [found(file)] : []));
  const isFolder = dropped.some(({ entry }) => entry?.isDirectory);
  if (dropped.length > 0) await Promise.all(files).then((lists) => openFiles(lists.flat(), isFolder), offerFolderButton);
}

/** Call it once gl.js has set up its own drop handler, which this replaces: that one breaks on non-ASCII names. */
function listenForFiles() {
  window.ondrop = takeDrop;
  for (const id of ["files", "folder"]) {
    const input = /** @type {HTMLInputElement} */ (element(id));
    element(`open-${id}`).removeAttribute("disabled");
    element(`open-${id}`).onclick = () => input.click();
    input.addEventListener("cancel", focusGame);
    input.onchange = () => {
      openFiles([...(input.files ?? [])].map((file) => found(file)), id === "folder");
      // Otherwise choosing the same file again, after an edit, would be no change.
      input.value = "";
    };
  }
  element("choose-folder").onclick = () => element("folder").click();
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  // With a text type, some browsers would add .txt to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may ask where to save it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** The local date and time, as in 2026-03-09T14:05:59. */
function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
