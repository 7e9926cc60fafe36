// The link's parameters. One with an empty seed serves a whole class, by asking each student for their number.

// A site may add parameters of its own after a second `?`, or escape the link's `&` once too often.
const link = [...new URLSearchParams(location.search.replaceAll("?", "&"))];
for (const parameter of link) parameter[0] = parameter[0].toLowerCase().replace(/^(amp;)+/, "");
const openSeed = link.find(([name, value]) => name === "seed" && value.trim() === "");

/**
 * @param {string[]} parameter Gets the number as its value.
 * @returns {Promise<void>}
 */
function askForNumber(parameter) {
  const field = /** @type {HTMLInputElement} */ (element("number"));
  say("Type your student number, to get saucers of your own.");
  element("progress").hidden = true;
  element("ask").hidden = false;
  if (!isEmbedded) field.focus();
  return new Promise((done) => {
    element("ask").onsubmit = (event) => {
      event.preventDefault();
      const [problem] = askGame("check_seed", [field.value]);
      if (problem) return say(`That is no student number: ${problem}.`);
      parameter[1] = field.value;
      element("ask").hidden = true;
      done();
    };
  });
}
