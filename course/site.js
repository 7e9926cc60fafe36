// Turns each diff of a lesson into pieces of coloured Rust, and opens the game in a tab of its own.

/** @type {{highlight(language: string, code: string, ignoreIllegals: boolean): {value: string}}} */
const colours = /** @type {any} */ (window).hljs;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** The marks are drawn by the style sheet, so that a selection holds only Rust. @param {string} line */
function showLine(line) {
  const element = make("span", { "+": "line added", "-": "line removed" }[line[0]] ?? "line");
  element.innerHTML = `${colours.highlight("rust", line.slice(1), true).value}\n`;
  return element;
}

/**
 * @param {string} heading
 * @param {string[]} lines
 */
function showPiece(heading, lines) {
  const caption = make("div", "caption", heading);
  const added = lines.filter((line) => line.startsWith("+")).map((line) => `${line.slice(1)}\n`).join("");
  if (added) {
    const copy = make("button", "", "Copy the + lines");
    copy.onclick = () => navigator.clipboard.writeText(added).then(() => (copy.textContent = "Copied"));
    caption.append(copy);
  }
  return make("div", "piece", caption, ...(lines.length > 0 ? [make("div", "lines hljs", ...lines.map(showLine))] : []));
}

for (const diff of document.querySelectorAll("code.language-diff")) {
  const text = (diff.textContent ?? "").replace(/\n$/, "");
  const pieces = (text.startsWith("@@") ? `\n${text}` : `\n@@ in the empty file @@\n${text}`).split("\n@@ ").slice(1);
  diff.closest("pre")?.replaceWith(...pieces.map((piece) => piece.split("\n")).map(([heading, ...lines]) => showPiece(heading.replace(" @@", ""), lines)));
}

for (const link of document.querySelectorAll('a[href*="ufo.html"]')) link.setAttribute("target", "_blank");
