// Hands a class's files to engine/app/web/marking.rs, which does the marking itself.

/** Counts piles of files, so that the work on one stops when the next arrives. */
let latestPile = 0;
/** Settles when the last pile's work has ended. The game holds only one pile, so they take turns. */
let markingDone = Promise.resolve();

/** The latest pile. @type {Judged[]} */
let pileFiles = [];

/**
 * For files that are dropped on the open table. A text that is no replay is the roster, and the rest join the pile.
 * @param {Judged[]} files
 */
async function addToPile(files) {
  /** @type {Judged[]} */
  const late = [];
  for (const file of files) {
    const message = await fileMessage(file);
    const isRoster = file.kind === "text" && !file.problem && !/\.toml\b/i.test(file.path) && askGame("is_replay", message).length === 0;
    if (isRoster) Object.assign(element("roster"), { value: message[2] });
    else late.push(file);
  }
  if (late.length === 0) return refreshMarks();
  return markFiles([...pileFiles.filter((file) => late.every((other) => other.path !== file.path)), ...late]);
}

/** @param {Judged[]} files */
function markFiles(files) {
  pileFiles = files;
  const pile = ++latestPile;
  return (markingDone = markingDone.then(() => markPile(files, () => pile === latestPile)));
}

/**
 * @param {Judged[]} files
 * @param {() => boolean} isWanted
 */
async function markPile(files, isWanted) {
  // In the order of `ufo verify`, folder by folder.
  const order = (/** @type {Judged} */ file) => file.path.replaceAll("/", "\0");
  files.sort((a, b) => (order(a) < order(b) ? -1 : 1));
  offerGames(askGame("begin"));
  for (const [index, file] of files.entries()) {
    showWithoutTable(`Marking ${index + 1} of ${files.length}…`, index === 0);
    // Reading waits for the browser, which meanwhile draws the page and takes clicks.
    const message = file.kind === "picture" ? [file.path, "", file.start] : await fileMessage(file, file.path);
    if (!isWanted()) return;
    askGame("add", message);
  }
  let [picture] = askGame("find_maps");
  while (picture) [picture] = askGame("find_maps", await fileMessage(files[+picture]), +picture);
  if (isWanted()) showMarksOf(files);
}

function offerFolderButton() {
  latestPile++;
  showWithoutTable("This browser cannot read a folder that is dropped on a page from a disk. Use Choose a folder.", true);
  element("choose-folder").focus();
}
