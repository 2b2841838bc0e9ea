// A window against a phone's Chromium, on a real server that also serves the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Page } from "./page.js";
import { scratchFolder, stackwell } from "./player.js";
import { serve } from "./server.js";
import { Window } from "./window.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const lines = (text) => text.trim().split("\n").filter(Boolean).map(JSON.parse);

test("a phone invites a window, keeps its seat through a reload and a hidden tab, and wins", async (t) => {
  const { address, admin } = await serve(t, ["--web", process.env.STACKWELL_DIST]);
  const phone = await Page.create(t, { ...PHONE, settings: "effects.level = 'off'" });
  phone.host.address = `${address}/`;
  const sockets = [];
  phone.tab.on("websocket", (socket) => sockets.push(socket.url()));
  await phone.go();
  await phone.tap("screen-online");
  await phone.tap("online-name");
  await phone.tab.keyboard.insertText("<Ann>");
  assert.deepEqual(sockets, []);
  await phone.tap("make-room");
  const { room } = await phone.until({ screen: "room" });

  const window = await Window.open(t, scratchFolder(t), `${address}/#room=${room}`);
  await window.until({ screen: "online", focus: "online-name" });
  await window.type("B o Enter");
  await window.until({ screen: "room", room, focus: "ready" });
  await window.press("Enter");
  await phone.tap("ready");
  await phone.until({ screen: "playing" });
  await phone.tap("touch-hard");
  await phone.until({ pieces: 1 });
  await sleep(1000);

  await phone.tab.reload();
  await phone.until({ screen: "playing", room, pieces: 1 });
  await phone.devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(4000);
  await phone.devtools.send("Page.setWebLifecycleState", { state: "active" });
  await phone.tab.bringToFront();
  const { seconds } = await window.status();
  await phone.until({ screen: "playing", seconds: (now) => now > seconds });
  await phone.tap("touch-hard");
  const { pieces } = await phone.until({ pieces: (now) => now >= 2 });

  await window.topOut();
  const [ann] = lines(admin("players", "<ann>"));
  const [round] = lines(admin("rounds", String(ann.id)));
  assert.equal(round.place, 1);
  const file = join(scratchFolder(t), "round.replay");
  admin("replay", round.round, file);
  assert.ok(JSON.parse(stackwell(["replay", "verify", file])).pieces >= pieces);
  phone.assertNoErrors();
});

test("a page on a static host joins by a link that names the server", async (t) => {
  const { address } = await serve(t);
  const page = await Page.open(t, "", { settings: `online = { name = 'Ann', server = '${address}' }` });
  await page.click("screen-online");
  await page.click("make-room");
  const { room } = await page.until({ screen: "room" });
  const link = await page.copy("copy-link");
  assert.equal(link, `${page.host.address}#room=${room}&server=${address}`);

  await page.tab.goto("about:blank");
  await page.tab.goto(link);
  await page.until({ screen: "room", room });
  page.assertNoErrors();
});

test("the server speaks TLS with its own certificate, which a client then has to trust", async (t) => {
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(scratchFolder(t), name));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  const { address } = await serve(t, ["--tls-cert", cert, "--tls-key", key]);
  const [response] = await once(get(`${address}/health`, { ca: readFileSync(cert) }), "response");
  assert.equal(response.resume().statusCode, 200);
  assert.throws(() => stackwell(["load", address, "--players", "2", "--seconds", "5"]), /unreachable/);
});
