// The Trunk build, served from a sub-path and opened in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

import { eventually, Player, SLOW_DAS } from "./player.js";

const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--autoplay-policy=document-user-activation-required",
];

/** `host.alter(file, bytes)` may change what is served, or return nothing for a 404. */
async function serve(t) {
  const host = { requests: [], alter: (_file, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = path.slice(PATH.length) || "index.html";
    host.requests.push(path);
    const read = (file) => readFile(join(process.env.STACKWELL_DIST, file)).catch(() => undefined);
    const bytes = path.startsWith(PATH) && (await host.alter(file, await read(file), read));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(bytes || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.address = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => server.close().closeAllConnections();
  t.after(host.stop);
  return host;
}

export class Page extends Player {
  errors = [];

  /** A tab in a new browser profile, not yet at any address. */
  static async create(t, { settings = "", ...options } = {}) {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: FLAGS });
    t.after(() => browser.close());
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      viewport: { width: 800, height: 600 },
      serviceWorkers: "block",
      permissions,
      ...options,
    });
    await context.addInitScript((text) => {
      if (location.protocol === "http:") localStorage["stackwell/settings.toml"] ??= text;
    }, SLOW_DAS + settings);
    await context.addInitScript({ path: join(import.meta.dirname, "watch-store.js") });
    return Page.tab(context, await serve(t));
  }

  static async tab(context, host) {
    const page = Object.assign(new Page(), { context, host, tab: await context.newPage() });
    page.devtools = await context.newCDPSession(page.tab);
    page.tab.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
    page.tab.on("pageerror", (error) => page.errors.push(String(error)));
    page.tab.on(
      "request",
      (request) =>
        request.url().includes(new URL(host.address).origin) || page.errors.push(`asked for ${request.url()}`),
    );
    return page;
  }

  static async open(t, query = "?seed=1", options = {}) {
    const page = await Page.create(t, options);
    await page.go(query);
    return page;
  }

  go = (query = "") => this.tab.goto(this.host.address + query);
  press = (key) => this.tab.keyboard.press(key);
  clickAt = (x, y) => this.tab.mouse.click(x, y);
  picture = () => this.tab.screenshot();

  /** Not through Playwright's evaluate, which counts as a gesture. */
  async evaluate(expression) {
    const { result } = await this.devtools.send("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    return result.value;
  }

  async status() {
    const read = `({ ...document.querySelector("#status").dataset, text: document.querySelector("#status").textContent })`;
    const status = await this.evaluate(read).catch(() => undefined);
    for (const field of ["score", "lines", "pieces", "seconds", "controls"]) {
      if (status?.[field]) status[field] = JSON.parse(status[field]);
    }
    return status;
  }

  /** A reload loses what is still being written, which at a test's speed can be the whole game. */
  async untilGameIsSaved() {
    await eventually(
      () => "a journal",
      () => this.evaluate("stackwellHost.store.list('unfinished').then((keys) => keys.length > 0)"),
    );
    await eventually(
      () => "the last write end",
      () => this.evaluate("transactions.open === 0"),
    );
  }

  /** Sets which fingers are down, as [x, y] or as null for one that is lifted. */
  async fingers(type, ...places) {
    const touchPoints = places.flatMap((place, id) => (place ? [{ x: place[0], y: place[1], id }] : []));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async tap(name) {
    await this.tab.touchscreen.tap(...(await this.aimAt(name)));
  }

  /** What a click on this control puts on the clipboard. */
  async copy(name) {
    await this.tab.evaluate(() => navigator.clipboard.writeText(""));
    await this.click(name);
    return this.tab.evaluate(async () => {
      for (;;) {
        const text = await navigator.clipboard.readText();
        if (text) return text;
      }
    });
  }

  assertNoErrors() {
    assert.deepEqual(this.errors, []);
  }
}
