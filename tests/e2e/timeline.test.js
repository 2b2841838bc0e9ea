// Replays and saved games, between the desktop and the browser.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Page } from "./page.js";
import { eventually, scratchFolder, stackwell } from "./player.js";

const BLOCK_INPUTS =
  "left cw wait:700 +soft wait:900 -soft hard next +right wait:400 -right ccw hold hard next wait:1500 ".repeat(6);
const BELT_INPUTS = "wait:9000 grab:7:2 move:3:4 wait:100 release ".repeat(3);

test("every mode's replay verifies in Chromium when recorded natively, and the reverse", async (t) => {
  const folder = scratchFolder(t);
  const modes = stackwell(["modes", "--data-dir", folder])
    .trim()
    .split("\n")
    .map((line) => line.split(" ")[0]);
  assert.ok(modes.includes("marathon") && modes.includes("conveyor"));
  const page = await Page.open(t, "", { settings: "has_played_conveyor = true" });
  await page.until({ screen: "title" });
  for (const mode of [...modes, "assets/modes/examples/pentominoes.toml"]) {
    const file = join(folder, "native.replay");
    const script = { mode, seed: 77, inputs: mode === "conveyor" ? BELT_INPUTS : BLOCK_INPUTS };
    const native = JSON.parse(stackwell(["simulate", "--record", file], JSON.stringify(script)));
    // The viewer opens a replay only if playing it gives the stored result and board.
    await page.evaluate(`location.href = "${stackwell(["replay", "link", file, "--base", page.host.address]).trim()}"`);
    const scrubber = await page.control("scrubber");
    await page.clickAt(scrubber.x + scrubber.width - 2, scrubber.middle[1]);
    await page.until({
      screen: "replay",
      score: native.score,
      pieces: native.pieces,
      seconds: Math.floor(native.time / 1000),
    });

    await page.click("screen-share");
    await page.click("race");
    await page.until({ screen: "playing" });
    await page.type("ArrowLeft x ArrowDown Space z ArrowRight Space");
    await page.until({ seconds: (seconds) => seconds >= 1 });
    await page.press("Escape");
    await page.click("end-game");
    const ended = await page.until({ screen: "over", focus: "retry" });
    const link = await page.copy("copy-link");
    const verified = JSON.parse(stackwell(["replay", "verify", link]));
    assert.deepEqual(
      [verified.score, verified.pieces, verified.outcome],
      [ended.score, ended.pieces, "resigned"],
      mode,
    );
  }
  page.assertNoErrors();
});

test("a reload continues the game, and a second tab neither takes it nor erases it", async (t) => {
  const first = await Page.open(t, "?seed=1&mode=marathon");
  await first.until({ screen: "playing" });
  await first.clearALine();
  await first.untilGameIsSaved();
  await first.press("Space");
  await first.until({ pieces: 5 });

  const second = await Page.tab(first.context, first.host);
  await second.go("?mode=sprint");
  await second.until({ screen: "playing" });
  await second.type("Space Escape");
  await second.click("end-game");
  await second.until({ screen: "over", focus: "retry" });
  await second.click("menu");
  await second.click("screen-records");
  await second.click("screen-history");
  await second.control("game-0");
  await second.type("Escape Escape");
  await second.until({ screen: "title", focus: "play" });
  await second.tab.close();

  await first.tab.reload();
  await first.until({ screen: "title", focus: "continue" });
  await first.press("Enter");
  await first.until({ screen: "paused", lines: 1, pieces: (pieces) => pieces >= 4 });
  await first.click("end-game");
  await first.until({ screen: "over", focus: "retry" });
  await first.click("menu");
  await first.click("screen-records");
  await first.click("screen-history");
  await first.control("game-1");
  first.assertNoErrors();
});

test("a backup from the desktop brings its games and settings, and the history downloads", async (t) => {
  // The backup makes the menus larger, and a pointer reaches only what is in the window.
  const page = await Page.open(t, "?seed=1", { viewport: { width: 800, height: 900 } });
  await page.click("screen-settings");
  await page.click("screen-data");
  const chooser = page.tab.waitForEvent("filechooser");
  await page.click("import");
  await (await chooser).setFiles("tests/samples/everything-1.backup");
  await page.until({ text: (text) => text.includes("14") });
  const stored = () => page.evaluate(`localStorage["stackwell/settings.toml"]`);
  await eventually(stored, async () => (await stored()).includes("format = 1"));
  await page.tab.reload();
  await page.until({ screen: "title", focus: "continue" });
  const settings = await stored();
  for (const line of [
    // The page had set this itself, and a backup only adds.
    "das_ms = 1000",
    'hold = ["KeyC", "ShiftLeft"]',
    'hard = ["north"]',
    "left = [100, 700, 80]",
    "music_percent = 15",
  ]) {
    assert.ok(settings.includes(line), `${line} is not in ${settings}`);
  }
  assert.ok(!settings.includes('language = "ja"'), "the backup changed the language");
  await page.click("screen-settings");
  await page.click("screen-data");
  const download = page.tab.waitForEvent("download");
  await page.click("export-csv");
  assert.equal(
    readFileSync(await (await download).path(), "utf8")
      .trim()
      .split("\r\n").length,
    15,
  );
  page.assertNoErrors();
});

test("a store that is full is said on screen, and play goes on", async (t) => {
  const page = await Page.create(t);
  await page.tab.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("There is no room", "QuotaExceededError");
    };
  });
  await page.go("?seed=1&mode=marathon");
  await page.until({ screen: "playing" });
  await page.clearALine();
  await page.until({ screen: "playing", text: (text) => /Could not save.*no room/.test(text) });
});

test("the store holds 10,000 games", async (t) => {
  const folder = scratchFolder(t);
  const scripts = [...Array(10_000).keys()].map((seed) => JSON.stringify({ seed, inputs: "hard ".repeat(20) }));
  stackwell(["simulate", "--record", join(folder, "game.replay")], scripts.join("\n"));
  const games = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
  const page = await Page.open(t);
  await page.until({ screen: "title" });
  await page.tab.evaluate(async (games) => {
    const write = ([name, text]) =>
      globalThis.stackwellHost.store.write(
        `games/${name}`,
        Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
      );
    await Promise.all(games.map(write));
  }, games);
  await page.tab.reload();
  await page.click("screen-records");
  await page.click("screen-history");
  await page.control("game-19");
  const keys = await page.evaluate(`globalThis.stackwellHost.store.list("index-1")`);
  assert.equal(keys.filter((key) => key.includes("page-")).length, 500);
  page.assertNoErrors();
});
