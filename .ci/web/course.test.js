// The course's site, opened from a disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { DIST, Player, ROOT, folder, start } from "./browser.js";

const site = await start();
test.after(site.stop);
const COURSE = path.join(DIST, "course");

test("every link and picture leads somewhere, and no answer is there", () => {
  const files = fs.readdirSync(COURSE, { recursive: true });
  assert.deepEqual(files.filter((file) => /teacher|solution/.test(file)), []);
  const broken = [];
  for (const page of files.filter((file) => file.endsWith(".html") && !/^(dist|404)/.test(file))) {
    for (const [, link] of fs.readFileSync(path.join(COURSE, page), "utf8").matchAll(/<[^>]* (?:href|src)="([^"#?:]+)["#?]/g)) {
      if (!fs.existsSync(path.join(COURSE, path.dirname(page), link))) broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual([broken, files.includes("10-terrain.html")], [[], true]);
});

test("a lesson's link opens the game at the right place, in a tab of its own", () =>
  site.visit("course/index.html", async ({ page }) => {
    await page.getByRole("main").getByRole("link", { name: "3. Time" }).click();
    const [tab] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "the loop lab" }).first().click()]);
    await new Player(tab).hears(/^Loop lab/);
    assert.match(page.url(), /3-time/);
  }));

test("a diff is coloured Rust, Copy gives Rust, and the whole file is one click away", () =>
  site.visit("course/1-loop.html", async ({ page }) => {
    await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await page.getByRole("button", { name: "Copy the + lines" }).first().click();
    await page.getByText("The whole file now").first().click();
    assert.equal((await page.evaluate(() => window.copied)).trim(), (await page.innerText("details[open] code")).trim());
    assert.ok((await page.locator(".piece .hljs-keyword").count()) > 10);
    assert.doesNotMatch(await page.innerText("main"), /@@|^\+/m);
  }));

test("on a tablet, a button starts step 6", () =>
  site.visit("course/dist/step06_game.html", async (player) => {
    const headline = async () => (await player.page.screenshot({ clip: { x: 0, y: 130, width: 480, height: 90 } })).length;
    await player.page.getByRole("button", { name: "Enter" }).waitFor();
    await player.paints(5);
    const withTitle = await headline();
    await player.page.getByRole("button", { name: "Enter" }).tap();
    await player.paints(5);
    assert.ok((await headline()) < 0.7 * withTitle);
  }, { hasTouch: true, isMobile: true }));

test("a class's games are published as one site that names no student and shares no score", async () => {
  const pong = fs.readFileSync(path.join(ROOT, "examples/pong.rs"), "utf8");
  const root = folder({ "s1042/mine.rs": pong.replace("Get the ball", "<b>Get</b> the ball"), "s1043/mine.rs": pong });
  const arcade = path.join(DIST, "arcade");
  fs.rmSync(arcade, { recursive: true, force: true });
  execFileSync("cargo", ["mark", root, "--publish", arcade], { cwd: ROOT, stdio: "pipe" });
  assert.doesNotMatch(fs.readFileSync(path.join(arcade, "index.html"), "utf8"), /s104|<b>/);
  await site.visit("arcade/index.html", async (player) => {
    await player.page.getByRole("link", { name: "pong" }).last().click();
    await player.hears(/^Title screen/);
    await player.presses("m");
    await player.until(() => "game2/ufo-arcade-pong/save.toml" in localStorage);
  }, { expected: /requested file:.*arcade/ });
});

const steps = fs.readdirSync(path.join(ROOT, "examples")).filter((name) => name.startsWith("step"));
for (const step of [...steps, "hop.rs", "mines.rs", "sumo.rs"]) {
  test(`${step} plays with its source`, () =>
    site.visit(`course/examples/${step}.html`, async ({ page }) => {
      const game = page.locator(".step iframe");
      for (const width of [1920, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        assert.ok(await page.locator(".step code").evaluate((code) => code.scrollWidth <= code.clientWidth), "the source is cut off");
        assert.ok(!(await page.isVisible(".nav-wide-wrapper")));
      }
      assert.match(await page.textContent(".step pre"), /fn main/);
      const player = new Player(page, await (await game.elementHandle()).contentFrame());
      await player.frame.getByText("Click to play").click();
      await player.paints(5);
      await player.presses("Enter", "Space");
      const before = await game.screenshot();
      await player.holds(["ArrowLeft"], 10);
      assert.ok(!before.equals(await game.screenshot()));
      assert.deepEqual([await player.frame.isVisible("canvas"), await page.evaluate(() => scrollY)], [true, 0]);
    }, { viewport: { width: 1280, height: 720 } }));
}
