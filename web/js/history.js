// The page's entries in the browser's history. They let Back step out of a menu, and hold what a reload should open.

/** No screen is more steps than this from the title. */
const MOST_ENTRIES = 6;

/** How many of the entries before this one the page has added. @type {number} */
let depth = history.state?.depth ?? 0;
/** @type {string | undefined} */
let link = history.state?.link;
let isBackClaimed = false;

/** @param {URL} [address] */
function writeEntry(address) {
  try {
    history.replaceState({ depth, link }, "", address);
  } catch (error) {
    // Browsers limit its size, Firefox to 16 MiB, and how often it changes.
    console.warn(error);
  }
}

/** @param {string | undefined} wanted */
export function keepForReload(wanted) {
  link = wanted;
  writeEntry();
}

/**
 * The link in the address, or else the one that was kept. A link and a mode are dropped from the address once read, so
 * that a reload offers to continue the game instead. What a reload should open is for the game to say.
 */
export function takeLink() {
  const taken = location.hash.length > 1 ? location.hash : link;
  const address = new URL(location.href);
  address.hash = "";
  address.searchParams.delete("mode");
  link = undefined;
  writeEntry(address);
  return taken;
}

/** @param {boolean} isClaimed Whether the game has a screen to go back to. */
export function claimBack(isClaimed) {
  isBackClaimed = isClaimed;
}

/** Browsers skip an entry that was added without a gesture, so each gesture adds one for the screen that it may open. */
function addEntry() {
  if (depth >= MOST_ENTRIES) return;
  depth += 1;
  history.pushState(null, "");
  writeEntry();
}

/** @param {() => void} goBack */
export function listenToHistory(goBack) {
  addEventListener("pointerup", addEntry, { capture: true });
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Enter" || event.key === " ") addEntry();
    },
    { capture: true },
  );
  addEventListener("popstate", () => {
    const before = depth;
    // A link that is put in the address bar makes a new entry.
    depth = history.state?.depth ?? before + 1;
    writeEntry();
    if (depth >= before) return;
    // At the title, one press passes all the entries that are left.
    if (isBackClaimed) goBack();
    else history.back();
  });
}
