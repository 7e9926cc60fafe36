// The link's parameters. One with an empty seed serves a whole class, by asking each student for their number.

const link = [...new URLSearchParams(location.search)];
const plays = link.some(([name]) => /^(amp;)*play$/i.test(name));
const openSeed = plays && link.find(([name, value]) => /^(amp;)*seed$/i.test(name) && value.trim() === "");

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
