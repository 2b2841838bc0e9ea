// Takes the manual's pictures in Chromium: `scripts/test-end-to-end tests/e2e/pictures.js`.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Page } from "./page.js";
import { scratchFolder, stackwell } from "./player.js";
import { serve } from "./server.js";

const WINDOW = { viewport: { width: 960, height: 680 }, settings: "effects.adapts = false" };
/** Long enough for a screen to slide in and fade up. */
const SETTLING_MS = 2000;

async function save(page, name) {
  await page.tab.mouse.move(1, 1);
  await sleep(SETTLING_MS);
  const file = new URL(`../../docs/pictures/${name}.webp`, import.meta.url).pathname;
  execFileSync("convert", ["png:-", "-quality", "80", file], { input: await page.picture() });
  page.assertNoErrors();
}

/** The controls to press on the way to each, and the screen at the end of it. */
const MENUS = {
  title: [[], "title"],
  journey: [["screen-journey"], "journey"],
  puzzle: [["screen-puzzles", "solve-puzzles"], "playing"],
  settings: [["screen-settings", "screen-display"], "display"],
};

for (const [name, [controls, screen]] of Object.entries(MENUS)) {
  test(name, async (t) => {
    const page = await Page.open(t, "?seed=1", WINDOW);
    for (const control of controls) await page.click(control);
    await page.until({ screen });
    await save(page, name);
  });
}

test("room", async (t) => {
  const { address } = await serve(t, ["--web", process.env.STACKWELL_DIST]);
  const page = await Page.create(t, { ...WINDOW, settings: `${WINDOW.settings}\nonline.name = 'Host'` });
  page.host.address = `${address}/`;
  await page.go();
  for (const control of ["screen-online", "make-room", "screen-room-options"]) await page.click(control);
  // It is below the edge of the window, where no pointer reaches.
  await page.tab.getByRole("button", { name: "Add a bot" }).dispatchEvent("click");
  await page.click("back");
  await page.control("member--1");
  await save(page, "room");
});

test("review", async (t) => {
  const folder = scratchFolder(t);
  stackwell(["arena", "--games", "1", "--seed", "1", "--most-pieces", "60", "--replays", folder, "4", "4"]);
  const page = await Page.open(t, `#${stackwell(["replay", "link", join(folder, "1.replay")]).trim()}`, WINDOW);
  await page.click("screen-review");
  await page.control("retry-here-0");
  await save(page, "review");
});
