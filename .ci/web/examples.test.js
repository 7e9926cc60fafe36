// The examples with music and more controls, by touch and gamepad. What the players did is read from the replay.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { folder, start } from "./browser.js";

const site = await start({}, ["--autoplay-policy=document-user-activation-required"]);
test.after(site.stop);
const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };

/** Pauses, has the desktop verify the run, and gives its inputs by their columns' names. */
async function inputsOf(player, game) {
  await player.presses("Escape");
  await player.hears(/^Paused/);
  const { text } = await player.savesReplay();
  execFileSync(path.join(path.dirname(process.env.PONG), game), ["verify", path.join(folder({ "run.toml": text }), "run.toml")]);
  const names = (text.match(/^columns = "(.*)"/m)?.[1] ?? "ticks, x, y, fire").split(", ");
  const rows = [...text.matchAll(/\[([-\d,]+)\]/g)].map(([, row]) => row.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, Number(row[index])])));
}

test("hop runs and jumps by two thumbs", () =>
  site.visit("hop/hop.html?play", async (player) => {
    await player.hears(/^Playing HOP/);
    await player.touches("Start", [1, 200, 200]);
    await player.touches("Move", [1, 100, 200]);
    await player.touches("Start", [1, 100, 200], [2, 500, 200]);
    await player.paints(5);
    await player.touches("End");
    assert.ok((await inputsOf(player, "hop")).some(({ x, fire }) => x === -100 && fire));
  }, PHONE));

test("mines opens a cell by a tap, flags one after its switch, and has music only while it runs", () =>
  site.visit("mines/mines.html?play&seed=2", async (player) => {
    await player.hears(/^Playing MINES/);
    await player.presses("Shift");
    await player.taps(20, 100);
    await player.until(() => seen.loudest > 0.01);
    for (const [x, y] of [[320, 180], [595, 275], [200, 270]]) await player.taps(x, y);
    const inputs = await inputsOf(player, "mines");
    assert.ok(inputs.some(({ fire, pointer_x, pointer_y }) => fire && Math.hypot(pointer_x - 400, pointer_y - 300) < 3));
    assert.ok(inputs.some(({ second, pointer_x }) => second && Math.abs(pointer_x - 200) < 3));
    await player.until(() => {
      const wasSilent = seen.loudest === 1e-9;
      seen.loudest = 1e-9;
      window.silentLooks = wasSilent ? (window.silentLooks ?? 0) + 1 : 0;
      return window.silentLooks > 20;
    });
  }, PHONE));

test("sumo gives each player half the screen, or a gamepad", () =>
  site.visit("sumo/sumo.html?play", async (player) => {
    await player.hears(/^Playing SUMO/);
    await player.touches("Start", [1, 100, 200], [2, 500, 200]);
    await player.touches("Move", [1, 200, 200], [2, 400, 200]);
    await player.touches("End");
    await player.page.evaluate(() => {
      const pad = (axes, pressed) => ({ axes, buttons: [{ pressed }] });
      navigator.getGamepads = () => [pad([0, -1], false), pad([0, 1], true)];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await player.paints(4);
    const inputs = await inputsOf(player, "sumo");
    assert.ok(inputs.some(({ x, x1 }) => x === 100 && x1 === -100));
    assert.ok(inputs.some(({ y, y1, fire, fire1 }) => y === 100 && y1 === -100 && !fire && fire1));
  }, PHONE));
