// Links, saves, and a browser that is missing something.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { PAGES, PATIENCE_MS, Player, ROOT, golden, start, verify } from "./browser.js";

const site = await start({
  "course.html": `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 4000px">
    <input style="position: fixed; right: 0"><div style="height: 1000px"></div>
    <iframe src="index.html?play=2d&set=2d.invulnerable=true" width="400" height="300"></iframe>`,
});
test.after(site.stop);

const inPage = (script) => ({ before: (page) => page.addInitScript(script) });

function fillStorage() {
  for (let size = 1 << 23; size >= 1; size >>= 1) try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}

for (const page of PAGES) {
  for (const game of ["2d", "3d"]) {
    test(`${page} gives the golden ${game} replay's hash`, () =>
      site.visit(`${page}?watch=demo-${game}`, (player) => player.hears(golden(game).verdict)));
  }
}

test("a link sets the seed and the rules, and the bot plays in silence", () =>
  site.visit("index.html?set=2d.enemies=20&seed=7&play=2d&set=2d.invulnerable=true&rules=classic&bot&mute", async (player) => {
    await player.hears(/^Playing 2D$/);
    await player.presses("x");
    await player.paints(60);
    await player.presses("Escape");
    const run = verify(await player.savesReplay());
    assert.equal(run.seed, 7);
    assert.match(run.practice, /the bot/);
    for (const rule of [/enemies=20/, /invulnerable=true/, /fire_repeat_s=0/]) assert.match(String(run.changed_rules), rule);
    assert.equal(await player.page.evaluate(() => seen.contexts.length), 0);
  }));

test("a link opens a replay paused on a tick", () =>
  site.visit("index.html?watch=demo-2d&at=300&inspect", async (player) => {
    await player.hears(/^Watching 2D, inspector open/);
    await player.hears(golden("2d").verdict);
    await player.rests();
    // Taking over cuts the run at that tick, and losing focus in the same frame stops it from going on.
    await player.page.evaluate(() => {
      glcanvas.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyT" }));
      glcanvas.blur();
    });
    await player.hears(/^Playing 2D, inspector open/);
    await player.page.evaluate(() => {
      glcanvas.focus();
      glcanvas.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape" }));
      glcanvas.blur();
    });
    await player.hears(/^Paused/);
    await player.page.focus("canvas");
    assert.equal(verify(await player.savesReplay()).ticks, 300);
  }));

for (const lab of ["Loop", "Collision", "Lighting", "Terrain"]) {
  test(`a link opens the ${lab} lab`, () =>
    site.visit(`index.html?lab=${lab.toLowerCase()}`, async (player) => {
      await player.hears(new RegExp(`^${lab} lab$`));
      await player.paints(5);
    }));
}

test("a bad link opens the title screen, and its markup stays text", () =>
  site.visit("index.html?play=2d&seed=<img src=x onerror=alert(1)>", async (player) => {
    await player.hears(/^Title screen/);
    await player.hears(/^Cannot use seed=<img src=x onerror=alert\(1\)> in the link: write a whole number/);
    assert.equal(await player.page.locator("img").count(), 0);
  }));

test("one link asks each student for their number", () =>
  site.visit("ufo.html?play=2d&seed&authuser=0", async (player) => {
    await player.hears(/student number/);
    await player.page.keyboard.type("Jane\n");
    await player.hears(/^That is no student number/);
    await player.page.getByLabel("Student number").fill(" b011902042");
    await player.presses("Enter");
    await player.hears(/^Playing 2D/);
    await player.presses("Escape");
    await player.hears(/Seed b011902042/);
    assert.equal(verify(await player.savesReplay()).seed, "b011902042");
  }));

for (const [query, keys] of [["play=2d&seed?utm_source=x", []], ["Play=2d&amp;seed", []], ["play=2d&seed&set=2d.enemys=20", ["Enter", "Space"]]]) {
  test(`?${query} keeps the student's number`, () =>
    site.visit(`index.html?${query}`, async (player) => {
      await player.hears(/student number/);
      await player.page.keyboard.type("B7\n");
      await player.hears(/^(Playing|Title)/);
      await player.presses(...keys, "Escape");
      await player.hears(/^Paused.*Seed B7/);
    }));
}

/** Plays by the real rules, sweeping and firing, until a run has scored. Returns its score. */
async function score(player) {
  for (let tries = 0; tries < 10; tries++) {
    await player.hears(/^Playing 2D/);
    await player.page.keyboard.down("Space");
    const isOver = () => player.page.evaluate(() => seen.statuses.findLast((s) => /^Playing|Score/.test(s)).includes("Score"));
    for (let turn = 0; !(await isOver()); turn++) {
      // After a while it climbs among the saucers, to end the run.
      await player.holds([turn % 2 ? "a" : "d", ...(turn > 5 ? [turn % 3 ? "w" : "s"] : [])], 45);
    }
    await player.page.keyboard.up("Space");
    const [, points] = await player.hears(/^(?:New best!|Game over)\. Score (\d+)/);
    if (points > 0) return Number(points);
    await player.reload();
  }
  assert.fail("no run scored");
}

test("the result is announced, and the score and its replay survive a reload", () =>
  site.visit("index.html?play=2d", async (player) => {
    const points = await score(player);
    await player.reload();
    await player.hears(/^Playing/);
    const save = () => player.page.evaluate(() => Object.entries(localStorage).find(([key]) => /save.toml/.test(key))[1]);
    // Muting makes the game read the save and write it afresh.
    await player.presses("Escape", "m", "ArrowUp", "Enter");
    await player.hears(/^Title screen/);
    assert.match(await save(), new RegExp(`date = "\\d{4}-\\d\\d-\\d\\d"[^]*points = ${points}\\s[^]*mute = true`));
    await player.presses("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter", "Enter");
    await player.hears(new RegExp(`^Replay verified: score ${points},`));
  }));

/** A game that cannot end, and in which no shot can miss. */
const EASY = ["enemies=30", "invulnerable=true", "fade_in_s=0", "calm_start_s=0", "spawn_distance_px=0", "missile_width_px=200"];
const HOMEWORK = `index.html?play=2d&seed=1042${EASY.map((rule) => `&set=2d.${rule}`).join("")}`;
const keptRuns = ({ page }) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/runs/")));

/** Scores, and leaves the game paused. Returns the score. */
async function scoreAndPause(player) {
  await player.hears(/^Playing/);
  await player.holds(["Space"], 120);
  await player.presses("Escape");
  const [, points] = await player.hears(/^Paused\. Score (\d+)/);
  assert.ok(points > 0);
  return Number(points);
}

test("a run outlasts reopening the link and closing another tab, and the seed outlasts the title screen", () =>
  site.visit(HOMEWORK, async (player) => {
    const points = await scoreAndPause(player);
    const other = new Player(await player.page.context().newPage());
    await other.page.goto(player.page.url());
    await other.hears(/^Playing/);
    await other.page.close({ runBeforeUnload: true });
    await player.reload();
    await player.hears(/^Playing/);
    await player.presses("Escape", "ArrowUp", "Enter", "Enter", "Escape");
    await player.hears(/^Paused\. Score 0\..*Seed 1042/);
    await player.presses("ArrowUp", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter", "ArrowDown");
    const run = verify(await player.downloads(() => player.presses("Enter")));
    assert.deepEqual([run.score, run.seed, (await keptRuns(player)).length], [points, 1042, 1]);
  }));

test("reloading in mid-game keeps the run", () =>
  site.visit(HOMEWORK, async (player) => {
    await player.hears(/^Playing/);
    await player.holds(["Space"], 120);
    await player.reload();
    assert.equal((await keptRuns(player)).length, 1);
  }));

test("a run that did not fit in the storage is written once there is room", () =>
  site.visit(HOMEWORK, async (player) => {
    await player.page.evaluate(fillStorage);
    await scoreAndPause(player);
    await player.hears(/^Cannot save the run: the browser's storage is full/);
    await player.page.evaluate(() => localStorage.clear());
    await player.reload();
    assert.equal((await keptRuns(player)).length, 1);
  }));

test("in a full storage the oldest run makes room, and homework stays", () =>
  site.visit(HOMEWORK, async (player) => {
    const names = ["chosen", "practice", "practice"].map((kind, index) => `ufo-arcade/runs/00000${index + 1}_2027-01-02_09h05_2d_seed1_score1_${kind}.toml`);
    await player.page.evaluate((names) => names.forEach((name) => localStorage.setItem(name, "x".repeat(50_000))), names);
    await player.page.evaluate(fillStorage);
    await scoreAndPause(player);
    const kept = await keptRuns(player);
    assert.deepEqual([kept.length, ...names.map((name) => kept.includes(name))], [3, true, false, true]);
  }));

test("what 0.1.0 stored is listed and plays", () =>
  site.visit("index.html", async (player) => {
    const read = (name) => fs.readFileSync(`${ROOT}/tests/released/0.1.0/data/${name}`, "utf8");
    const files = ["save.toml", "best-2d.toml"].map((name) => [`ufo-arcade/${name}`, read(name)]);
    await player.page.evaluate((files) => files.forEach((file) => localStorage.setItem(...file)), files);
    await player.reload();
    await player.hears(/^Title screen/);
    await player.presses("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter");
    await player.hears(/^2D run\. Score 4\. Seed 69729275\. Played: 2027-01-02/);
    await player.presses("Enter");
    await player.hears(/^Replay verified: score 4,/);
  }));

test("a notice leaves a still screen by itself", () =>
  site.visit("index.html?play=2d&set=2d.enemies=0", async (player) => {
    await player.hears(/^Playing/);
    await player.presses("Escape");
    await player.rests();
    const plain = await player.page.screenshot();
    await player.presses("m");
    const isPlain = async () => plain.equals(await player.page.screenshot());
    assert.ok(!(await isPlain()));
    for (const began = Date.now(); !(await isPlain()); ) assert.ok(Date.now() - began < PATIENCE_MS);
  }));

for (const [state, script] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })],
  ["full", fillStorage],
]) {
  test(`with storage ${state}, the game says so and plays on`, () =>
    site.visit("index.html", async (player) => {
      await player.hears(/^Title screen/);
      await player.presses("m");
      await player.hears(new RegExp(`^Cannot save: the browser's storage is ${state}`));
      await player.presses("Enter");
      await player.hears(/^Playing 2D/);
    }, inPage(script)));
}

test("with sounds that cannot be decoded, the game plays on", () =>
  site.visit("index.html?play=2d&set=2d.invulnerable=true", async (player) => {
    await player.hears(/^Playing/);
    await player.holds(["Space"], 15);
    await player.presses("Escape");
    assert.ok(verify(await player.savesReplay()).inputs.some(({ fire }) => fire));
    assert.deepEqual(await player.page.evaluate(() => [window.refused, seen.contexts.length]), [true, 0]);
  }, inPage(() => {
    BaseAudioContext.prototype.decodeAudioData = () => ((window.refused = true), Promise.reject(new DOMException()));
  })));

/** Scrolls down to the game in the course's page, and starts it. */
async function startInFrame(page) {
  const player = new Player(page, page.frames()[1]);
  await player.hears(/^Ready/);
  await page.evaluate(() => scrollTo(0, 950));
  await player.frame.getByText("Click to play").click();
  await player.hears(/^Playing/);
  return player;
}

test("in a frame, it leaves the keyboard alone and plays nothing until it is clicked", () =>
  site.visit("course.html", async ({ page }) => {
    await page.click("input");
    await page.evaluate(() => frames[0].location.reload());
    const sentence = "A sentence that is typed while the game loads, and after that.";
    await page.keyboard.type(sentence, { delay: 40 });
    const player = new Player(page, page.frames()[1]);
    await player.hears(/^Ready/);
    await page.keyboard.type("!");
    assert.deepEqual([await page.inputValue("input"), await player.frame.evaluate(() => seen.frames)], [`${sentence}!`, 0]);
  }));

test("in a frame, the wheel and a swipe scroll the page, unless the game is being played", () =>
  site.visit("course.html", async ({ page }) => {
    const player = new Player(page, page.frames()[1]);
    const wheel = () => page.mouse.move(200, 270).then(() => page.mouse.wheel(0, -60));
    const swipe = async () => {
      await player.touches("Start", [1, 200, 230]);
      for (let y = 240; y <= 290; y += 10) await player.touches("Move", [1, 200, y]);
      await player.paints(15);
      await player.touches("End");
    };
    const scrolls = async () => {
      const results = [];
      for (const gesture of [wheel, swipe]) {
        await page.evaluate(() => scrollTo(0, 950));
        await player.paints(40);
        await gesture();
        await player.paints(40);
        results.push((await page.evaluate(() => scrollY)) < 950);
      }
      return results;
    };
    await player.hears(/^Ready/);
    assert.deepEqual(await scrolls(), [true, true]);
    await player.frame.getByText("Click to play").click();
    await player.hears(/^Playing/);
    assert.deepEqual(await scrolls(), [false, false]);
    await player.presses("Escape");
    assert.deepEqual(await scrolls(), [true, true]);
    assert.match(await player.frame.textContent("#status"), /^Paused/);
    await player.presses("Escape");
    await player.hears(/^Playing/);
    await page.evaluate(() => scrollTo(0, 0));
    await player.hears(/^Paused/);
  }, { hasTouch: true }));

test("in a frame on a tall page, no key scrolls it, and a click brings the focus back", () =>
  site.visit("course.html", async ({ page }) => {
    const player = await startInFrame(page);
    await page.click("input");
    await player.hears(/^Paused/);
    await page.mouse.click(10, 120);
    await player.presses("Escape");
    await player.hears(/^Playing/);
    // Two scrolls could undo each other, so any at all counts.
    await page.evaluate(() => void (onscroll = () => (window.scrolled = true)));
    await player.presses("Space", "ArrowDown", "ArrowUp", "PageDown", "PageUp", "End", "Home");
    await player.paints(20);
    assert.deepEqual(await page.evaluate(() => [scrollY, window.scrolled]), [950, undefined]);
  }));

test("when the browser leaves full screen by itself, one key enters it again", () =>
  site.visit("index.html?watch=demo-2d&at=0", async (player) => {
    await player.hears(/^Replay verified/);
    for (let round = 0; round < 2; round++) {
      await player.presses("F11");
      await player.until(() => document.fullscreenElement !== null);
      await player.page.evaluate(() => document.exitFullscreen());
      await player.until(() => Object.values(localStorage).some((save) => save.includes("fullscreen = false")));
      await player.rests();
    }
  }));

test("when the browser leaves full screen by itself, the game pauses", () =>
  site.visit(HOMEWORK, async (player) => {
    await player.hears(/^Playing/);
    await player.presses("F11");
    await player.until(() => document.fullscreenElement !== null);
    await player.page.evaluate(() => document.exitFullscreen());
    await player.hears(/^Paused/);
  }));

test("when the page around it leaves full screen, the game pauses", () =>
  site.visit("course.html", async ({ page }) => {
    const player = await startInFrame(page);
    await page.evaluate(() => document.querySelector("iframe").requestFullscreen());
    await player.until(() => innerWidth === screen.width);
    await player.paints(5);
    assert.match(await player.frame.textContent("#status"), /^Playing/);
    await page.evaluate(() => document.exitFullscreen());
    await player.hears(/^Paused/);
  }));

/** The cover, and not only a screen reader, must say it. */
async function checkShown(player, pattern) {
  await player.hears(pattern);
  assert.ok((await player.page.locator("#cover").boundingBox()).width > 300);
  assert.ok(await player.page.getByRole("button", { name: "Reload" }).isVisible());
}

test("without WebGL, the page says what to do, and can still mark", async () => {
  const bare = await start({}, ["--disable-3d-apis"]);
  await bare.visit("index.html", async (player) => {
    await checkShown(player, /needs WebGL.*hardware acceleration/);
    await player.drops(golden("2d").file, golden("3d").file);
    await player.page.getByText("2 of 2 verified").waitFor();
  }).finally(bare.stop);
});

test("when WebGL is lost, the game stops and the page says what to do", () =>
  site.visit("index.html", async (player) => {
    await player.hears(/^Title screen/);
    await player.page.evaluate(() => glcanvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
    await checkShown(player, /WebGL was lost.*Reload/);
    await player.rests();
  }, { expected: /CONTEXT_LOST_WEBGL/ }));

test("the page shows progress while it loads, and says when the game does not come", () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const before = (page) => page.route(/ufo\.wasm/, (route) => released.then(() => route.fulfill({ status: 404 })));
  return site.visit("index.html", async (player) => {
    assert.ok(await player.page.getByRole("progressbar").isVisible());
    release();
    await checkShown(player, /^Cannot load the game \(the server answered 404/);
    await player.page.unroute(/ufo\.wasm/);
    await player.reload();
    await player.hears(/^Title screen/);
    assert.equal(await player.page.evaluate(() => document.querySelector("progress").position), 1);
  }, { before, expected: /404/ });
});

test("the browser's Back goes out of each screen in turn, and only then off the site", () =>
  site.visit("course.html", async (player) => {
    const back = () => player.page.evaluate(() => history.back());
    await player.page.goto(`${site.origin}/index.html`);
    await player.hears(/^Title screen/);
    await player.presses("Enter", "Escape", "ArrowUp", "ArrowUp", "Enter");
    await player.hears(/^Settings/);
    for (const screen of [/^Paused/, /^Title screen/]) {
      await back();
      await player.hears(screen);
    }
    await player.until(() => history.state === null);
    await back();
    await player.page.waitForURL(/course\.html/);
  }));

/** Stops a game in the inspector. Returns a function that gives its picture, once that is still and has all its pixels. */
async function inspect(player) {
  await player.hears(/^Playing/);
  await player.presses("Tab");
  return async () => {
    await player.rests();
    await player.page.waitForTimeout(1100);
    await player.until(() => glcanvas.width === innerWidth);
    await player.rests();
    return player.page.screenshot();
  };
}

test("a gentle swipe on a trackpad scrolls a list as far as its pixels say", () =>
  site.visit("index.html?play=2d&set=2d.enemies=0", async (player) => {
    const picture = await inspect(player);
    await player.presses("ArrowLeft");
    await player.page.mouse.move(700, 15);
    const before = await picture();
    for (let event = 0; event < 50; event++) await player.page.mouse.wheel(0, 2);
    assert.ok(!before.equals(await picture()));
    await player.page.mouse.wheel(0, -100);
    assert.ok(before.equals(await picture()));
  }, { viewport: { width: 800, height: 600 } }));

test("a German keyboard's minus and plus change the inspector's speed", () =>
  site.visit("index.html?play=2d&set=2d.enemies=0", async (player) => {
    const picture = await inspect(player);
    const pictureAfter = async (code, key) => {
      await player.devtools("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
      await player.devtools("Input.dispatchKeyEvent", { type: "keyUp", code, key });
      return picture();
    };
    const before = await picture();
    assert.ok(!before.equals(await pictureAfter("Slash", "-")));
    assert.ok(before.equals(await pictureAfter("BracketRight", "+")));
  }));
