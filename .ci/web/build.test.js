// What build-web.sh writes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { DIST, ROOT, folder } from "./browser.js";

const read = (name) => fs.readFileSync(path.join(DIST, name));

for (const files of [["index.html", "ufo.wasm"], ["ufo.html"]]) {
  test(`${files.join(" with ")} is at most 900 kB gzipped`, (t) => {
    const bytes = files.reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= 900_000);
  });
}

test("the zip has the site at its top, with the licences", () => {
  const zip = path.join(DIST, fs.readdirSync(DIST).find((name) => name.endsWith("-web.zip")));
  for (const name of ["index.html", "ufo.wasm", "LICENSE.txt", "NOTICES.txt"]) {
    assert.ok(execFileSync("unzip", ["-p", zip, name], { maxBuffer: 1e8 }).equals(read(name)), name);
  }
});

test("the single page carries the licences", () => {
  const [, html] = String(read("ufo.html")).match(/<pre id="licences" hidden>\n([^<]+)<\/pre>/);
  const text = html.replaceAll("&lt;", "<").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
  assert.equal(text.trim(), `${read("LICENSE.txt")}${read("NOTICES.txt")}`.trim());
});

for (const [tool, advice] of [["cargo", /cargo is missing.*rustup/], ["zip", /zip is missing.*install zip/]]) {
  test(`without ${tool}, the script says how to install it`, () => {
    const PATH = folder();
    for (const other of ["bash", "dirname", "cargo", "rustc", "zip"].filter((other) => other !== tool)) {
      const real = execFileSync("bash", ["-c", `command -v ${other}`], { encoding: "utf8" }).trim();
      fs.symlinkSync(real, path.join(PATH, other));
    }
    const { status, stderr } = spawnSync(path.join(ROOT, "build-web.sh"), { env: { ...process.env, PATH } });
    assert.equal(status, 1);
    assert.match(String(stderr), advice);
  });
}

test("with git and no zip, as in Git Bash, the zip holds the same", () => {
  const PATH = folder();
  for (const tool of ["bash", "basename", "dirname", "git", "mkdir", "mktemp", "rm"]) {
    fs.symlinkSync(execFileSync("bash", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim(), path.join(PATH, tool));
  }
  const zip = path.join(folder(), "a b.zip");
  execFileSync(path.join(ROOT, "zip.sh"), [zip, DIST, "index.html", "ufo.wasm"], { env: { ...process.env, PATH } });
  assert.equal(String(execFileSync("unzip", ["-Z1", zip])), "index.html\nufo.wasm\n");
  assert.ok(execFileSync("unzip", ["-p", zip, "ufo.wasm"], { maxBuffer: 1e8 }).equals(read("ufo.wasm")));
});
