// The course's site, opened from a disk.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { DIST, Player, ROOT, start } from "./browser.js";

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

test("a lesson's link opens the game at the right place", () =>
  site.visit("course/index.html", async (player) => {
    await player.page.getByRole("main").getByRole("link", { name: "3. Time" }).click();
    await player.page.getByRole("link", { name: "the loop lab" }).first().click();
    await player.page.waitForURL(/ufo\.html/);
    await player.hears(/^Loop lab/);
  }));

const steps = fs.readdirSync(path.join(ROOT, "examples")).filter((name) => name.startsWith("step"));
for (const step of [...steps, "hop.rs", "mines.rs", "sumo.rs"]) {
  test(`${step} plays beside its source`, () =>
    site.visit(`course/examples/${step}.html`, async ({ page }) => {
      const game = page.locator(".step iframe");
      const [frame, source] = [await game.boundingBox(), await page.locator(".step pre").boundingBox()];
      assert.ok(frame.x + frame.width <= source.x);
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
