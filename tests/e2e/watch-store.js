// Runs in the page, before the game. A test plays far faster than a person, so it has to know when saving has caught up.

globalThis.transactions = { open: 0, written: 0 };

const beginTransaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...parameters) {
  const transaction = beginTransaction.apply(this, parameters);
  const count = (opened, written) => {
    globalThis.transactions.open += opened;
    globalThis.transactions.written += written;
    dispatchEvent(new Event("transactionschange"));
  };
  count(1, 0);
  // By the next task the game has begun whatever waited for this one, so the count is never 0 between the two.
  const countEnd = (written) => setTimeout(() => count(-1, written));
  transaction.addEventListener("complete", () => countEnd(transaction.mode === "readwrite" ? 1 : 0));
  transaction.addEventListener("abort", () => countEnd(0));
  return transaction;
};
