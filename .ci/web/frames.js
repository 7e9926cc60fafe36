#!/usr/bin/env node
// Prints frame times at 800x600 in headless Chromium, which draws in software. CI does not run it.
// Usage: .ci/web/frames.js [SECONDS], after ./build-web.sh and `npm ci --prefix .ci/web`.

import { start } from "./browser.js";

const seconds = Number(process.argv[2] ?? 10);
const LINKS = [
  ...["2d", "3d"].map((game) => `play=${game}&seed=1&bot&set=${game}.invulnerable=true`),
  ...["2d", "3d"].map((game) => `play=${game}&seed=1&bot&set=${game}.invulnerable=true&inspect`),
  ...["loop", "collision", "lighting", "terrain"].map((lab) => `lab=${lab}`),
];

/** Runs in the page. For each frame: the time since the last one began, and the time inside the game's code. */
async function measure(seconds) {
  const [request, frames] = [requestAnimationFrame, []];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      frames.push({ began, work: performance.now() - began });
    });
  await new Promise((done) => setTimeout(done, 1000 * seconds));
  return frames.slice(1).map(({ began, work }, index) => ({ whole: began - frames[index].began, work }));
}

function percentiles(times) {
  times.sort((a, b) => a - b);
  return [0.5, 0.99].map((share) => times[Math.floor(share * times.length)].toFixed(1)).join(" | ");
}

// As on a machine with no GPU, Chromium then reads each frame back to compose the page, and warns that it does.
const site = await start({}, ["--disable-gpu"]);
console.log("| Link | Frames | Median ms | p99 ms | In the game's code: median ms | p99 ms | Canvas |");
console.log("|---|---|---|---|---|---|---|");
for (const link of LINKS) {
  await site.visit(`index.html?${link}`, async (player) => {
    await player.hears(/^Playing| lab$/);
    // The first frames compile shaders, build the terrain and settle on a number of pixels.
    await player.paints(120);
    const frames = await player.page.evaluate(measure, seconds);
    const columns = ["whole", "work"].map((part) => percentiles(frames.map((frame) => frame[part])));
    console.log(`| \`?${link}\` | ${frames.length} | ${columns.join(" | ")} | ${await player.page.evaluate(() => `${glcanvas.width}x${glcanvas.height}`)} |`);
  }, { viewport: { width: 800, height: 600 }, expected: /ReadPixels/ });
}
await site.stop();
