// Starting the page: in an old browser, with a store that falters, and again after a reload.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { Page } from "./page.js";
import { eventually, scratchFolder, stackwell } from "./player.js";

test("an old browser is told that it is old, and not to check its connection", async (t) => {
  const page = await Page.create(t);
  const untilTold = () => page.until({ screen: "error", text: (text) => text.includes("too old") });
  page.host.alter = (file, bytes) => (file.endsWith("js/host.js") ? `${bytes}\nsyntax of the future` : bytes);
  await page.go();
  await untilTold();

  page.host.alter = (_file, bytes) => bytes;
  await page.tab.addInitScript(() => (WebAssembly.validate = () => false));
  await page.go();
  await untilTold();
});

test("the game is fetched once, and its file input is part of the page", async (t) => {
  const page = await Page.open(t);
  await page.click("screen-records");
  await page.click("screen-open");
  const chooser = page.tab.waitForEvent("filechooser");
  await page.click("open-file");
  assert.ok(await (await chooser).element().evaluate((input) => input.isConnected));
  assert.equal(page.host.requests.filter((path) => path.endsWith("/stackwell_bg.wasm")).length, 1);
  assert.equal(await page.evaluate("document.querySelectorAll('link[rel=preload]').length"), 0);
});

test("a store that failed to open is opened again without a reload", async (t) => {
  const page = await Page.create(t);
  await page.tab.addInitScript(() => {
    if (sessionStorage.hasFailed) return;
    sessionStorage.hasFailed = true;
    indexedDB.open = () => {
      throw new DOMException("The database is away", "UnknownError");
    };
  });
  await page.go("?seed=1&mode=marathon");
  await page.until({ screen: "playing" });
  await page.press("Space");
  await page.until({ pieces: 1, text: (text) => /Could not save.*away/.test(text) });

  await page.evaluate("delete indexedDB.open");
  await page.press("Escape");
  await page.untilGameIsSaved();
  await page.tab.reload();
  await page.click("continue");
  await page.until({ screen: "paused", pieces: 1 });
});

test("after a reload, the first title that is shown already offers to continue", async (t) => {
  const page = await Page.open(t, "?seed=1&mode=marathon");
  await page.until({ screen: "playing" });
  await page.clearALine();
  await page.press("Escape");
  await page.click("menu");
  await page.until({ screen: "title", focus: "continue" });
  await eventually(
    () => "the game let go of",
    () => page.evaluate("navigator.locks.query().then(({ held }) => held.length === 0)"),
  );
  await page.tab.reload();
  const first = await page.until({ screen: "title" });
  assert.ok(first.controls.some(([name]) => name === "continue"));
  await page.press("Enter");
  await page.until({ screen: "paused", lines: 1 });
});

test("a replay from a link is there after a reload, and keeps the screen lit while it runs", async (t) => {
  const page = await Page.create(t);
  await page.tab.addInitScript(() => {
    globalThis.litTimes = [0, 0];
    navigator.wakeLock.request = async () => (globalThis.litTimes[0]++, { release: () => globalThis.litTimes[1]++ });
  });
  const file = join(scratchFolder(t), "game.replay");
  const script = { mode: "marathon", inputs: "hard wait:3000 hard" };
  const { score } = JSON.parse(stackwell(["simulate", "--record", file], JSON.stringify(script)));
  await page.tab.goto(stackwell(["replay", "link", file, "--base", page.host.address]).trim());
  await page.until({ screen: "replay", score });
  await eventually(
    () => "the screen lit and then let go",
    () => page.evaluate("litTimes[0] > 0 && litTimes[0] === litTimes[1]"),
  );
  await page.tab.reload();
  await page.until({ screen: "replay", score });

  await page.press("Escape");
  await page.until({ screen: "title" });
  await page.tab.reload();
  await page.until({ screen: "title", focus: "play" });
  page.assertNoErrors();
});

test("a font is fetched only once a player's text needs it", async (t) => {
  const page = await Page.open(t);
  const fonts = () => page.host.requests.filter((path) => path.endsWith(".otf")).map((path) => path.split("/").at(-1));
  await page.until({ screen: "title" });
  assert.deepEqual(fonts(), []);
  const code = stackwell(["fumen", "encode"], JSON.stringify({ pages: [{ comment: "開幕テンプレ สวัสดี" }] })).trim();
  await page.evaluate(`location.hash = ${JSON.stringify(code)}`);
  await page.until({ screen: "fumen" });
  await eventually(fonts, () => fonts().length === 2);
  assert.deepEqual(fonts().sort(), ["japanese.otf", "thai.otf"]);
  page.assertNoErrors();
});

test("only the player's language is fetched, with its font, and without it the game says so in English", async (t) => {
  const page = await Page.open(t, "", { locale: "zh-HK" });
  await page.until({ screen: "title" });
  assert.equal(await page.evaluate("document.documentElement.lang"), "zh-TW");
  const fetched = page.host.requests.filter((path) => /\.(ftl|otf)$/.test(path)).map((path) => path.split("/").at(-1));
  assert.deepEqual(fetched.sort(), ["zh-TW.ftl", "zh-TW.otf"]);
  page.assertNoErrors();

  page.host.alter = (file, bytes) => !file.endsWith(".ftl") && bytes;
  await page.go();
  await page.until({ screen: "title", text: (text) => /^Play That language could not be fetched: .*404/.test(text) });
});
