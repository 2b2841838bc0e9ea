// The page in Firefox and WebKit, and inside a frame of another site.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BrowserWindow } from "./browser-window.js";
import { serveSite } from "./site.js";

async function playPauseReloadAndContinue(browser) {
  await browser.until({ screen: "title", focus: "play" });
  // A frame gets keys only once it has been clicked.
  await browser.click("play");
  const atStart = await browser.until({ screen: "playing" });
  await browser.clearALine();
  const cleared = browser.status();
  await browser.press("Space");
  await browser.until({ pieces: 5 });
  await browser.press("Escape");
  const paused = await browser.until({ screen: "paused" });
  assert.ok(browser.countColours() > 200, "the game is not drawn");
  assert.deepEqual(paused.errors, []);

  // With every frame drawn in software, a write can wait for a second.
  await browser.until({ transactions: ({ open, written }) => open === 0 && written > atStart.transactions.written });
  await browser.press("F5");
  await browser.until({ visit: (visit) => visit !== paused.visit, screen: "title", focus: "continue" });
  await browser.click("continue");
  // A reload this soon may cut off the last write, which costs at most one piece.
  const { pieces, score } = await browser.until({ screen: "paused", lines: 1, pieces: (count) => count >= 4 });
  assert.equal(score, (pieces === 5 ? paused : cleared).score);
  await browser.click("resume");
  await browser.until({ screen: "playing" });
  await browser.press("Space");
  const { errors } = await browser.until({ pieces: pieces + 1 });
  assert.deepEqual(errors, []);
}

/**
 * On some machines WebKitGTK 2.50 crashes or hangs the module at about one start in five, for a cause that is not known.
 * So there alone, a failed visit is reported and begun again. This catches only the faults that come every time.
 */
const MOST_WEBKIT_VISITS = 5;

async function visit(t, name, addressOn) {
  for (let count = 1; ; count++) {
    const cleanUps = [];
    const thisVisit = { after: (cleanUp) => cleanUps.push(cleanUp) };
    try {
      const site = await serveSite(thisVisit);
      return await playPauseReloadAndContinue(await BrowserWindow.visit(thisVisit, name, site, addressOn(site)));
    } catch (error) {
      if (name !== "WebKit" || count === MOST_WEBKIT_VISITS) throw error;
      t.diagnostic(`visit ${count} failed: ${error.message}`);
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
    }
  }
}

function testPage(name) {
  test(`in ${name}, a game is played, paused, and continued after a reload`, (t) =>
    visit(t, name, (site) => site.game));
}

function testFrame(name) {
  test(`in ${name}, a game in a frame of another site is played, paused and continued`, (t) =>
    visit(t, name, (site) => site.portal));
}

testPage("Firefox");
testPage("WebKit");
testFrame("Firefox");
testFrame("WebKit");
testFrame("Chromium");
