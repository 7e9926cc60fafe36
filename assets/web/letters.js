// Draws the words that the game's own font lacks. engine/host/letters.rs says how the picture is laid out.

/**
 * @param {string} text
 * @param {string} size In pixels.
 * @param {string} left Where the pen starts, in font sizes.
 * @param {string} top
 * @returns {Message}
 */
function drawLetters(text, size, left, top) {
  const px = Number(size);
  const sheet = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  const font = `600 ${px}px system-ui, sans-serif`;
  pen.font = font;
  const advance = Math.round(pen.measureText(text).width);
  sheet.width = Math.ceil(advance + 2 * +left * px);
  sheet.height = 2 * px;
  // A new size has cleared the font.
  pen.font = font;
  pen.fillText(text, +left * px, Math.round(+top * px));
  const pixels = new Uint8Array(pen.getImageData(0, 0, sheet.width, sheet.height).data.buffer);
  return [`${sheet.width} ${advance}`, pixels.filter((_, index) => index % 4 === 3)];
}
