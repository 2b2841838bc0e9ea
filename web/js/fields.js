// Real inputs over the game's text fields. A canvas takes nothing from an IME, an on-screen keyboard or a phone's Paste.

import { element, passToGame } from "./page.js";

/**
 * A `TextInput` of src/platform/page.rs.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} text
 * @property {number} mostChars
 * @property {boolean} isNumber
 * @property {boolean} hasFocus
 * @property {number[]} place
 * @property {number[]} clip
 * @property {number} fontSize
 * @property {string} color
 */

/** These work the menu even from inside a field. */
const MENU_KEYS = /^(Enter|Escape|Tab|ArrowUp|ArrowDown|Shift|F\d+)$/;
/** What Safari calls the Enter that ends a composition. */
const IME_KEY_CODE = 229;
/** iOS zooms the page in on an input whose type is any smaller. */
const LEAST_FONT_SIZE = 16;

/** @type {Map<string, HTMLInputElement>} */
const inputs = new Map();
/** @type {{ name: string, text?: string }[]} */
const edits = [];
/** @type {HTMLInputElement | undefined} The input whose field has the focus in the game's menu. */
let chosen;
/** @type {HTMLInputElement | undefined} The input in which an IME has text that is not yet settled. */
let composing;
let onEdit = () => {};

const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.isComposing || event.keyCode === IME_KEY_CODE || !MENU_KEYS.test(event.key)) return;
  event.preventDefault();
  passToGame(event);
  // This puts an on-screen keyboard away.
  if (event.key === "Enter" && hasTouchScreen()) element("game").focus();
}

/** @param {Field} field */
function createInput({ name, isNumber }) {
  const input = document.createElement("input");
  Object.assign(input, { name, className: "field", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  input.id = `field-${name}`;
  input.setAttribute("autocorrect", "off");
  // A number pad has no Enter on iOS, but a tap elsewhere takes the number too.
  input.inputMode = isNumber ? "decimal" : "text";
  const report = (/** @type {string | undefined} */ text) => {
    edits.push({ name, text });
    onEdit();
  };
  input.addEventListener("focus", () => input !== chosen && report(undefined));
  input.addEventListener("input", () => report(input.value));
  input.addEventListener("compositionstart", () => (composing = input));
  input.addEventListener("compositionend", () => {
    composing = undefined;
    report(input.value);
  });
  input.addEventListener("keydown", onKeyDown);
  // The key may have gone down in the game, before this input had the focus.
  input.addEventListener("keyup", passToGame);
  input.addEventListener("wheel", (event) => element("game").dispatchEvent(new WheelEvent(event.type, event)));
  element("frame").append(input);
  inputs.set(name, input);
  return input;
}

/** @type {(input: HTMLInputElement, field: Field) => void} */
function place(input, { place: [left, top, right, bottom], clip, fontSize, color }) {
  const hidden = [clip[1] - top, right - clip[2], bottom - clip[3], clip[0] - left];
  Object.assign(input.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    clipPath: `inset(${hidden.map((side) => `${Math.max(0, side)}px`).join(" ")})`,
    fontSize: `${Math.max(LEAST_FONT_SIZE, fontSize)}px`,
    color,
  });
}

/**
 * The game may change what was typed, as it does a queue's letters to capitals. The caret keeps its place from the end.
 * @type {(input: HTMLInputElement, text: string) => void}
 */
function setText(input, text) {
  const isAheadOfGame =
    input === composing || edits.some((edit) => edit.name === input.name && edit.text !== undefined);
  if (isAheadOfGame || input.value === text) return;
  const caret = Math.max(0, text.length - (input.value.length - (input.selectionEnd ?? 0)));
  input.value = text;
  // In Safari, setting the selection takes the focus.
  if (document.activeElement === input) input.setSelectionRange(caret, caret);
}

/** @param {Field | undefined} field The one that has the focus in the game's menu. */
function followFocus(field) {
  const before = chosen;
  chosen = field && inputs.get(field.name);
  if (chosen === before) return;
  // On a touch screen, the keyboard comes up only for a field that was tapped. A number's field appears only then.
  if (chosen && (field?.isNumber || !hasTouchScreen())) chosen.focus({ preventScroll: true });
  else if (document.activeElement === before) element("game").focus();
}

/** @param {string} json Every `Field` in view. */
export function showFields(json) {
  /** @type {Field[]} */
  const fields = JSON.parse(json);
  for (const field of fields) {
    const input = inputs.get(field.name) ?? createInput(field);
    input.setAttribute("aria-label", field.label);
    input.maxLength = field.mostChars;
    place(input, field);
    setText(input, field.text);
  }
  followFocus(fields.find((field) => field.hasFocus));
  for (const [name, input] of inputs) {
    if (fields.some((field) => field.name === name)) continue;
    if (document.activeElement === input) element("game").focus();
    input.remove();
    inputs.delete(name);
  }
}

/** @returns {string} The `TextEdit`s of src/platform/page.rs that the game has not yet had. */
export const takeEdits = () => JSON.stringify(edits.splice(0));

/** @param {() => void} wake Called when there is an edit to take. */
export function listenToFields(wake) {
  onEdit = wake;
  // After a click beside it, a field still has the menu's focus, and so what is typed next.
  const typeIntoChosen = (/** @type {KeyboardEvent} */ event) => {
    if (!chosen || event.target !== element("game") || MENU_KEYS.test(event.key)) return;
    event.stopPropagation();
    chosen.focus({ preventScroll: true });
  };
  addEventListener("keydown", typeIntoChosen, true);
}
