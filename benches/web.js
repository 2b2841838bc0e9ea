// The first download, the time to the first playable frame and the time of a review. `scripts/bench-web` runs it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import { Page } from "../tests/e2e/page.js";
import { eventually, scratchFolder, stackwell } from "../tests/e2e/player.js";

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

/** Each visit has a new browser, so that nothing is cached. */
async function visit(measure) {
  const chores = [];
  const t = { after: (chore) => chores.push(chore) };
  try {
    return await measure(await Page.create(t, { viewport: { width: 1100, height: 720 } }), t);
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
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const sizes = [...new Set([...asked, ...kept])].map(
    (file) => brotliCompressSync(read(file || "index.html"), { params }).length,
  );
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

/** A hundred pieces of a bot that slips, so that there is something to find. */
async function timeReview(page, t) {
  const folder = scratchFolder(t);
  stackwell(["arena", "--games", "1", "--seed", "1", "--most-pieces", "100", "--replays", folder, "6", "6"]);
  const file = join(folder, "1.replay");
  await page.go(`#${stackwell(["replay", "link", file]).trim()}`);
  await page.click("screen-share");
  await page.control("screen-review");
  const start = performance.now();
  await page.click("screen-review");
  await page.control("retry-here-0");
  return `${JSON.parse(stackwell(["replay", "verify", file])).pieces} pieces in ${((performance.now() - start) / 1000).toFixed(1)} s`;
}

const times = { game: [], bare: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, path] of Object.entries(SUBJECTS)) times[name].push(await visit((page) => timeStart(page, path)));
}
const [game, bare] = Object.values(times).map((all) => all.sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(`start: ${(game / bare).toFixed(2)}x (${game.toFixed()} ms against ${bare.toFixed()} ms)`);
console.log(`review: ${await visit(timeReview)}`);
for (const [name, path] of Object.entries(SUBJECTS)) {
  console.log(`download, ${name}: ${(await visit((page) => weigh(page, path))).toFixed(3)} MB with brotli`);
}
