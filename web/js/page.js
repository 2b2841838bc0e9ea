// The page's own elements, and what it says while the game cannot speak.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * Keys reach the game only through its canvas. This hands it one that went to another element.
 * @param {KeyboardEvent} event
 */
export function passToGame(event) {
  element("game").dispatchEvent(new KeyboardEvent(event.type, event));
}

/**
 * A language as it is written, which tells Hong Kong's Chinese from Singapore's.
 * @param {string} tag
 */
function withoutRegion(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // A browser may pass on a system's locale that is no language tag, such as `en-US@posix`.
    return tag;
  }
}

/**
 * One of the `page-` messages of assets/locales, in the first of these languages that has it.
 * @param {string} id
 * @param {readonly string[]} languages
 * @returns {string}
 */
export function message(id, languages) {
  const translations = [...element("messages").querySelectorAll(`[data-id="${id}"]`)];
  const inLanguage = (/** @type {string} */ tag) =>
    translations.find((p) => withoutRegion(p.getAttribute("lang") ?? "") === withoutRegion(tag));
  return [...languages, "en"].map(inLanguage).find(Boolean)?.textContent ?? id;
}

/**
 * Covers the game with a message, in the player's language.
 * @param {string} id
 */
export function say(id) {
  element("message").textContent = message(id, navigator.languages);
  element("cover").hidden = false;
}

/**
 * Says why there is no game. Only the first cause is told, as it brings on the others.
 * @param {string} id
 */
export function fail(id) {
  if (element("status").dataset.screen === "error") return;
  element("status").dataset.screen = "error";
  element("progress").hidden = true;
  say(id);
  element("status").textContent = element("message").textContent;
}

/**
 * Mirrors the game's state into #status, and uncovers the game.
 * @param {string} json A `Status` of src/ui/status.rs.
 */
export function publish(json) {
  const status = element("status");
  if (status.dataset.screen === "error") return;
  const { spoken, notices, language, controls, ...figures } = JSON.parse(json);
  element("cover").hidden = true;
  // During play the score changes too often to be read out.
  if (figures.screen !== "playing" || status.dataset.screen !== "playing" || notices.length > 0) {
    const text = [spoken, ...notices].join(" ");
    if (status.textContent !== text) status.textContent = text;
  }
  Object.assign(status.dataset, figures, { controls: JSON.stringify(controls) });
  document.documentElement.lang = language;
}
