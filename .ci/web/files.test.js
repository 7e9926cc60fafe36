// Files that come in: one at a time for the game, and many at once for marking.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { PAGES, folder, golden, start, ufo, verify } from "./browser.js";

const site = await start();
test.after(site.stop);

const MARKUP = "<img src=x onerror=alert(1)>.toml";
const hills = (step) => Buffer.from(Array.from({ length: 64 * 64 }, (_, index) => 128 + 120 * Math.sin((index % 64) / step)));
const root = folder({
  "class/Zoë 王/run.toml": golden("2d").text,
  "class/copy.toml.txt": Buffer.from(`\ufeff${golden("2d").text}`, "utf16le"),
  "class/cheat.toml": golden("3d").text.replace(/^score = /m, "score = 9"),
  [`class/${MARKUP}`]: "<b>no replay</b>",
  "class/__MACOSX/._run.toml": "litter",
  "class/essay.pdf": "%PDF-1.7",
  "class/work.zip": "PK\x03\x04\0\0",
  "class/rules.txt": "[2d]\nenemies = 9",
  "class/hills.raw": hills(3),
  "class/huge.toml": Buffer.alloc(20_000_001),
  "other.raw": hills(5),
  "règles 王.toml": "[2d]\nenemies = 9\ninvulnerable = true\n",
});
const at = (name) => path.join(root, name);
ufo(root, "sim", "3d", "--bot", "--ticks", "600", "--heightmap", "class/hills.raw", "--record", "class/hills.toml");
ufo(root, "sim", "3d", "--bot", "--ticks", "500", "--heightmap", "other.raw", "--record", "other.toml");
const verdictOn = (name, map) => {
  const { score, hash } = JSON.parse(ufo(root, "verify", "--json", name, "--heightmap", map));
  return new RegExp(`^Replay verified: score ${score}, hash ${hash}`);
};

/** Opens a page on a still screen, which a file has to wake. */
const visit = (page, use, options) =>
  site.visit(`${page}?watch=demo-2d&at=0`, async (player) => {
    await player.hears(/^Replay verified/);
    await player.rests();
    await use(player);
  }, options);

/** Reaches one of the page's buttons by Shift+Tab, and chooses files with it. */
async function choose(player, button, files) {
  for (let tries = 0; (await player.page.evaluate(() => document.activeElement.textContent)) !== button; tries++) {
    assert.ok(tries < 3, `the keyboard does not reach ${button}`);
    await player.presses("Shift+Tab");
  }
  const choosing = player.page.waitForEvent("filechooser");
  // Lets the test's hold on the dialog take effect before the key opens it.
  await player.paints(2);
  await player.presses("Enter");
  await (await choosing).setFiles(files);
}

for (const page of PAGES) {
  test(`${page} takes a replay by its button, and one with its map by a drop`, () =>
    visit(page, async (player) => {
      await choose(player, "Open files", golden("3d").file);
      await player.hears(golden("3d").verdict);
      await player.drops(at("other.toml"), at("other.raw"));
      await player.hears(verdictOn("other.toml", "other.raw"));
    }));
}

test("rules and a map with any name are played by", () =>
  site.visit("index.html?play=2d&set=2d.invulnerable=true", async (player) => {
    await player.hears(/^Playing 2D/);
    await player.drops(at("règles 王.toml"));
    await player.hears(/^Playing by the rules in règles 王.toml/);
    await player.paints(5);
    await player.presses("Escape");
    assert.match(String(verify(await player.savesReplay()).changed_rules), /enemies=9/);
    await player.drops(at("other.raw"));
    await player.hears(/^Flying over other.raw, 64x64/);
  }));

test("markup in a file's name stays text, and too large a file is refused unread", () =>
  visit("index.html", async (player) => {
    await player.drops(at(`class/${MARKUP}`));
    await player.hears(/^<img src=x onerror=alert\(1\)>.toml: not a/);
    assert.equal(await player.page.locator("img, b").count(), 0);

    await player.page.evaluate(() => {
      const read = Blob.prototype.arrayBuffer;
      Blob.prototype.arrayBuffer = function () {
        if (this.size > 1e6) console.error("read a large file");
        return read.call(this);
      };
    });
    fs.writeFileSync(at("huge.png"), Buffer.from("\x89PNG\r\n\x1a\n", "latin1"));
    fs.truncateSync(at("huge.png"), 300_000_001);
    await player.drops(at("class/huge.toml"));
    await player.hears(/^huge.toml: larger than the limit of 20 MB/);
    await player.drops(at("huge.png"));
    await player.hears(/^huge.png: larger than the limit of 300 MB/);
  }));

for (const [way, bring] of [
  ["dropped", (player) => player.drops(at("class"))],
  ["chosen", (player) => choose(player, "Mark a folder", at("class"))],
]) {
  test(`a ${way} folder gives the desktop's CSV, and a row can be watched`, () =>
    visit("index.html", async (player) => {
      const { page } = player;
      await bring(player);
      await player.hears(/^3 of 6 verified, 2 alike, 3 other/);
      const results = await page.locator("td:first-child").allTextContents();
      assert.equal(results.join(" "), "failed failed failed other other other verified, alike verified, alike verified map");
      assert.equal(await page.locator("td:last-child").first().textContent(), `class/${MARKUP}`);
      assert.equal(await page.locator("img, b").count(), 0);

      const csv = await player.downloads(() => page.getByText("Download CSV").click());
      const desktop = spawnSync(process.env.UFO, ["verify", "--csv", "class"], { cwd: root });
      assert.equal(csv.text, String(desktop.stdout));

      await page.getByRole("button", { name: "class/hills.toml" }).click();
      await player.hears(verdictOn("class/hills.toml", "class/hills.raw"));
      await page.getByRole("button", { name: "Back to the marks" }).click();
      await page.getByRole("button", { name: "class/Zoë 王/run.toml" }).press("Enter");
      await player.hears(golden("2d").verdict);
      await player.presses("Tab");
      await player.hears(/inspector open/);
    }));
}

test("each replay finds its own map, and a second pile starts a new table", () =>
  visit("index.html", async (player) => {
    const replays = [at("other.toml"), at("class/hills.toml"), golden("3d").file];
    await player.drops(...replays, at("other.raw"), at("class/hills.raw"));
    await player.hears(/^3 of 3 verified/);
    await player.page.getByRole("button", { name: "Close" }).click();
    await player.drops(...replays);
    await player.hears(/^1 of 3 verified/);
    assert.equal(await player.page.getByText("it needs the height map").count(), 2);
    await player.drops(folder({ "notes.md": "" }));
    await player.hears(/^Found no replay/);
  }));

test("a roster and a late replay join the open table, and homework may be on the teacher's map", () => {
  const late = folder({ "roster.csv": "Name,No.,Number\nAnn,1,B7\nBo,2,B8\n" });
  const onHills = (seed, file) => ufo(late, "sim", "3d", "--seed", seed, "--ticks", "60", "--heightmap", at("class/hills.raw"), "--record", file);
  fs.mkdirSync(path.join(late, "class"));
  onHills("B7", "class/ann.toml");
  onHills("B8", "bo.toml");
  return visit("index.html", async (player) => {
    const { page } = player;
    await player.drops(path.join(late, "class"));
    await player.hears(/^0 of 1 verified/);
    await player.drops(path.join(late, "roster.csv"), at("class/hills.raw"));
    await player.hears(/^0 pass, 1 fail, 1 missing$/);
    assert.match(await page.textContent("#roster-note"), /column 3, `Number`/);
    assert.ok((await page.locator("td:nth-child(7)").first().boundingBox()).width > 300);
    await page.locator("#set-map").selectOption({ label: "hills.raw" });
    await player.hears(/^1 pass, 0 fail, 1 missing$/);
    await player.drops(path.join(late, "bo.toml"));
    await player.hears(/^2 pass, 0 fail, 0 missing$/);
    assert.ok(await page.evaluate(() => marks.open && marks.scrollWidth <= marks.clientWidth));
  });
});

test("a folder dropped on a page from a disk is not called empty", () =>
  visit("ufo.html", async (player) => {
    await player.drops(at("class"));
    await player.page.getByText("cannot read a folder that is dropped").waitFor();
    const choosing = player.page.waitForEvent("filechooser");
    await player.page.getByRole("button", { name: "Choose a folder" }).click();
    await (await choosing).setFiles(at("class"));
    await player.hears(/^3 of 6 verified/);
  }));

test("a pasted roster marks a class of thirty within 1,280 pixels, and Back returns to the watched row", () => {
  const numbers = Array.from({ length: 30 }, (_, index) => `B119020${index + 10}`);
  const moodle = (number) => `CS101-Homework 1-52907/Zoë van der Berg 王 ${number.slice(-2)}_1234567_assignsubmission_file`;
  const roster = `ID\tName\n${numbers.map((number) => `${number}\tZoë <b> 王 ${number.slice(-2)}`).join("\n")}`;
  const typed = (seed, game) => `format = 1\ngame = "${game}"\nseed = ${seed}\ninputs = [[600, 0, -9, 1]]`;
  const files = numbers.slice(1).map((number) => [`${moodle(number)}/ufo-2d-seed${number}-score12-0123abcd.txt`, typed(number, "3d")]);
  files[20][1] = typed(numbers[21], "2d");
  const download = folder({ ...Object.fromEntries(files), "roster.txt": roster });
  const options = ["verify", "CS101-Homework 1-52907", "--roster", "roster.txt", "--game", "3d"];
  const desktop = (format) => String(spawnSync(process.env.UFO, [...options, format], { cwd: download }).stdout);
  return visit("index.html", async (player) => {
    const { page } = player;
    await player.drops(at("other.raw"));
    await player.hears(/^Flying over/);
    await player.drops(path.join(download, "CS101-Homework 1-52907"));
    await player.hears(/^29 typed/);
    await page.context().grantPermissions(["clipboard-write"]);
    await page.getByLabel("Roster").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), roster);
    await player.presses("Control+v");
    await page.getByLabel("Game").last().selectOption("3d");
    await player.hears(/^28 pass, 1 fail, 1 missing/);
    assert.deepEqual((await page.locator("td:first-child").allTextContents()).slice(0, 3), ["fail", "missing", "pass"]);
    assert.ok(await page.evaluate(() => marks.scrollWidth <= marks.clientWidth));
    assert.equal((await player.downloads(() => page.getByText("Download CSV").click())).text, desktop("--csv"));

    const last = page.locator("td button").last();
    for (const goBack of [() => page.goBack(), () => page.getByText("Back to the marks").click()]) {
      await last.click();
      await player.hears(new RegExp(`^A typed replay: .*${JSON.parse(desktop("--json").trim().split("\n").at(-1)).hash}`));
      assert.equal(await page.textContent("#whose"), "Watching B11902039 Zoë <b> 王 39");
      await goBack();
      await player.until(() => marks.open);
      assert.ok(await last.evaluate((button) => button === document.activeElement && button.getBoundingClientRect().bottom < innerHeight));
    }
  }, { viewport: { width: 1280, height: 720 } });
});

test("a name in any script shows as itself", async () => {
  const pictures = [];
  for (const name of ["山谷", "河流"]) {
    await visit("ufo.html", async (player) => {
      await player.drops(path.join(folder({ [name]: "" }), name));
      await player.hears(/is empty/);
      await player.rests();
      pictures.push(await player.page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 20 } }));
    });
  }
  assert.ok(!pictures[0].equals(pictures[1]));
});
