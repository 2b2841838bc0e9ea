// Runs in the page, before the game. It tells `site.js` what `#status` says, in browsers that nothing else looks into.

const report = { errors: [], transactions: globalThis.transactions, visit: Math.random() };
let sent = Promise.resolve();
let isWaiting = false;

/** One report at a time, so that they arrive in order. */
function send() {
  if (isWaiting) return;
  isWaiting = true;
  sent = sent.then(() => {
    isWaiting = false;
    const body = JSON.stringify({ ...document.querySelector("#status")?.dataset, ...report });
    // A reload cuts off the report that is on its way.
    return fetch("/report", { method: "POST", body }).catch(() => {});
  });
}

function noteError(error) {
  report.errors.push(String(error));
  send();
}

console.error = (...words) => noteError(words.join(" "));
addEventListener("transactionschange", send);
addEventListener("error", (event) => noteError(event.message));
addEventListener("unhandledrejection", (event) => noteError(event.reason));
addEventListener(
  "pointermove",
  (event) => {
    report.pointer = [event.clientX, event.clientY];
    send();
  },
  true,
);
new MutationObserver(send).observe(document, { subtree: true, attributeFilter: ["data-screen"] });
