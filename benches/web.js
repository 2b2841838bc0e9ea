// The first download, the time to the first playable frame and the time of a review. `scripts/bench-web` runs it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Page } from "../tests/e2e/page.js";
import { eventually, scratchFolder, stackwell } from "../tests/e2e/player.js";
import { compressedSize } from "./brotli.js";

/** One start varies by a tenth either way. */
const ROUNDS = 21;
const SUBJECTS = { game: "", bare: "bare/bare.html" };

/** Notes when the fourth frame that draws has ended, as the desktop's benchmark does. */
function watchFrames() {
  let [frames, isDrawing] = [0, false];
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(prototype).filter((name) => /^draw(Arrays|Elements)/.test(name))) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      if (!isDrawing) {
        queueMicrotask(() => {
          isDrawing = false;
          if (++frames === 4) globalThis.playableAt = performance.now();
        });
      }
      isDrawing = true;
      return draw.apply(this, args);
    };
  }
}

const openBrowser = (t, settings) => Page.create(t, { viewport: { width: 1100, height: 720 }, settings });

/** Each visit has a new browser, so that nothing is cached. */
const visit = (measure) => withChores(async (t) => measure(await openBrowser(t)));

async function withChores(work) {
  const chores = [];
  const t = { after: (chore) => chores.push(chore) };
  try {
    return await work(t);
  } finally {
    for (const chore of chores) await chore();
  }
}

async function timeStart(page, path) {
  await page.tab.addInitScript(watchFrames);
  await page.go(path);
  return eventually(
    () => "a frame",
    () => page.evaluate("globalThis.playableAt"),
  );
}

/** All that the page asks for, and all that its service worker keeps for playing offline. */
async function weigh(page, path) {
  await timeStart(page, path);
  const read = (file) => readFileSync(join(process.env.STACKWELL_DIST, file));
  const asked = page.host.requests.map((request) => request.slice(new URL(page.host.address).pathname.length));
  const kept = path ? [] : ["sw.js", ...`${read("sw.js")}`.match(/FILES = "(.*?)"/)[1].split(" ")];
  const sizes = [...new Set([...asked, ...kept])].map((file) => compressedSize(read(file || "index.html")));
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

/** Notes when the first task is handed to a worker, and when the last one ends. */
function watchWorkers() {
  const { workers } = globalThis.stackwellHost;
  const { start, next } = workers;
  const seen = (globalThis.tasks = { running: 0, handed: [] });
  workers.start = (task) => {
    seen.began ??= performance.now();
    seen.running += 1;
    seen.handed.push(task.slice());
    return start(task);
  };
  workers.next = async (run) => {
    const output = await next(run);
    if (output === null && --seen.running === 0) seen.ms = performance.now() - seen.began;
    return output;
  };
}

/** The same tasks once more while the page draws nothing, which without a GPU would take one of the cores. */
async function timeWorkersAlone() {
  const { workers } = globalThis.stackwellHost;
  const began = performance.now();
  const finish = async (run) => {
    while ((await workers.next(run)) !== null);
  };
  await Promise.all(globalThis.tasks.handed.splice(0).map(workers.start).map(finish));
  return performance.now() - began;
}

/** A hundred pieces of a bot that slips. The page's second review is timed, as its first also fetches the workers. */
async function timeReview(t) {
  const folder = scratchFolder(t);
  stackwell(["arena", "--games", "1", "--seed", "1", "--most-pieces", "100", "--replays", folder, "6", "6"]);
  const file = join(folder, "1.replay");
  const start = performance.now();
  stackwell(["review", file, "--side", "2"]);
  const native = performance.now() - start;
  // Without a GPU, a living backdrop would take the cores from the workers.
  const page = await openBrowser(t, "effects.level = 'off'");
  await page.go(`#${stackwell(["replay", "link", file]).trim()}`);
  await page.click("screen-review");
  await page.until({ screen: "review", text: (text) => text.includes("Accuracy") });
  await page.tab.evaluate(watchWorkers);
  await page.click("opponent");
  const web = await eventually(
    () => "the review end",
    () => page.evaluate("globalThis.tasks.ms"),
  );
  await sleep(2000);
  const alone = await page.tab.evaluate(timeWorkersAlone);
  const against = (ms) => `${(ms / native).toFixed(1)}x (${ms.toFixed()} ms)`;
  return `${against(web)} in the page, ${against(alone)} for its workers alone, against ${native.toFixed()} ms`;
}

const times = { game: [], bare: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, path] of Object.entries(SUBJECTS)) times[name].push(await visit((page) => timeStart(page, path)));
}
const [game, bare] = Object.values(times).map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(`start: ${(game / bare).toFixed(2)}x (${game.toFixed()} ms against ${bare.toFixed()} ms)`);
console.log(`review: ${await withChores(timeReview)}`);
for (const [name, path] of Object.entries(SUBJECTS)) {
  console.log(`download, ${name}: ${(await visit((page) => weigh(page, path))).toFixed(3)} MB with brotli`);
}
