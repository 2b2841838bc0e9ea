// The game in a real window under Xvfb.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BINARY, eventually, scratchFolder } from "./player.js";
import { Window, env, withoutDisplay } from "./window.js";

test("a game from the title to its result, with a click on Pause and on Play", async (t) => {
  const window = await Window.open(t, scratchFolder(t));
  await window.playTheWholeWayThrough();
  assert.equal(await window.quit(), 0);
  assert.deepEqual(
    window.log.filter((line) => /ERROR|panicked|bevy_ecs::error/.test(line)),
    [],
  );
});

test("a killed game continues, paused, at most a piece behind", async (t) => {
  const folder = scratchFolder(t);
  const first = await Window.open(t, folder, "--mode", "marathon");
  await first.until({ screen: "playing" });
  await first.clearALine();
  // A person's pace leaves time for a game's first save, which ends with this file.
  await eventually(
    () => "the first save",
    () => existsSync(join(folder, "index-1", "last-played")),
  );
  await first.press("Space");
  await first.until({ pieces: 5 });
  first.process.kill("SIGKILL");
  await once(first.process, "exit");

  const second = await Window.open(t, folder);
  await second.until({ screen: "title", focus: "continue" });
  await second.press("Enter");
  await second.until({ screen: "paused", lines: 1, pieces: (pieces) => pieces >= 4 });
});

test("a start prints nothing but the warnings of this machine's devices", async (t) => {
  const window = await Window.open(t, scratchFolder(t));
  await window.until({ screen: "title", focus: "play" });
  // Xvfb, Mesa and ALSA stand in for a screen, a GPU and a sound card, and their libraries say so.
  const ofDevices = /WARN winit::|software rendering|XDG_RUNTIME_DIR|^libEGL|^MESA|There is no sound until/;
  assert.deepEqual(
    window.log.filter((line) => !line.includes("stackwell::status") && !ofDevices.test(line)),
    [],
  );
});

test("with no file dialog it suggests dropping the file", async (t) => {
  assert.match(await Window.adviceWithoutDialog(t), /no file dialog is installed: .*drop the file/);
});

test("with no display or no graphics adapter it says so", (t) => {
  const noDrivers = { ...env, VK_DRIVER_FILES: "/dev/null", VK_ICD_FILENAMES: "/dev/null" };
  for (const [lacking, words] of [
    [withoutDisplay, /no display/],
    [noDrivers, /no usable graphics adapter/],
  ]) {
    const { status, stderr } = spawnSync(BINARY, ["--data-dir", scratchFolder(t)], {
      env: lacking,
      encoding: "utf8",
      timeout: 60_000,
    });
    assert.equal(status, 1);
    assert.match(stderr, words);
    assert.doesNotMatch(stderr, /panicked/);
  }
});
