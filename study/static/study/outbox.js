// Keeps the changes to a paper until the server has them, through a lost connection, a reload or a closed tab.

const RETRY_DELAYS = [1000, 2000, 4000, 8000];
export const REQUEST_TIMEOUT = 10_000;

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { once: true });
  });
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // Storage is blocked: the changes last as long as the page.
  }
}

export class Outbox {
  /** The newest unsent request of each name, which is `<position>/<part>`. */
  changes = new Map();
  /** Settles once all are sent. */
  sending = null;

  /** `address` is the paper's. Each change is stored by itself, so that two tabs keep each other's. */
  constructor(address, { onState = () => {}, onReply = () => {}, onDone }) {
    Object.assign(this, { address, onState, onReply, onDone });
  }

  /** What earlier pages left unsent, as pairs of a name and fields. */
  leftOver() {
    return (withStorage(Object.entries) ?? [])
      .filter(([key]) => key.startsWith(this.address))
      .map(([key, body]) => [key.slice(this.address.length), new URLSearchParams(body)]);
  }

  put(name, fields) {
    this.changes.set(name, String(fields));
    withStorage((storage) => storage.setItem(this.address + name, String(fields)));
    this.sending ??= this.#sendAll();
  }

  async #sendAll() {
    this.onState("saving");
    for (let failures = 0; this.changes.size; ) {
      const [[name, body]] = this.changes;
      const reply = await this.#send(name, body);
      if (!reply) {
        await pause(RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)]);
      } else if (this.changes.get(name) === body) {
        failures = 0;
        this.changes.delete(name);
        const key = this.address + name;
        withStorage((storage) => storage.getItem(key) === body && storage.removeItem(key));
        this.onReply(name, reply);
      }
    }
    this.sending = null;
    this.onDone();
  }

  /** The server's reply, or nothing if the request should be tried again. */
  async #send(name, body) {
    try {
      const response = await postToServer(`${this.address}${parseInt(name)}/`, {
        body: new URLSearchParams(body),
        keepalive: true,
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
      });
      if (response.ok || response.status === 410) return await response.json();
      // After a 401 the page asks for a sign-in, which lets the same request through.
      this.onState(response.status === 401 || response.status >= 500 ? "retrying" : "refused");
    } catch {
      this.onState("retrying");
    }
    return null;
  }
}
