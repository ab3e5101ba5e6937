// A retry queue. It keeps each change until the server has it, through a lost connection, a reload or a closed tab.

const RETRY_DELAYS = [1000, 2000, 4000, 8000];

export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // Storage is blocked: the changes last as long as the page.
  }
}

export class Outbox {
  /** The newest unsent change of each name, as a form's encoded fields. */
  changes = new Map();
  /** Settles once all are sent. */
  sending = null;
  #endPause = () => {};

  /**
   * Each change is stored by itself, under `prefix` and its name, so that two tabs keep each other's.
   * `send(name, body)` resolves to the server's reply, or to nothing if it should be tried again.
   * `onReply(name, reply)` is not called for a change that a newer one has replaced.
   */
  constructor(prefix, { send, onStart, onReply, onDone }) {
    Object.assign(this, { prefix, send, onStart, onReply, onDone });
    addEventListener("online", () => this.retryNow());
  }

  /** What earlier pages left unsent, as pairs of a name and fields. */
  leftOver() {
    return (withStorage(Object.entries) ?? [])
      .filter(([key]) => key.startsWith(this.prefix))
      .map(([key, body]) => [key.slice(this.prefix.length), new URLSearchParams(body)]);
  }

  put(name, fields) {
    this.changes.set(name, String(fields));
    withStorage((storage) => storage.setItem(this.prefix + name, String(fields)));
    this.sending ??= this.#sendAll();
  }

  retryNow() {
    this.#endPause();
  }

  async #sendAll() {
    this.onStart?.();
    for (let failures = 0; this.changes.size; ) {
      const [[name, body]] = this.changes;
      const reply = await this.send(name, body);
      if (!reply) {
        await this.#pause(RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)]);
      } else if (this.changes.get(name) === body) {
        failures = 0;
        this.changes.delete(name);
        const key = this.prefix + name;
        withStorage((storage) => storage.getItem(key) === body && storage.removeItem(key));
        this.onReply?.(name, reply);
      }
    }
    this.sending = null;
    this.onDone?.();
  }

  #pause(milliseconds) {
    return new Promise((resume) => {
      this.#endPause = resume;
      setTimeout(resume, milliseconds);
    });
  }
}
