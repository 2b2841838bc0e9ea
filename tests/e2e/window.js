// An X server for the tests that import this, and the game in a window on it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";

import { BINARY, Player, SLOW_DAS } from "./player.js";

const X_KEYS = { Enter: "Return", Space: "space", ArrowLeft: "Left", ArrowRight: "Right" };
export const withoutDisplay = {
  ...process.env,
  DISPLAY: undefined,
  WAYLAND_DISPLAY: undefined,
  WAYLAND_SOCKET: undefined,
};
let server;
export let env;

before(async () => {
  server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1200x800x24", "-nolisten", "tcp", "-noreset"]);
  const [number] = await once(createInterface(server.stdout), "line");
  env = { ...withoutDisplay, DISPLAY: `:${number}` };
});
after(() => server.kill());

export class Window extends Player {
  log = [];

  static async open(t, folder, ...args) {
    const window = Window.launch(t, BINARY, folder, args);
    await window.until({ screen: Boolean });
    return window.focus();
  }

  static launch(t, binary, folder, args) {
    const window = new Window();
    writeFileSync(join(folder, "settings.toml"), `${SLOW_DAS}language = "en"\ndisplay = { width = 900, height = 680 }`);
    const options = { cwd: folder, env: { ...env, RUST_LOG: "warn,stackwell::status=debug", NO_COLOR: "1" } };
    window.process = spawn(binary, ["--data-dir", folder, "--seed", "1", ...args], options);
    const exit = once(window.process, "exit");
    // Or the next test could find this window.
    t.after(() => (window.process.kill("SIGKILL"), exit));
    createInterface(window.process.stderr).on("line", (line) => window.log.push(line));
    return window;
  }

  /** There is no window manager to do this. */
  focus() {
    this.id = this.run(
      "xdotool",
      "search",
      "--sync",
      "--all",
      "--onlyvisible",
      "--pid",
      this.process.pid,
      "--name",
      "^Stackwell$",
    )
      .toString()
      .trim();
    this.run("xdotool", "windowfocus", "--sync", this.id);
    return this;
  }

  run = (program, ...args) => execFileSync(program, args.map(String), { env, maxBuffer: 1 << 26, timeout: 60_000 });
  press = (key) => this.run("xdotool", "key", X_KEYS[key] ?? key);
  clickAt = (x, y) => this.run("xdotool", "mousemove", "--window", this.id, Math.round(x), Math.round(y), "click", 1);
  picture = () => this.run("import", "-window", this.id, "rgb:-");

  status() {
    const line = this.log.findLast((line) => line.includes("stackwell::status"));
    return line && JSON.parse(line.slice(line.indexOf("{")));
  }
}
