// Hands a class's files to src/app/web/marking.rs, which does the marking itself.

/** Counts piles of files, so that the work on one stops when the next arrives. */
let latestPile = 0;
/** Settles when the last pile's work has ended. The game holds only one pile, so they take turns. */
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
  // In the order of `ufo verify`, folder by folder.
  const order = (/** @type {Judged} */ file) => file.path.replaceAll("/", "\0");
  files.sort((a, b) => (order(a) < order(b) ? -1 : 1));
  offerGames(askGame("marking_begin"));
  for (const [index, file] of files.entries()) {
    showWithoutTable(`Marking ${index + 1} of ${files.length}…`, index === 0);
    // Reading waits for the browser, which meanwhile draws the page and takes clicks.
    const message = file.kind === "picture" ? [file.path, "", file.start] : await fileMessage(file, file.path);
    if (!isWanted()) return;
    askGame("marking_add", message);
  }
  let [picture] = askGame("marking_find_maps", [], 0);
  while (picture) [picture] = askGame("marking_find_maps", await fileMessage(files[+picture]), +picture);
  if (isWanted()) showMarksOf(files);
}

function offerFolderButton() {
  latestPile++;
  showWithoutTable("This browser cannot read a folder that is dropped on a page from a disk. Use Choose a folder.", true);
  element("choose-folder").focus();
}
