// Every gamepad that is plugged in, read as one. engine/host/web/gamepads.rs turns that into presses.

/** Runs while there is a gamepad. @type {number | undefined} */
let padTimer;
let padWasInUse = false;
let padPulledOut = false;

function pads() {
  // Asking throws in a frame that may not use gamepads, and there none is ever announced.
  return padTimer === undefined ? [] : navigator.getGamepads().filter((pad) => pad !== null);
}

function padButtons() {
  const bits = pads().flatMap((pad) => pad.buttons.slice(0, 16).map((button, number) => +button.pressed << number));
  return bits.reduce((all, bit) => all | bit, 0);
}

/**
 * Of all the left sticks, the one pushed furthest.
 * @param {number} axis
 */
function padAxis(axis) {
  return pads().map((pad) => pad.axes[axis] ?? 0).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
}

/** A button sends no event, so under a still screen somebody has to keep looking. */
function watchPads() {
  const inUse = padButtons() !== 0 || Math.hypot(padAxis(0), padAxis(1)) > 0.3;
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
