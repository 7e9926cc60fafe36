// The bridge to the game. Its other end is engine/host/web/page.rs, which says how messages travel.

/** @typedef {(string | Uint8Array)[]} Message */

/** The game's functions, once it has loaded. @type {Exports} */
let game = {};
/** Whether its loop is running. Marking works without it. */
let running = false;

/** @type {Uint8Array[]} */
let toGame = [];
/** @type {string[]} */
const fromGame = [];

/** @param {Message} message */
function sendToGame(message) {
  toGame = message.map((part) => (typeof part === "string" ? new TextEncoder().encode(part) : part));
}

/**
 * A window on the game's memory, good until that grows.
 * @param {number} start
 * @param {number} length
 */
function gameBytes(start, length) {
  // An address past 2 GB arrives as a negative number.
  return new Uint8Array(wasm_memory.buffer, start >>> 0, length);
}

/**
 * Returns the answer of engine/app/web.
 * @param {string} question
 * @param {Message} message
 */
function askGame(question, message = [], number = 0) {
  sendToGame([question, ...message]);
  game.answer_page(number);
  return fromGame.splice(0);
}

/**
 * What the game needs to send messages, and to call the services with them.
 * @param {Record<string, (...texts: string[]) => Message | void>} services
 */
function bridgeImports(services) {
  // The mark at the start of a CSV file must stay.
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  return {
    parts_waiting: () => toGame.length,
    next_part_length: () => toGame[0].length,
    /** @type {(start: number, length: number) => void} */
    receive_part: (start, length) => gameBytes(start, length).set(toGame.shift() ?? []),
    /** @type {(start: number, length: number) => void} */
    send_part: (start, length) => fromGame.push(decoder.decode(gameBytes(start, length))),
    run_function() {
      const [name, ...texts] = fromGame.splice(0);
      try {
        sendToGame(services[name](...texts) ?? []);
        return true;
      } catch (error) {
        sendToGame([String(error)]);
        return false;
      }
    },
  };
}

/** Asks for a frame. On a still screen none comes by itself. */
function wake() {
  if (running) importObject.env.sapp_schedule_update();
}

/** @type {number | undefined} */
let alarm;

/** @param {number} timeMs */
function wakeAt(timeMs) {
  clearTimeout(alarm);
  if (timeMs < Infinity) alarm = setTimeout(wake, timeMs - performance.now());
}
