// The packages, as `scripts/test-install` unpacks them outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Page } from "./page.js";
import { eventually, scratchFolder } from "./player.js";
import { serve } from "./server.js";
import { Window } from "./window.js";

const installed = (...path) => join(process.env.STACKWELL_INSTALLED, ...path);

for (const prefix of ["deb/usr", "archive", "cargo"]) {
  test(`from ${prefix}, a game is drawn, played to its end and kept`, async (t) => {
    const [folder, binary] = [scratchFolder(t), installed(prefix, "bin/stackwell")];
    const window = Window.launch(t, binary, folder, [], { RUST_LOG: undefined }).focus();
    // A release build logs no status. Space is Play on the title, and then drops pieces until the well is full.
    const games = () => (existsSync(join(folder, "games")) ? readdirSync(join(folder, "games")) : []);
    const finished = await eventually(
      () => `a finished game; it said ${window.log}`,
      () => window.press("Space") && games().find((name) => /^\w.*replay$/.test(name)),
    );
    const { outcome, pieces } = JSON.parse(execFileSync(binary, ["replay", "verify", join(folder, "games", finished)]));
    assert.ok(outcome === "lost" && pieces > 8);
    assert.ok(window.countColours() > 200, "too few colours");
    assert.doesNotMatch(window.log.join("\n"), /trace filter directives/);
  });

  test(`from ${prefix}, a room is served, and a round against a bot is played to its end`, async (t) => {
    const { address } = await serve(t, [], installed(prefix, "bin/stackwell"));
    const page = await Page.create(t, { settings: `online = { name = 'Ann', server = '${address}' }` });
    // The packages serve their own page. `cargo install` brings none, so there the page comes from the web zip.
    if (prefix !== "cargo") page.host.address = `${address}/`;
    await page.go();
    for (const control of ["screen-online", "make-room", "screen-room-options", "add-bot"]) await page.click(control);
    // Of two clicks in one frame, egui takes only the last.
    await page.until({ focus: "add-bot" });
    await page.click("back");
    await page.control("member--1");
    await page.click("ready");
    await page.until({ screen: "playing" });
    await page.topOut();
    page.assertNoErrors();
  });
}

test("the Linux packages have a desktop entry, an icon, licences and completions", () => {
  for (const prefix of ["deb/usr", "archive"]) {
    for (const file of [
      "applications/stackwell.desktop",
      "icons/hicolor/scalable/apps/stackwell.svg",
      "doc/stackwell/LICENSE-Inter.txt",
      "doc/stackwell/LICENSES-CRATES.txt",
      "bash-completion/completions/stackwell",
    ]) {
      assert.ok(statSync(installed(prefix, "share", file)).size > 100, file);
    }
  }
});

test("the web zip plays from a sub-path", async (t) => {
  const page = await Page.open(t);
  await page.playTheWholeWayThrough();
  page.assertNoErrors();
});
