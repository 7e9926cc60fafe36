// Full screen. The browser has the last word: it may refuse, and Esc leaves without asking the game.

let leftFullscreen = false;

function noteFullscreen() {
  leftFullscreen = !document.fullscreenElement;
  wake();
}

document.addEventListener("fullscreenchange", noteFullscreen);

// A page around this one, such as itch.io's, may have a full-screen button of its own. When Esc ends that, all that
// we learn is that our frame has become narrower.
let lastWidth = innerWidth;
addEventListener("resize", () => {
  if (window !== top && innerWidth < lastWidth) noteFullscreen();
  lastWidth = innerWidth;
});

const fullscreenImports = {
  /** @param {number} on */
  async set_fullscreen(on) {
    try {
      // The whole page, and not only the canvas, so that the buttons and the status come along.
      if (on) await document.documentElement.requestFullscreen();
      else if (document.fullscreenElement) await document.exitFullscreen();
    } catch {
      say("The browser does not allow full screen here.");
      noteFullscreen();
    }
  },

  left_fullscreen() {
    const answer = leftFullscreen;
    leftFullscreen = false;
    return answer;
  },
};
