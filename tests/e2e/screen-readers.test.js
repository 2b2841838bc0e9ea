// What a screen reader finds and can do: through AT-SPI on the desktop, and in Chromium's accessibility tree.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { Page } from "./page.js";
import { BINARY, eventually, scratchFolder } from "./player.js";
import { Window, env } from "./window.js";

const BUS_LAUNCHERS = ["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher"];

/** Starts a session bus of the test's own, on which a screen reader is said to be running. */
async function startBus(t, folder) {
  const options = { env: { ...env, XDG_RUNTIME_DIR: folder, GSETTINGS_BACKEND: "memory" }, detached: true };
  const bus = spawn("dbus-daemon", ["--session", "--nofork", "--print-address"], options);
  const [address] = await once(createInterface(bus.stdout), "line");
  options.env.DBUS_SESSION_BUS_ADDRESS = address;
  const flags = ["--launch-immediately", "--a11y=1", "--screen-reader=1"];
  const launcher = spawn(BUS_LAUNCHERS.find(existsSync), flags, { ...options, stdio: "ignore" });
  // Each has started daemons of its own, which are in its process group.
  t.after(() => [launcher, bus].forEach(({ pid }) => process.kill(-pid)));
  await eventually(
    () => "the accessibility bus",
    () => existsSync(`${folder}/at-spi`),
  );
  return options.env;
}

/** Waits for a node that has all of these fields. */
function find(readTree, wanted) {
  const matches = (node) =>
    Object.entries(wanted).every(([field, want]) => (want.test ? want.test(node[field]) : node[field] === want));
  return eventually(
    async () => `${Object.values(wanted)} in ${JSON.stringify(await readTree())}`,
    async () => (await readTree()).find(matches),
  );
}

test("through AT-SPI, menus, a result and a review are read and their buttons pressed", async (t) => {
  const folder = scratchFolder(t);
  const variables = await startBus(t, folder);
  // The system's own Python, for which pyatspi is installed.
  const ask = (...args) =>
    spawnSync("/usr/bin/python3", [new URL("screen_reader.py", import.meta.url).pathname, ...args], { env: variables });
  // A node that goes away while the tree is being read fails that reading.
  const readTree = () => JSON.parse(String(ask().stdout) || "[]");
  const press = async (name) => {
    await find(readTree, { name });
    const { status, stderr } = ask(name);
    assert.equal(status, 0, String(stderr));
  };
  const window = Window.launch(t, BINARY, folder, [], variables);
  await window.until({ screen: "title" });
  window.focus();
  await find(readTree, { role: /button/, name: "Play", hasFocus: true });

  await press("Online");
  await find(readTree, { role: "heading", name: "Online" });
  await window.click("online-name");
  await window.until({ focus: "online-name" });
  await window.type("a n n");
  await find(readTree, { role: "entry", name: "Your name", text: "ann", hasFocus: true });
  await press("Back");
  await window.until({ screen: "title" });

  await press("Play");
  await window.until({ screen: "playing" });
  await window.topOut();
  await find(readTree, { role: "heading", name: "Game Over" });
  await find(readTree, { role: "label", name: /^Score: \d+/ });
  await press("Review");
  await find(readTree, { role: "label", name: /^Accuracy: \d/ });
  await find(readTree, { role: "image", name: /piece lies in columns/ });
});

test("in Chromium's tree, menus, a result and a review are read, and the focus follows the game's", async (t) => {
  const page = await Page.open(t);
  const readTree = async () => {
    const { nodes } = await page.devtools.send("Accessibility.getFullAXTree");
    const state = (node, name) => node.properties?.find((property) => property.name === name)?.value.value;
    return nodes
      .filter((node) => !node.ignored)
      .map((node) => ({
        role: node.role.value,
        name: node.name?.value,
        hasFocus: state(node, "focused") === true,
        isChecked: state(node, "checked") === "true",
      }));
  };
  // As a screen reader does it: a click on the element, with no pointer.
  const press = (role, name) => page.tab.getByRole(role, { name, exact: true }).dispatchEvent("click");

  await find(readTree, { role: "button", name: "Play" });
  await press("button", "Settings");
  await find(readTree, { role: "heading", name: "Settings" });
  await find(readTree, { role: "button", name: /^Language: /, hasFocus: true });
  await page.press("ArrowDown");
  await find(readTree, { role: "button", name: "Handling", hasFocus: true });
  await page.press("Enter");
  await find(readTree, { role: "slider", name: /DAS.*: \d/ });
  await page.press("Escape");
  await page.until({ screen: "settings" });
  await page.tab.getByRole("button", { name: "Display and accessibility" }).focus();
  await page.until({ focus: "screen-display" });
  await page.press("Enter");
  await find(readTree, { role: "button", name: "Interface size: 100%" });
  await press("switch", "A pattern on each piece");
  await find(readTree, { role: "switch", name: "A pattern on each piece", isChecked: true, hasFocus: true });
  await page.press("Escape");
  await page.until({ screen: "settings" });
  await page.press("Escape");
  await page.until({ screen: "title" });

  await press("button", "Online");
  await page.tab.getByRole("textbox", { name: "Your name" }).fill("<b>Ann</b>");
  await page.until({ focus: "online-name", text: "<b>Ann</b>" });
  await press("button", "Back");
  await page.until({ screen: "title" });

  await press("button", "Play");
  await page.until({ screen: "playing" });
  await page.topOut();
  await find(readTree, { role: "heading", name: "Game Over" });
  await find(readTree, { role: "StaticText", name: /^Score: \d+/ });
  await find(readTree, { role: "button", name: "Retry", hasFocus: true });
  await press("button", "Review");
  await find(readTree, { role: "StaticText", name: /^Accuracy: \d/ });
  await find(readTree, { role: "image", name: /piece lies in columns/ });
  page.assertNoErrors();
});
