// Sends the changes to a paper, whose address is this page's. A change is named `<position>/choice` or `<position>/flag`.

import { Outbox, withStorage } from "../design/outbox.js";

export const REQUEST_TIMEOUT = 10_000;
const address = location.pathname;

export function paperOutbox({ onState = () => {}, ...handlers }) {
  async function send(name, body) {
    try {
      const response = await postToServer(`${address}${parseInt(name)}/`, {
        body: new URLSearchParams(body),
        keepalive: true,
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
      });
      if (response.ok || response.status === 410) return await response.json();
      // After a 401 the page asks for a sign-in, which lets the same request through.
      onState(response.status === 401 || response.status >= 500 ? "retrying" : "refused");
    } catch {
      onState("retrying");
    }
    return null;
  }

  withStorage(upgradeStoredChoices);
  return new Outbox(address, { send, onStart: () => onState("saving"), ...handlers });
}

/** Version 0.1.0 stored all of a paper's unsent choices under one key. */
function upgradeStoredChoices(storage) {
  const key = `sitting-${address.match(/\d+/)}`;
  for (const [sheetId, body] of JSON.parse(storage.getItem(key)) ?? []) {
    storage.setItem(`${address}${sheetId.replace("sheet-", "")}/choice`, body);
  }
  storage.removeItem(key);
}
