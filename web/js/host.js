// `stackwellHost`: everything that src/platform/web asks of the page.

import { copyText } from "./clipboard.js";
import { followFullscreen, keepLit, pageWidth, safeArea, setFullscreen, setStretch } from "./display.js";
import { listenToElements, showElements, takeRequests } from "./elements.js";
import { listenToFields, showFields, takeEdits } from "./fields.js";
import { claimBack, keepForReload, listenToHistory, takeLink } from "./history.js";
import { claimControlKey, listenToInput, takeInputTimes, vibrate } from "./input.js";
import { element, publish } from "./page.js";
import { createSockets } from "./socket.js";
import { canBeHeard, sendCue } from "./sound.js";
import { createStore } from "./store.js";
import { createWorkers } from "./workers.js";

/** The limit of crates/engine, checked here before a file is read into memory. */
const MAX_FILE_BYTES = 512 * 1024 * 1024;

/** @typedef {"preferences" | "hidden" | "back" | "open" | "fullscreen" | "may-be-evicted" | "copied" | "refused"} Kind */
/** @type {{ kind: Kind, text: string, bytes?: Uint8Array }[]} */
const events = [];

/** Wakes the game, if it is resting. */
let wake = () => {};

/** @type {(kind: Kind, text?: string, bytes?: Uint8Array) => void} */
function post(kind, text = "", bytes = undefined) {
  events.push({ kind, text, bytes });
  wake();
}

const pageAddress = () => location.origin + location.pathname;

/** @param {string} text */
const openText = (text) => post("open", "", new TextEncoder().encode(text));

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error("the file is over the limit of 512 MiB");
    post("open", file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    post("refused", `${file.name}: ${error instanceof Error ? error.message : error}`);
  }
}

function openAddress() {
  const link = takeLink();
  if (link) openText(link);
}

/** @param {string} json The `PageNeeds` of src/platform/page.rs. */
function setNeeds(json) {
  const { controlKey, litScreen, stretch, backButton } = JSON.parse(json);
  claimBack(backButton);
  claimControlKey(controlKey);
  keepLit(litScreen);
  setStretch(stretch ?? 1);
}

async function postPreferences() {
  /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } } & Navigator} */
  const { keyboard } = navigator;
  const keyCaps = [...((await keyboard?.getLayoutMap().catch(() => undefined)) ?? [])];
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const hasTouchScreen = matchMedia("(pointer: coarse)").matches;
  const preferences = { reducedMotion, hasTouchScreen, safeArea: safeArea(), pageWidth: pageWidth(), keyCaps };
  post("preferences", JSON.stringify(preferences));
}

/** Suggests a backup, at most once a month, if the browser will not promise to keep the store. */
async function askToKeepStore() {
  const [key, month] = ["stackwell/backup-suggested", new Date().toISOString().slice(0, 7)];
  if ((await navigator.storage?.persist?.()) || localStorage.getItem(key) === month) return;
  localStorage.setItem(key, month);
  post("may-be-evicted");
}

/** @param {string} path A font or a language's messages. */
async function fetchAsset(path) {
  const address = new URL(`../${path}`, import.meta.url);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.pathname}: ${response.status}`);
  // Into the cache of sw.js, which on a first visit is not yet there to see this request.
  const cacheName = `stackwell ${new URL("./", location.href)} ${document.body.dataset.release}`;
  const copy = response.clone();
  globalThis.caches
    ?.open(cacheName)
    .then((cache) => cache.put(address, copy))
    .catch((error) => console.warn(error));
  return response.arrayBuffer();
}

function pickFile() {
  // It is part of the page, as iOS sends no change to an input that is not.
  const input = /** @type {HTMLInputElement} */ (element("file"));
  // Or the same file could not be picked twice.
  input.value = "";
  input.onchange = () => openFile(input.files?.[0]);
  input.click();
}

/** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Event} event */
const isInText = (event) => event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;

function listen() {
  listenToInput();
  listenToFields(() => wake());
  listenToElements(() => wake());
  listenToHistory(() => post("back"));
  // A phone's Paste is in this menu.
  addEventListener("contextmenu", (event) => isInText(event) || event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) void openFile(file);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isInText(event)) openText(text);
  });
  addEventListener("hashchange", openAddress);
  addEventListener("resize", postPreferences);
  new ResizeObserver(postPreferences).observe(element("stage"));
  matchMedia("(prefers-reduced-motion: reduce)").addEventListener("change", postPreferences);
  document.addEventListener("visibilitychange", () => document.hidden && post("hidden"));
  followFullscreen((isFullscreen) => post("fullscreen", String(isFullscreen)));
}

export function installHost() {
  const parameters = new URLSearchParams(location.search);
  Reflect.set(globalThis, "stackwellHost", {
    store: createStore(() => askToKeepStore().catch((error) => console.warn(error))),
    sockets: createSockets(() => wake()),
    workers: createWorkers(),
    hasServer: () => "hasServer" in document.body.dataset,
    nextEvent: () => events.shift(),
    parameter: (/** @type {string} */ name) => parameters.get(name),
    refuse: (/** @type {string} */ reason) => post("refused", reason),
    languages: () => [...navigator.languages],
    canvasSize: () => Uint32Array.of(element("game").clientWidth, element("game").clientHeight),
    pageAddress,
    canBeHeard,
    sendCue,
    publish,
    setFullscreen,
    setNeeds,
    keepForReload,
    takeInputTimes,
    showFields,
    takeEdits,
    showElements,
    takeRequests,
    copyText: (/** @type {string} */ text) => void copyText(text, () => post("copied")),
    vibrate,
    pickFile,
    download,
    fetchAsset,
    nextActivity: () => new Promise((resolve) => (wake = () => resolve(null))),
  });
  listen();
  openAddress();
  void postPreferences();
}
