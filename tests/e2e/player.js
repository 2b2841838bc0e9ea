// What the tests do to the game, whether it is in a window or in a page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const BINARY = process.env.STACKWELL_BINARY;
/** Software rendering can hold a tap down for longer than the usual DAS. */
export const SLOW_DAS = "handling.das_ms = 1000\nhandling.drop_guard_ms = 0\n";

export const stackwell = (args, input) => execFileSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "stackwell-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Rendering is slow and uneven here, so tests wait for a state and never for a time. */
export async function eventually(what, check) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(25)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`never saw ${await what()}`);
}

/** A subclass has status(), press(key), clickAt(x, y) and picture(). */
export class Player {
  /** Each wanted field is a value or a test of one. */
  until(wanted) {
    const holds = (status) =>
      Object.entries(wanted).every(([field, want]) =>
        typeof want === "function" ? want(status[field]) : status[field] === want,
      );
    return eventually(
      async () =>
        `${JSON.stringify(wanted, (_, value) => (typeof value === "function" ? String(value) : value))} in ${JSON.stringify(await this.status())}`,
      async () => {
        const status = await this.status();
        return status && holds(status) && status;
      },
    );
  }

  async control(name) {
    const { controls } = await this.until({ controls: (controls) => controls?.some(([known]) => known === name) });
    const [x, y, width, height] = controls.find(([known]) => known === name)[1];
    return { x, y, width, height, middle: [x + width / 2, y + height / 2] };
  }

  /** The middle of a control. Where the last one was, a press must wait or be taken for half of a double click. */
  async aimAt(name) {
    const { middle } = await this.control(name);
    const [x, y] = this.lastAim ?? [Infinity, Infinity];
    if (Math.hypot(middle[0] - x, middle[1] - y) < 40) await sleep(350);
    this.lastAim = middle;
    return middle;
  }

  async click(name) {
    await this.clickAt(...(await this.aimAt(name)));
  }

  async type(keys) {
    for (const key of keys.split(" ")) await this.press(key);
  }

  /** Seed 1 deals J Z I T L, of which J, I and L fill the bottom row. */
  async clearALine() {
    await this.type(
      "ArrowLeft ArrowLeft ArrowLeft Space c Space Space ArrowRight ArrowRight ArrowRight ArrowRight Space",
    );
    await this.until({ lines: 1, pieces: 4 });
  }

  async topOut() {
    await eventually(
      () => "the game end",
      async () => {
        await this.press("Space");
        return (await this.status()).screen === "over";
      },
    );
  }

  async playTheWholeWayThrough() {
    await this.until({ screen: "title", focus: "play" });
    await this.press("Enter");
    await this.until({ screen: "playing" });
    await this.clearALine();

    await this.click("pause");
    const paused = await this.until({ screen: "paused", focus: "resume" });
    await this.clickAt(2, 2);
    await sleep(1000);
    const before = await this.picture();
    await this.type("c z x a");
    // Longer than a piece takes to fall a row.
    await sleep(1500);
    assert.ok(before.equals(await this.picture()), "something moved during the pause");
    assert.equal((await this.status()).seconds, paused.seconds);

    await this.click("play");
    await this.until({ screen: "playing" });
    await this.press("Space");
    await this.until({ screen: "playing", pieces: 5 });
    for (let status = await this.status(); status.screen === "playing";) {
      await this.press("Space");
      const { pieces } = status;
      status = await this.until({ pieces: (now) => now > pieces });
      await sleep(100);
      status = await this.status();
    }
    const result = await this.until({ screen: "over", focus: "retry" });
    assert.ok(result.score > 100 && result.pieces > 8, JSON.stringify(result));
  }
}
