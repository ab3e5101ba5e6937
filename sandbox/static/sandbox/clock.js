// Runs the clock on the page, and polls the server only when the cluster has something due.

const SHORTEST_WAIT = 1;
const LONGEST_WAIT = 60;
const RETRY_WAIT = 10;
// The server lets no more time than this pass between two requests.
const CATCH_UP = 120;

export class Clock {
  #state;
  #receivedAt;
  #timer;

  constructor(root, look) {
    Object.assign(this, { root, look });
    setInterval(() => this.#draw(), 500);
    document.addEventListener("visibilitychange", () => this.#poll());
    for (const type of ["focus", "online"]) addEventListener(type, () => this.#poll());
  }

  receive(state) {
    this.#state = state;
    this.#receivedAt = performance.now();
    this.#draw();
    this.#wait(state.nextChange === null ? null : Math.min(Math.max(state.nextChange, SHORTEST_WAIT), LONGEST_WAIT));
  }

  #wait(seconds) {
    clearTimeout(this.#timer);
    if (seconds !== null) this.#timer = setTimeout(() => this.#poll(), seconds * 1000);
  }

  async #poll() {
    this.#wait(null);
    if (!document.hidden && !(await this.look())) this.#wait(RETRY_WAIT);
  }

  #draw() {
    const elapsed = this.#state.isPaused ? 0 : Math.min((performance.now() - this.#receivedAt) / 1000, CATCH_UP);
    this.root.querySelector(".clock time").textContent = new Date((this.#state.now + elapsed) * 1000).toISOString().slice(11, 19);
  }
}
