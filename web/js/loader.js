// Checks that the game can run, downloads it with a progress bar, and starts it.

import { fitToGpu } from "./display.js";
import { installHost } from "./host.js";
import { element, fail, say } from "./page.js";
import { startSoundOnGesture } from "./sound.js";

const HEAD_START_MS = 1500;
const PROGRESS_STEP_MS = 150;
/** Copying the release for playing offline would compete with the first frames. */
const KEEP_OFFLINE_AFTER_MS = 2000;

/** @returns {number} The side of the largest surface that WebGL2 can draw, or 0 without WebGL2. */
function largestSurface() {
  // A context is slow to make, so this is the one that the game will get, with the options that wgpu asks for.
  const gl = /** @type {HTMLCanvasElement} */ (element("game")).getContext("webgl2", { antialias: false });
  return gl ? Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)) : 0;
}

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  const response = await fetch(new URL("../stackwell_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The game could not be fetched: ${response.status}`);
  // Content-Length counts compressed bytes and the stream does not, so the build writes the size into the page.
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  let bytes = 0;
  const show = () => void (progress.value = bytes / Number(document.body.dataset.wasmBytes));
  // Each change is a frame for the browser to draw while it compiles.
  const timer = setInterval(show, PROGRESS_STEP_MS);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      output.enqueue(chunk);
    },
    flush: show,
  });
  // Not every static host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  const counted = new Response(response.body.pipeThrough(counter), { headers });
  return WebAssembly.compileStreaming(counted).finally(() => clearInterval(timer));
}

async function start() {
  say("loading");
  startSoundOnGesture();
  const glue = new URL("../stackwell.js", import.meta.url).href;
  const loading = Promise.all([download(), import(glue)]).catch((error) => console.error(error));
  // Asking for WebGL blocks the page until the browser's GPU process is up, so the download gets a head start.
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  const surface = largestSurface();
  if (surface === 0) return fail("no-webgl");
  const [loaded] = await Promise.all([loading, fitToGpu(surface)]);
  if (!loaded) return fail("download-failed");

  const [module, { default: run }] = loaded;
  installHost();
  element("game").addEventListener("webglcontextlost", () => fail("crashed"));
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("crashed"));
  // A private window may have no service workers. The game then just needs the network.
  const keepOffline = () => navigator.serviceWorker?.register("sw.js").catch((error) => console.warn(error));
  setTimeout(keepOffline, KEEP_OFFLINE_AFTER_MS);
  await run({ module_or_path: module });
}

start().catch((error) => {
  console.error(error);
  fail("crashed");
});
