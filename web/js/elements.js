// The game's menus as elements with roles and names, which lie unseen over the canvas for screen readers.

import { element, passToGame } from "./page.js";

/**
 * An `Element` of src/platform/web/accessibility.rs.
 * @typedef {object} Described
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {string | null} control
 * @property {boolean | null} isChecked
 * @property {boolean} isDisabled
 * @property {boolean} takesFocus
 * @property {boolean} hasFocus
 * @property {(number | null)[]} range
 * @property {number[]} place
 */

/** These take their name from their text, and the others from a label. */
const NAMED_BY_TEXT = ["button", "switch", "heading", "paragraph", "alert"];

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {string[]} */
const requests = [];
/** Whether a screen reader has gone into these elements. Until then the canvas keeps the focus, and #status speaks. */
let isInUse = false;
/** @type {HTMLElement | undefined} The element whose control has the focus in the game. */
let chosen;

/** @param {boolean} isNowInUse */
function setInUse(isNowInUse) {
  isInUse = isNowInUse;
  // Or each control would be spoken twice.
  element("status").setAttribute("aria-live", isInUse ? "off" : "polite");
}

/** @type {(target: HTMLElement, name: string, value: string | number | boolean | null) => void} */
function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/** @type {(target: HTMLElement, described: Described) => void} */
function update(target, { role, name, control, isChecked, isDisabled, takesFocus, range, place }) {
  if (role === "textbox") {
    // js/fields.js has a real input for it, which this puts in its place in the reading order.
    setAttribute(target, "aria-owns", `field-${control}`);
    return;
  }
  const isNamedByText = NAMED_BY_TEXT.includes(role);
  const attributes = {
    role: role === "alert" && !isInUse ? "paragraph" : role,
    tabindex: takesFocus ? -1 : null,
    "aria-label": isNamedByText ? null : name,
    "aria-level": role === "heading" ? 2 : null,
    "aria-checked": isChecked,
    "aria-disabled": isDisabled || null,
    "aria-valuemin": range[0],
    "aria-valuenow": range[1],
    "aria-valuemax": range[2],
  };
  for (const [attribute, value] of Object.entries(attributes)) setAttribute(target, attribute, value);
  const text = isNamedByText ? name : "";
  if (target.textContent !== text) target.textContent = text;
  const [left, top, right, bottom] = place;
  target.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
}

/** @param {string} json Every `Described` in view, in reading order. */
export function showElements(json) {
  /** @type {Described[]} */
  const all = JSON.parse(json);
  const holder = element("elements");
  const ids = new Set(all.map(({ id }) => id));
  for (const [id, gone] of elements) {
    if (ids.has(id)) continue;
    // If the focus went with the element, the game would take the page for left, and pause.
    if (document.activeElement === gone) element("game").focus();
    gone.remove();
    elements.delete(id);
  }
  let next = holder.firstElementChild;
  for (const described of all) {
    const target = elements.get(described.id) ?? document.createElement("div");
    elements.set(described.id, target);
    target.dataset.id = described.id;
    update(target, described);
    // An element that is already in its place stays there, as moving it would take the focus from it.
    if (target === next) next = next.nextElementSibling;
    else holder.insertBefore(target, next);
  }
  followFocus(all.find(({ hasFocus }) => hasFocus));
}

/** @param {Described | undefined} focused */
function followFocus(focused) {
  const before = chosen;
  chosen = focused && elements.get(focused.id);
  if (isInUse && focused?.role !== "textbox" && chosen !== before) {
    (chosen ?? element("game")).focus({ preventScroll: true });
  }
}

/** @returns {string[]} What screen readers have asked for since the last call. */
export const takeRequests = () => requests.splice(0);

/** @param {() => void} wake Called when there is a request to take. */
export function listenToElements(wake) {
  const holder = element("elements");
  /** @type {(action: string, event: Event) => void} */
  const ask = (action, { target }) => {
    if (!(target instanceof HTMLElement)) return;
    setInUse(true);
    requests.push(`${action} ${target.dataset.id}`);
    wake();
  };
  holder.addEventListener("click", (event) => ask("click", event));
  holder.addEventListener("focusin", (event) => (isInUse && event.target === chosen) || ask("focus", event));
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    holder.addEventListener(type, (event) => {
      event.preventDefault();
      passToGame(event);
    });
  }
  element("game").addEventListener("pointerdown", () => setInUse(false));
}
