// Both games from both pages, by keys, touch, mouse and gamepad. What the player did is read from the replay.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGES, PATIENCE_MS, folder, start, verify } from "./browser.js";

const site = await start({}, ["--autoplay-policy=document-user-activation-required"]);
test.after(site.stop);

/** A run that cannot end, however slow the machine is. */
const endless = (game) => `?play=${game}&set=${game}.invulnerable=true`;
const isIdle = ({ x, y, fire }) => x === 0 && y === 0 && fire === 0;
const isHeard = (player) => player.until(() => seen.loudest > 0.01);
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** A picture of a blank canvas packs into far less. */
async function checkPicture(player) {
  assert.ok((await player.page.screenshot()).length > 8000, "the canvas is blank");
}

for (const page of PAGES) {
  for (const game of ["2d", "3d"]) {
    test(`${page} plays ${game} by keys, with sound, and the desktop verifies the run`, () =>
      site.visit(page + endless(game), async (player) => {
        await player.hears(/^Playing/);
        await player.holds(["ArrowRight", "Space"], 15);
        await isHeard(player);
        await checkPicture(player);
        await player.holds(["w"], 8);
        await player.paints(8);
        await player.presses("Escape");
        await player.hears(/^Paused/);
        const run = verify(await player.savesReplay());
        assert.equal(run.game, game);
        assert.ok(run.inputs.some(({ x, fire }) => x === 100 && fire));
        assert.ok(run.inputs.some(({ y }) => y === 100));
        assert.ok(isIdle(run.inputs.at(-1)));
      }));

    // Each page and each game is tried both ways up.
    const [width, height] = (page === PAGES[0]) === (game === "2d") ? [400, 700] : [700, 400];
    test(`${page} plays ${game} by two fingers at ${width}x${height}, with sound, and none stays stuck`, () =>
      site.visit(page + endless(game), async (player) => {
        await player.hears(/^Playing/);
        const [thumb, trigger] = [(step) => [1, 60 + 12 * step, height - 80], [2, width - 60, height - 80]];
        await player.taps(...trigger.slice(1));
        await player.touches("Start", thumb(0));
        await player.touches("Move", thumb(2));
        await player.touches("Start", thumb(2), trigger);
        for (let step = 3; step < 9; step++) await player.touches("Move", thumb(step), trigger);
        await isHeard(player);
        await checkPicture(player);
        await player.touches(game === "2d" ? "End" : "Cancel");
        await player.paints(8);
        await player.taps(width - 34, 98);
        await player.hears(/^Paused/);
        // "Save the replay" is the fourth of the six rows.
        const run = verify(await player.downloads(() => player.taps(width / 2, height / 2 + 87)));
        assert.ok(run.inputs.some(({ x, fire }) => x > 0 && fire));
        assert.ok(isIdle(run.inputs.at(-1)));
      }, phone(width, height)));
  }
}

for (const [gesture, command, events] of [
  ["key", "Input.dispatchKeyEvent", ["keyDown", "keyUp"].map((type) => ({ type, code: "KeyX", key: "x", text: "x" }))],
  ["touch", "Input.dispatchTouchEvent", [
    { type: "touchStart", touchPoints: [{ x: 99, y: 300 }] },
    { type: "touchEnd", touchPoints: [] },
  ]],
]) {
  test(`sound waits for the first ${gesture}, and then plays`, () =>
    site.visit(`index.html${endless("2d")}&bot`, async (player) => {
      // Playwright's own way to look into a page counts as a gesture, so this test goes round it.
      const look = async (expression) => (await player.devtools("Runtime.evaluate", { expression })).result.value;
      const until = async (expression) => {
        for (const began = Date.now(); !(await look(expression)); await sleep(50)) {
          assert.ok(Date.now() - began < PATIENCE_MS, `never ${expression}`);
        }
      };
      await until("seen.frames > 90");
      assert.equal(await look("navigator.userActivation.hasBeenActive || seen.contexts.length > 0"), false);
      for (const event of events) await player.devtools(command, event);
      await until("seen.loudest > 0.01");
    }, phone(400, 400)));
}

test("the canvas keeps clear of a notch, and follows a turn of the phone", () =>
  site.visit("index.html?play=2d", async (player) => {
    await player.hears(/^Playing/);
    await player.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
    await player.until(() => glcanvas.height === 640 && glcanvas.getBoundingClientRect().top === 40);
    await player.page.setViewportSize({ width: 700, height: 400 });
    await player.until(() => glcanvas.width === 700 && glcanvas.height === 340);
  }, phone(400, 700)));

test("a mouse button let go outside the canvas stops firing, and two runs download under two names", () =>
  site.visit(`index.html${endless("2d")}`, async (player) => {
    const { mouse } = player.page;
    await player.hears(/^Playing/);
    await player.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40 } });
    await mouse.move(200, 200);
    await mouse.down();
    await player.paints(8);
    await mouse.move(200, 10);
    await mouse.up();
    await player.paints(8);
    await player.presses("Escape");
    const first = await player.savesReplay();
    assert.deepEqual([verify(first).inputs.some(({ fire }) => fire), verify(first).inputs.at(-1).fire], [true, 0]);
    await player.presses("Escape");
    await player.paints(8);
    await player.presses("Escape");
    assert.notEqual((await player.savesReplay()).name, first.name);
  }));

test("a gamepad plugged in late wakes a still screen, steers and fires, and pauses when pulled out", () =>
  site.visit(`index.html${endless("2d")}`, async (player) => {
    const setPad = (axes, down) =>
      player.page.evaluate(([axes, down]) => {
        const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === down }));
        navigator.getGamepads = () => [null, axes && { axes, buttons }];
      }, [axes, down]);
    const tell = (name) => player.page.evaluate((name) => dispatchEvent(new Event(name)), name);
    await player.hears(/^Playing/);
    await player.presses("Escape");
    await player.hears(/^Paused/);
    await setPad([0, 0]);
    await tell("gamepadconnected");
    await player.rests();
    await setPad([0, 0], 9);
    await player.hears(/^Playing/);
    await setPad([-0.5, -0.5], 0);
    await player.paints(10);
    await setPad(null);
    await tell("gamepaddisconnected");
    await player.hears(/^Paused/);
    const { inputs } = verify(await player.savesReplay());
    assert.ok(inputs.some(({ x, y, fire }) => x < 0 && x > -100 && y > 0 && fire));
  }));

test("hiding the tab pauses, silences and lets go of the keys", () =>
  site.visit(`index.html${endless("2d")}`, async (player) => {
    // A headless tab is always visible, so the page is only told that it is not.
    const hide = (hidden) =>
      player.page.evaluate((hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    await player.hears(/^Playing/);
    await player.page.keyboard.down("Space");
    await isHeard(player);
    await hide(true);
    await player.hears(/^Paused/);
    await player.until(() => seen.contexts[0].state === "suspended");
    await hide(false);
    await player.until(() => seen.contexts[0].state === "running");
    await player.presses("Escape");
    await player.hears(/^Playing/);
    await player.paints(8);
    await player.presses("Escape");
    assert.ok(isIdle(verify(await player.savesReplay()).inputs.at(-1)));
  }));

for (const [renderer, hasGpu] of [["Radeon", true], ["SwiftShader", false]]) {
  const named = (name) => {
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (key) {
      const UNMASKED_RENDERER = 0x9246;
      return key === UNMASKED_RENDERER ? name : getParameter.call(this, key);
    };
  };
  test(`${renderer} draws 3D with ${hasGpu ? "smooth edges" : "no smoothing"}, and with all of 800x600 pixels`, () =>
    site.visit(`index.html${endless("3d")}`, async (player) => {
      await player.hears(/^Playing/);
      await player.paints(hasGpu ? 10 : 100);
      const state = () => [glcanvas.getContext("webgl").getContextAttributes().antialias, glcanvas.width];
      assert.deepEqual(await player.page.evaluate(state), [hasGpu, 800]);
      await checkPicture(player);
    }, { viewport: { width: 800, height: 600 }, before: (page) => page.addInitScript(named, renderer) }));
}

test("a still screen draws nothing, until a key or a new size", () =>
  site.visit(`index.html${endless("3d")}`, async (player) => {
    await player.hears(/^Playing/);
    await player.presses("Escape");
    await player.rests();
    const before = await player.page.screenshot();
    await player.presses("ArrowDown");
    await player.rests();
    assert.ok(!before.equals(await player.page.screenshot()));
    await player.page.setViewportSize({ width: 500, height: 420 });
    await player.until(() => glcanvas.width === 500);
    await player.rests();
    await checkPicture(player);
  }));

test("a game of one's own plays from its own page, with sound and a save of its own", () =>
  site.visit("pong/pong.html?play&seed=3", async (player) => {
    await player.hears(/^Playing PONG/);
    await player.holds(["w"], 8);
    await isHeard(player);
    await checkPicture(player);
    await player.presses("Escape", "m");
    await player.until(() => "ufo-arcade-pong/save.toml" in localStorage);
    const file = path.join(folder({ "run.toml": (await player.savesReplay()).text }), "run.toml");
    const verdict = execFileSync(process.env.PONG, ["verify", file]);
    assert.match(String(verdict), /1 of 1 verified/);
  }));
