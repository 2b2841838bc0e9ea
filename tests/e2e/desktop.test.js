// The game in a real window under Xvfb.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";

import { BINARY, Player, SLOW_DAS, scratchFolder } from "./player.js";

const X_KEYS = { Enter: "Return", Space: "space", ArrowLeft: "Left", ArrowRight: "Right" };
const withoutDisplay = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined, WAYLAND_SOCKET: undefined };
let server, env;

before(async () => {
  server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1200x800x24", "-nolisten", "tcp", "-noreset"]);
  const [number] = await once(createInterface(server.stdout), "line");
  env = { ...withoutDisplay, DISPLAY: `:${number}` };
});
after(() => server.kill());

class Window extends Player {
  log = [];

  static async open(t, folder, ...args) {
    const window = new Window();
    writeFileSync(join(folder, "settings.toml"), `${SLOW_DAS}language = "en"\ndisplay = { width = 900, height = 680 }`);
    const options = { cwd: folder, env: { ...env, RUST_LOG: "warn,stackwell::status=debug", NO_COLOR: "1" } };
    window.process = spawn(BINARY, ["--data-dir", folder, "--seed", "1", ...args], options);
    t.after(() => window.process.kill("SIGKILL"));
    createInterface(window.process.stderr).on("line", (line) => window.log.push(line));
    await window.until({ screen: Boolean });
    window.id = window.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Stackwell$").toString().trim();
    // There is no window manager to do this.
    window.run("xdotool", "windowfocus", "--sync", window.id);
    return window;
  }

  run = (program, ...args) => execFileSync(program, args.map(String), { env, maxBuffer: 1 << 26 });
  press = (key) => this.run("xdotool", "key", X_KEYS[key] ?? key);
  clickAt = (x, y) => this.run("xdotool", "mousemove", "--window", this.id, Math.round(x), Math.round(y), "click", 1);
  picture = () => this.run("import", "-window", this.id, "rgb:-");

  status() {
    const line = this.log.findLast((line) => line.includes("stackwell::status"));
    return line && JSON.parse(line.slice(line.indexOf("{")));
  }
}

test("a game from the title to its result, with a click on Pause and on Play", async (t) => {
  const window = await Window.open(t, scratchFolder(t));
  await window.playTheWholeWayThrough();
  await window.click("menu");
  const exit = once(window.process, "exit");
  await window.click("quit");
  assert.deepEqual(await exit, [0, null]);
  assert.deepEqual(
    window.log.filter((line) => /ERROR|panicked/.test(line)),
    [],
  );
});

test("a killed game continues, paused, at most a piece behind", async (t) => {
  const folder = scratchFolder(t);
  const first = await Window.open(t, folder, "--mode", "marathon");
  await first.until({ screen: "playing" });
  await first.clearALine();
  await first.press("Space");
  await first.until({ pieces: 5 });
  first.process.kill("SIGKILL");
  await once(first.process, "exit");

  const second = await Window.open(t, folder);
  await second.until({ screen: "title", focus: "continue" });
  await second.press("Enter");
  await second.until({ screen: "paused", lines: 1, pieces: (pieces) => pieces >= 4 });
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
