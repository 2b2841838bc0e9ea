// The canvas's resolution, the safe area, and fullscreen.

import { element } from "./page.js";

let stretch = 1;

/**
 * Keeps the canvas within the GPU's limit, at a lower resolution if need be.
 * @param {number} largestSide In physical pixels.
 */
export async function fitToGpu(largestSide) {
  const stage = element("stage");
  const fit = () => {
    const wanted = Math.max(stage.clientWidth, stage.clientHeight) * devicePixelRatio;
    // One pixel to spare, for rounding.
    stretch = Math.max(1, wanted / (largestSide - 1));
    stage.style.setProperty("--stretch", String(stretch));
  };
  fit();
  addEventListener("resize", fit);

  // Where the pixel ratio is emulated, as in DevTools, this measure ignores it, and touches would land in the wrong place.
  /** @type {ResizeObserverEntry} */
  const entry = await new Promise((resolve) => new ResizeObserver(([first]) => resolve(first)).observe(stage));
  const measured = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(measured - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @returns {number[]} Left, top, right and bottom, in the canvas's logical pixels. */
export function safeArea() {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element("safe-area"));
  return [paddingLeft, paddingTop, paddingRight, paddingBottom].map((inset) => (parseFloat(inset) || 0) / stretch);
}

let wantsFullscreen = false;

/**
 * A browser allows it only just after a gesture, so a remembered wish waits for the first one.
 * @param {boolean} isWanted
 */
export function setFullscreen(isWanted = wantsFullscreen) {
  wantsFullscreen = isWanted;
  if (isWanted === Boolean(document.fullscreenElement)) return;
  if (!isWanted) void document.exitFullscreen();
  else if (navigator.userActivation?.isActive) document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {(isFullscreen: boolean) => void} report */
export function followFullscreen(report) {
  addEventListener("pointerup", () => setFullscreen());
  addEventListener("keyup", () => setFullscreen());
  document.addEventListener("fullscreenchange", () => {
    wantsFullscreen = Boolean(document.fullscreenElement);
    report(wantsFullscreen);
  });
}
