// Opens the built game in Chromium, and lets a test work it as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = path.join(ROOT, "dist");
export const PAGES = ["index.html", "ufo.html"];
/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** Runs in the page before the game, and records what a test cannot see from outside. */
function spy() {
  const seen = (window.seen = { statuses: [], frames: 0, loudest: 0, contexts: [] });
  addEventListener("DOMContentLoaded", () => {
    const status = document.querySelector("[role=status]");
    const note = (changes) => changes.forEach((change) => seen.statuses.push(change.addedNodes[0]?.data ?? ""));
    if (status) new MutationObserver(note).observe(status, { childList: true });
  });

  const request = requestAnimationFrame;
  window.nextPaint = () => new Promise(request);
  window.requestAnimationFrame = (callback) => request((time) => (seen.frames++, callback(time)));

  // An analyser hears what reaches the speakers. It holds most of a second, so a slow machine misses nothing.
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      if (!target.ear) {
        seen.contexts.push(target.context);
        target.ear = new AnalyserNode(target.context, { fftSize: 32768 });
        const wave = new Float32Array(32768);
        setInterval(() => {
          target.ear.getFloatTimeDomainData(wave);
          seen.loudest = wave.reduce((a, b) => Math.max(a, b), seen.loudest);
        }, 200);
      }
      connect.call(this, target.ear);
    }
    return connect.call(this, target);
  };
}

/** Starts Chromium and a static host for dist/. `extraPages` are served beside it. */
export async function start(extraPages = {}, flags = []) {
  const server = http.createServer((request, response) => {
    const name = path.basename(new URL(request.url, "http://localhost").pathname);
    const file = path.join(DIST, name);
    const body = extraPages[name] ?? (name && fs.existsSync(file) ? fs.readFileSync(file) : undefined);
    // Like many hosts, it does not know wasm's type.
    response.writeHead(body ? 200 : 404, { "content-type": name.endsWith(".html") ? "text/html" : "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
  return {
    origin,
    /** Opens a link in a new profile, runs `use` on it, and fails if the browser had anything to complain of. */
    async visit(link, use, { before, expected, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width: 480, height: 400 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(spy);
      const [page, complaints] = [await context.newPage(), []];
      const url = new URL(link, /^(ufo|\w+\/.*)\.html/.test(link) ? pathToFileURL(`${DIST}/`) : origin).href;
      page.on("console", (line) => ["error", "warning"].includes(line.type()) && complaints.push(line.text()));
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("dialog", (dialog) => (complaints.push(`alert: ${dialog.message()}`), dialog.dismiss()));
      page.on("request", (request) => {
        const own = url.startsWith("file:") ? request.url() === url || request.url().startsWith(pathToFileURL(`${DIST}/course/`)) : request.url().startsWith(`${origin}/`);
        if (!own && !/^(data|blob):/.test(request.url())) complaints.push(`requested ${request.url()}`);
      });
      try {
        await before?.(page);
        await page.goto(url);
        await use(new Player(page));
        assert.deepEqual(complaints.filter((complaint) => !expected?.test(complaint)), []);
      } finally {
        await context.close();
      }
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export class Player {
  /** How many announcements have been waited past. */
  #heard = 0;

  constructor(page, frame = page.mainFrame()) {
    Object.assign(this, { page, frame });
  }

  until(condition, argument) {
    return this.frame.waitForFunction(condition, argument, { polling: 50 });
  }

  /** Waits for a new announcement that matches, and returns the match. */
  async hears(pattern) {
    const find = ([source, from]) =>
      1 + window.seen.statuses.findIndex((status, index) => index >= from && new RegExp(source).test(status));
    const statuses = () => this.frame.evaluate(() => window.seen.statuses);
    const found = await this.until(find, [pattern.source, this.#heard]).catch(async (cause) => {
      throw new Error(`never heard ${pattern}, only ${JSON.stringify(await statuses())}`, { cause });
    });
    this.#heard = await found.jsonValue();
    return (await statuses())[this.#heard - 1].match(pattern);
  }

  async reload() {
    await this.page.reload();
    this.#heard = 0;
  }

  /** Waits for the browser to paint so often. A running game has then run about as many ticks, or more. */
  paints(count) {
    return this.frame.evaluate(async (count) => {
      for (let done = 0; done < count; done++) await window.nextPaint();
    }, count);
  }

  /** Waits until the game has stopped asking for frames. */
  async rests() {
    const frames = () => this.frame.evaluate(() => window.seen.frames);
    for (let tries = 0; tries < 20; tries++) {
      const before = await frames();
      await this.paints(20);
      if (before === (await frames())) return;
    }
    assert.fail("the game keeps drawing");
  }

  /** Presses keys, each in a frame of its own. */
  async presses(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.paints(2);
    }
  }

  async holds(keys, paints) {
    for (const key of keys) await this.page.keyboard.down(key);
    await this.paints(paints);
    for (const key of keys) await this.page.keyboard.up(key);
  }

  /** Does `action`, and returns the name and text of the download that follows. */
  async downloads(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), text: fs.readFileSync(await download.path(), "utf8") };
  }

  /** On the pause page, as it opens. */
  savesReplay() {
    return this.downloads(() => this.presses("ArrowDown", "ArrowDown", "ArrowDown", "Enter"));
  }

  /** `type` is Start, Move, End or Cancel, and each finger is [id, x, y]. */
  async touches(type, ...fingers) {
    const touchPoints = fingers.map(([id, x, y]) => ({ id, x, y }));
    await this.devtools("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    await this.paints(2);
  }

  async taps(x, y) {
    await this.touches("Start", [9, x, y]);
    await this.touches("End");
  }

  /** Drags files or folders from the disk onto the page. */
  async drops(...files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  async devtools(command, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(command, parameters);
  }
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ufo-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

/** A folder with these files in it, until the process ends. */
export function folder(files = {}) {
  const root = fs.mkdtempSync(path.join(scratch, "files-"));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), contents);
  }
  return root;
}

/** Runs the desktop game in a folder, and returns what it printed. */
export function ufo(cwd, ...args) {
  return execFileSync(process.env.UFO, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** The desktop's verdict on a replay, and its rows of inputs. It throws unless the replay verifies. */
export function verify({ text }) {
  const verdict = JSON.parse(ufo(folder({ "run.toml": text }), "verify", "--json", "run.toml"));
  const rows = [...text.matchAll(/\[(\d+),(-?\d+),(-?\d+),([01])\]/g)];
  return { ...verdict, inputs: rows.map(([, ticks, x, y, fire]) => ({ ticks: +ticks, x: +x, y: +y, fire: +fire })) };
}

/** A built-in replay, with the announcement that it should earn. */
export function golden(game) {
  const file = path.join(ROOT, `assets/replays/demo-${game}.toml`);
  const text = fs.readFileSync(file, "utf8");
  const [, score, hash] = text.match(/\[result\][^]*score = (\d+)\s+hash = "(\w+)"/);
  return { file, text, verdict: new RegExp(`^Replay verified: score ${score}, hash ${hash}$`) };
}
