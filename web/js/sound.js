// Browsers keep sound off until the player has done something. This turns it on when they do.

/** @type {AudioContext[]} */
const contexts = [];

/** Must run before the game's module loads, as that keeps the AudioContext class that it finds. */
export function startSoundOnGesture() {
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  // A touch counts as a gesture only when it ends. Listening for good also recovers from a phone call.
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(
      gesture,
      () => contexts.forEach((context) => context.state !== "running" && void context.resume()),
      true,
    );
  }
}

/** @returns {boolean} */
export function canBeHeard() {
  return contexts.some((context) => context.state === "running");
}
