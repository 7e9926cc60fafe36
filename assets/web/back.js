// Makes the browser's Back work as a phone's does: out of each screen in turn, and only then off the site.
//
// Browsers skip an entry of the history that a page adds without a key or a tap. So while it has one, the page lays in
// enough for the deepest screen, and it takes them back on the title screen.

const DEEPEST = 4;
/** How many of our entries lie behind the present one. They outlast a reload. */
let depth = Number(history.state ?? 0);
let isUnwinding = false;
let wentBack = false;

function keepHistory() {
  // A frame shares its history with the page around it.
  if (isEmbedded || isUnwinding || !document.body.dataset.screen) return;
  if (document.body.dataset.screen !== "title" || marks.open) {
    while (depth < DEEPEST && navigator.userActivation?.isActive !== false) history.pushState(++depth, "");
  } else if (depth > 0) {
    isUnwinding = true;
    history.go(-depth);
  }
}

addEventListener("popstate", () => {
  const isBack = !isUnwinding && Number(history.state ?? 0) < depth;
  depth = Number(history.state ?? 0);
  isUnwinding = false;
  if (!isBack) keepHistory();
  else if (marks.open) closeMarks();
  else if (!element("watching").hidden) openMarks();
  else wentBack = true;
  wake();
});
for (const gesture of ["keyup", "pointerup"]) addEventListener(gesture, keepHistory, true);
marks.addEventListener("close", keepHistory);
new MutationObserver(keepHistory).observe(document.body, { attributeFilter: ["data-screen"] });

function takeBack() {
  const answer = wentBack;
  wentBack = false;
  return answer;
}
