// The page on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Page } from "./page.js";
import { eventually, stackwell } from "./player.js";

const phone = (deviceScaleFactor, width = 360, height = 640) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});
const AS_CHOSEN = "effects.adapts = false\n";
const canvasSize = (page) => page.evaluate("[game.width, game.height]");

for (const ratio of [1, 3]) {
  test(`playing by touch at a pixel ratio of ${ratio}, with two fingers at once`, async (t) => {
    const page = await Page.open(t, "?seed=1", phone(ratio));
    await page.tap("play");
    const { controls } = await page.until({ screen: "playing" });
    assert.deepEqual(
      controls.filter(([, [, , width, height]]) => width < 44 || height < 44),
      [],
    );

    // One thumb holds Left while the other turns the J, drops it, and pauses.
    const [left, turn, drop, pause] = (
      await Promise.all(["touch-left", "touch-cw", "touch-hard", "pause"].map((name) => page.control(name)))
    ).map(({ middle }) => middle);
    await page.fingers("touchStart", left);
    const { seconds } = await page.status();
    await page.until({ seconds: (now) => now >= seconds + 3 });
    for (const button of [turn, drop, pause]) {
      await page.fingers("touchStart", left, button);
      await page.fingers("touchEnd", null, button);
    }
    await page.until({ screen: "paused", pieces: 1 });
    await page.fingers("touchEnd");
    await page.tap("play");
    await page.until({ screen: "playing" });
    await page.tap("pause");
    await page.tap("end-game");
    await page.until({ screen: "over", focus: "retry" });
    await page.tap("copy-link");
    await page.until({ text: (text) => text.includes("Link copied") });
    const { board } = JSON.parse(
      stackwell(["replay", "verify", await page.tab.evaluate(() => navigator.clipboard.readText())]),
    );
    assert.deepEqual(board, ["JJ........", "J.........", "J........."]);
    assert.deepEqual(await page.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1]);
    page.assertNoErrors();
  });
}

for (const ratio of [1, 2, 3]) {
  test(`touches land on an offset canvas at a pixel ratio of ${ratio}, upright and turned`, async (t) => {
    const page = await Page.open(t, "?mode=zen", phone(ratio, 400, 720));
    await page.tab.addStyleTag({ content: "#stage { inset: 120px 0 0 40px }" });
    let pieces = 0;
    for (const [width, height] of [
      [400, 720],
      [720, 460],
    ]) {
      await page.tab.setViewportSize({ width, height });
      await page.until({
        controls: (controls) => controls?.some(([name, [x, , side]]) => name === "play" && x + side === width - 48),
      });
      // Just inside each edge in turn.
      for (const [across, down] of [
        [0, 0.5],
        [1, 0.5],
        [0.5, 0],
        [0.5, 1],
      ]) {
        const tapInside = async (name) => {
          const { x, y, width, height } = await page.control(name);
          await page.tab.touchscreen.tap(40 + x + 2 + across * (width - 4), 120 + y + 2 + down * (height - 4));
        };
        if ((await page.status()).screen === "paused") await tapInside("resume");
        await page.until({ screen: "playing" });
        await tapInside("touch-hard");
        await tapInside("pause");
        await page.until({ screen: "paused", pieces: ++pieces });
      }
    }
  });
}

test("a slow phone gets a smaller canvas with the same controls, on which a touch lands and vibrates", async (t) => {
  const page = await Page.create(t, phone(3));
  await page.tab.addInitScript(() => {
    globalThis.sizes = [];
    globalThis.pulses = [];
    navigator.vibrate = (milliseconds) => globalThis.pulses.push(milliseconds);
    // However fast this machine is, each frame now takes a twelfth of a second.
    requestAnimationFrame(function dawdle() {
      globalThis.sizes.push(document.querySelector("#game")?.width);
      for (const end = performance.now() + 80; performance.now() < end;);
      requestAnimationFrame(dawdle);
    });
  });
  await page.go("?seed=1");
  await page.tap("play");
  await page.until({ screen: "playing" });
  await eventually(
    () => canvasSize(page),
    async () => (await canvasSize(page))[0] === 360,
  );
  assert.ok(await page.evaluate("sizes.includes(1080)"), "it began at full resolution");
  await page.until({
    controls: (controls) => String(controls.find(([name]) => name === "play")) === "play,308,8,44,44",
  });
  await page.tap("touch-hard");
  await page.until({ pieces: 1 });
  assert.equal(await page.evaluate("pulses.length"), 1);
  page.assertNoErrors();
});

test("a screen too dense for the GPU gets a smaller canvas, and touches still land", async (t) => {
  const page = await Page.create(t, { ...phone(3.5, 412, 915), settings: AS_CHOSEN });
  await page.tab.addInitScript(() => {
    const getParameter = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  });
  await page.go();
  await page.until({ screen: "title" });
  for (const [width, height] of [
    [1280, 1440],
    [915, 412],
  ]) {
    await page.tab.setViewportSize({ width, height });
    const longest = Math.min(4096, Math.max(width, height) * 3.5);
    await eventually(
      () => canvasSize(page),
      async () => Math.abs(Math.max(...(await canvasSize(page))) - longest + 1) <= 2,
    );
    const stretch = (Math.max(width, height) * 3.5) / longest;
    await page.until({
      controls: (controls) =>
        controls.every(([, [x, y, across, down]]) => (x + across) * stretch <= width && (y + down) * stretch <= height),
    });
    const isAtTitle = (await page.status()).screen === "title";
    await eventually(
      () => "a tap land",
      async () => {
        const { middle } = await page.control(isAtTitle ? "screen-records" : "back");
        await page.tab.touchscreen.tap(middle[0] * stretch, middle[1] * stretch);
        return page.until({ screen: isAtTitle ? "records" : "title" });
      },
    );
  }
  page.assertNoErrors();
});

test("the browser's Back steps out of menus and a game, also after a reload, and then leaves", async (t) => {
  const page = await Page.open(t, "?seed=1", phone(1));
  const backTo = async (screen) => {
    await page.evaluate("history.back()");
    await page.until({ screen });
  };
  await page.tap("screen-settings");
  await page.tap("screen-sound");
  await page.until({ screen: "sound" });
  await backTo("settings");
  await backTo("title");

  await page.tap("play");
  await page.until({ screen: "playing" });
  await page.tap("touch-hard");
  await page.until({ pieces: 1 });
  await page.untilGameIsSaved();
  await page.tab.reload();
  await page.tap("continue");
  await page.until({ screen: "paused" });
  await page.tap("resume");
  await page.until({ screen: "playing" });
  await backTo("paused");
  await backTo("title");
  page.assertNoErrors();

  await page.evaluate("history.back()");
  await page.tab.waitForURL("about:blank");
});
