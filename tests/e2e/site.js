// The Trunk build on one origin, with `report.js` in its page, and a page on another origin that frames it.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";

import { SLOW_DAS } from "./player.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
const SCRIPTS = `
  <script>localStorage["stackwell/settings.toml"] ??= ${JSON.stringify(`${SLOW_DAS}language = "en"`)}</script>
  <script>{${readFileSync(new URL("skip-stalls.js", import.meta.url))}}</script>
  <script>{${readFileSync(new URL("watch-store.js", import.meta.url))}}</script>
  <script>{${readFileSync(new URL("report.js", import.meta.url))}}</script>`;

/** Returns the port. */
async function listen(t, answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return server.address().port;
}

async function sendFile(path, response) {
  const file = path.slice(1) || "index.html";
  let body = await readFile(join(process.env.STACKWELL_DIST, file)).catch(() => undefined);
  if (file === "index.html") body = String(body).replace("</head>", () => `${SCRIPTS}</head>`);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(body);
}

/** As on itch.io, the frame is of another site, and may go fullscreen but not use the clipboard. */
const framing = (address) => `<!doctype html><title>A portal</title><body style="margin: 24px">
  <iframe src="${address}" width="640" height="480" frameborder="0" scrolling="no" allow="autoplay; fullscreen; gamepad">
  </iframe>`;

/** `report` is the page's latest. `proxy` is the address of one that refuses everything, to keep a browser offline. */
export async function serveSite(t) {
  const site = { report: undefined };
  const gamePort = await listen(t, async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (pathname !== "/report") return sendFile(pathname, response);
    site.report = await json(request).catch(() => site.report);
    response.end();
  });
  site.game = `http://127.0.0.1:${gamePort}/?seed=1`;
  const portalPort = await listen(t, (_, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).end(framing(site.game));
  });
  site.portal = `http://localhost:${portalPort}/`;
  const proxyPort = await listen(t, (_, response) => response.writeHead(403).end());
  site.proxy = new URL(`http://127.0.0.1:${proxyPort}`);
  return site;
}
