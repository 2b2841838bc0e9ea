// The page, with keyboard and mouse.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Page } from "./page.js";
import { eventually, stackwell } from "./player.js";

test("a game from the title to its result, with a click on Pause and on Play", async (t) => {
  const page = await Page.open(t);
  await page.playTheWholeWayThrough();
  assert.equal(await page.evaluate("document.querySelector('#progress').value.toFixed(3)"), "1.000");
  assert.deepEqual(
    page.host.requests.filter((path) => path.endsWith(".otf")),
    [],
  );
  page.assertNoErrors();
});

test("the game keeps its keys and the browser keeps F5; leaving pauses", async (t) => {
  const page = await Page.open(t, "?mode=zen");
  await page.until({ screen: "playing" });
  const isCancelled = (key) =>
    page.evaluate(
      `!game.dispatchEvent(new KeyboardEvent("keydown", { key: "${key}", code: "${key}", cancelable: true, bubbles: true }))`,
    );
  assert.deepEqual(await Promise.all(["ArrowDown", "Space", "F5"].map(isCancelled)), [true, true, false]);
  assert.ok(
    await page.evaluate(`!game.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true, bubbles: true }))`),
  );

  await page.evaluate("game.blur()");
  await page.until({ screen: "paused" });
  await page.click("play");
  await page.until({ screen: "playing" });
  await page.evaluate(
    `Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange"))`,
  );
  await page.until({ screen: "paused" });
});

test("without WebGL2, or when the download fails, the page says so", async (t) => {
  const page = await Page.create(t);
  page.host.alter = (file, bytes) => (file.endsWith(".wasm") ? undefined : bytes);
  await page.go();
  await page.until({ screen: "error", text: (text) => text.includes("could not be downloaded") });
  await page.tab.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.go();
  await page.until({ screen: "error", text: (text) => text.includes("needs WebGL2") });
});

const PANIC = `stackwellHost.nextEvent = () => new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11)))`;
const LOST_CONTEXT = `game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`;

// A Rust panic ends in wasm's `unreachable`, which is all that the module above does, in the middle of a frame.
for (const [cause, crash] of Object.entries({ "a panic": PANIC, "a lost WebGL context": LOST_CONTEXT })) {
  test(`after ${cause} the page says so, and a reload continues the game`, async (t) => {
    const page = await Page.open(t, "?seed=1&mode=marathon");
    await page.until({ screen: "playing" });
    await page.clearALine();
    await page.untilGameIsSaved();
    await page.press("Space");
    await page.until({ pieces: 5 });
    await page.evaluate(`void (${crash})`);
    await page.until({ screen: "error", text: (text) => text.includes("Reload the page") });
    await page.tab.reload();
    await page.until({ screen: "title", focus: "continue" });
    await page.press("Enter");
    await page.until({ screen: "paused", lines: 1, pieces: (pieces) => pieces >= 4 });
  });
}

test("Conveyor: dragging four of a colour together scores", async (t) => {
  // The first seed whose first four units are one colour. They ride to the end of the middle lane unless moved.
  const lanes = stackwell(
    ["simulate"],
    [...Array(400).keys()]
      .map((seed) => JSON.stringify({ mode: "conveyor", seed, options: { pace: "fast" }, inputs: "wait:5000" }))
      .join("\n"),
  );
  const seed = lanes
    .split("\n")
    .findIndex((line) => /^([YCMR])\1{3}$/.test(JSON.parse(line).board[2].replaceAll(".", "")));
  const page = await Page.open(t, `?mode=conveyor&seed=${seed}`, { settings: "has_played_conveyor = true" });
  await page.until({ screen: "playing" });
  const belts = await page.control("belts");
  const cell = (column, lane) => [
    belts.x + ((column + 0.5) * belts.width) / 8,
    belts.y + ((lane + 0.5) * belts.height) / 5,
  ];
  // Each is taken from the end of the middle lane, where it has stopped, and they meet in a square below it.
  for (const [index, [column, lane]] of [
    [7, 3],
    [7, 4],
    [6, 3],
    [6, 4],
  ].entries()) {
    await page.until({ seconds: (seconds) => seconds >= 9 + 3 * index, score: 0 });
    await page.tab.mouse.move(...cell(7, 2));
    await page.tab.mouse.down();
    await page.tab.mouse.move(...cell(column, lane), { steps: 3 });
    await page.tab.mouse.up();
  }
  await page.until({ score: 40, lines: 4 });
  page.assertNoErrors();
});

test("a link pastes into the field once, and a mode file can be chosen or dropped", async (t) => {
  const page = await Page.open(t, "?seed=1", { viewport: { width: 800, height: 700 } });
  await page.click("screen-records");
  await page.click("screen-open");
  await page.until({ screen: "open", focus: "paste-link" });
  await page.tab.evaluate(() => navigator.clipboard.writeText("pasted words"));
  await page.press("Control+v");
  await page.until({ text: "pasted words" });
  await page.press("Enter");
  await page.until({ text: (text) => text.includes("not a Stackwell file or link") });

  const chooser = page.tab.waitForEvent("filechooser");
  await page.click("open-file");
  await (await chooser).setFiles("assets/modes/examples/pentominoes.toml");
  await page.until({ screen: "playing" });
  await page.press("Space");
  await page.until({ pieces: 1 });

  await page.tab.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "four-wide.toml"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    readFileSync("assets/modes/examples/four-wide.toml", "utf8"),
  );
  await page.until({ screen: "playing", pieces: 0 });
  page.assertNoErrors();
});

test("it plays offline after one visit, in the system's language, and takes a new release whole", async (t) => {
  const page = await Page.open(t, "", { serviceWorkers: "allow", locale: "ja-JP" });
  await page.until({ screen: "title", text: (text) => text.includes("プレイ") });
  const release = await page.evaluate("document.body.dataset.release");
  const isCached = (name) =>
    page.evaluate(
      `caches.keys().then((all) => all.length === 1 && all[0].endsWith("${name}") && !!navigator.serviceWorker.controller)`,
    );
  await eventually(
    () => "the release cached",
    () => isCached(release),
  );
  assert.deepEqual((await page.devtools.send("Page.getAppManifest")).errors, []);

  page.host.alter = async (file, bytes, read) =>
    ["index.html", "sw.js"].includes(file)
      ? bytes.toString().replaceAll(release, "r-next")
      : !file.includes(release) && read(file.replace("r-next", release));
  page.host.requests.length = 0;
  await page.go();
  await page.until({ screen: "title", text: (text) => text.includes("プレイ") });
  await eventually(
    () => "the new release cached",
    () => isCached("r-next"),
  );
  assert.deepEqual(
    page.host.requests.filter((path) => path.includes(release)),
    [],
  );
  page.assertNoErrors();

  page.host.stop();
  await page.context.setOffline(true);
  await page.go("?seed=1");
  await page.until({ screen: "title", focus: "play", text: (text) => text.includes("プレイ") });
  assert.equal(await page.evaluate("document.body.dataset.release"), "r-next");
  await page.press("Enter");
  await page.until({ screen: "playing" });
  await page.clearALine();
});
