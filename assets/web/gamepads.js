// The gamepads that are plugged in, which go to players 0 and 1 in turn. engine/host/web/gamepads.rs turns that into presses.

/** Runs while there is a gamepad. @type {number | undefined} */
let padTimer;
let padWasInUse = false;
let padPulledOut = false;

function pads() {
  // Asking throws in a frame that may not use gamepads, and there none is ever announced.
  return padTimer === undefined ? [] : navigator.getGamepads().filter((pad) => pad !== null);
}

/** @param {number} player */
function padsOf(player) {
  return pads().filter((_, index) => index % 2 === player);
}

/** @param {number} player */
function padButtons(player) {
  const bits = padsOf(player).flatMap((pad) => pad.buttons.slice(0, 16).map((button, number) => +button.pressed << number));
  return bits.reduce((all, bit) => all | bit, 0);
}

/**
 * Of a player's left sticks, the one pushed furthest.
 * @param {number} player
 * @param {number} axis
 */
function padAxis(player, axis) {
  return padsOf(player).map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
}

/** A button sends no event, so under a still screen somebody has to keep looking. */
function watchPads() {
  const inUse = [0, 1].some((player) => padButtons(player) !== 0 || Math.hypot(padAxis(player, 0), padAxis(player, 1)) > 0.3);
  if (inUse || padWasInUse) wake();
  padWasInUse = inUse;
}

addEventListener("gamepadconnected", () => (padTimer ??= setInterval(watchPads, 20)));
addEventListener("gamepaddisconnected", () => {
  if (pads().length === 0) {
    clearInterval(padTimer);
    padTimer = undefined;
  }
  padPulledOut = true;
  wake();
});

const padImports = {
  pad_buttons: padButtons,
  pad_axis: padAxis,
  pad_pulled_out() {
    const answer = padPulledOut;
    padPulledOut = false;
    return answer;
  },
};
