// A player's phone: polls for the next screen, and sends an answer until the server has it.
"use strict";

{
  const TIMEOUT = 5000;
  // A game that is over may still be regraded or reopened.
  const INTERVAL_WHEN_OVER = 5000;
  const screen = document.getElementById("screen");
  const unsaved = document.getElementById("unsaved");
  const { ticket, poll: pollUrl, answer: answerUrl, interval } = screen.dataset;

  let shown = { version: 0 };
  let needsClock = false;
  let isSending = false;
  let timer;
  // The answer that has not been acknowledged. It is stored too, so that it outlives a refresh.
  let pending = recall();

  function recall() {
    try {
      return localStorage.getItem(ticket);
    } catch {
      return null;
    }
  }

  function keep(answer) {
    pending = answer;
    try {
      answer ? localStorage.setItem(ticket, answer) : localStorage.removeItem(ticket);
    } catch {
      // Storage is blocked: this page still holds the answer.
    }
  }

  /** The status and the body of the reply, or nothing if the server could not give one. */
  async function request(url, seen, options = {}) {
    const headers = { "X-Ticket": ticket, "X-Seen": seen, "Accept-Language": document.documentElement.lang };
    let reply;
    try {
      const response = await (options.body ? postToServer : fetch)(url, { ...options, headers, signal: AbortSignal.timeout(TIMEOUT) });
      const { status } = response;
      if (status === 403 || status === 410) location.reload();
      if ([200, 204, 409, 422].includes(status)) reply = { status, body: status === 204 || (await response.json()) };
    } catch {
      // The next turn of the loop tries again.
    }
    document.getElementById("offline").hidden = Boolean(reply);
    return reply;
  }

  function draw({ html }) {
    screen.innerHTML = html;
    screen.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Replies may overtake each other, and an older one never replaces a newer. */
  function show(state) {
    if (state.version < shown.version) return;
    if (state.screen !== shown.screen) draw(state);
    shown = state;
    countdown.start(state.left);
    if (pending && isAsked(pending)) showSending(true);
  }

  function isAsked(answer) {
    return screen.querySelector("[name=number]")?.value === new URLSearchParams(answer).get("number");
  }

  function showSending(isOn, refusal = "") {
    const form = screen.querySelector("form");
    if (!form) return;
    form.classList.toggle("is-sending", isOn);
    form.querySelector(".refusal").textContent = refusal;
    const choice = isOn && new URLSearchParams(pending).get("choice");
    for (const control of form.querySelectorAll("fieldset, button")) {
      control.disabled = isOn;
      control.classList.toggle("chosen", control.value === choice);
    }
  }

  async function send() {
    if (!pending || isSending) return;
    isSending = true;
    const sent = pending;
    const reply = await request(answerUrl, shown.version, { body: new URLSearchParams(sent) });
    isSending = false;
    if (!reply) return;

    // Only the server knows whether an answer arrived, so one is sent even after its question has closed.
    const isOnScreen = isAsked(sent);
    if (reply.status !== 200 && !isOnScreen) showUnsaved(reply.body.error);
    if (pending !== sent) return;
    // A late answer to the open question is kept, and goes again if the host adds time.
    if (reply.status === 409 && isOnScreen) shown.isLate = true;
    else keep(null);

    if (reply.status === 200) {
      if (isOnScreen && reply.body.screen === shown.screen) draw(reply.body);
      show(reply.body);
    } else if (isOnScreen) {
      showSending(false, reply.body.error);
    }
  }

  function showUnsaved(text) {
    unsaved.textContent = text;
    unsaved.hidden = !text;
  }

  async function poll() {
    const started = performance.now();
    const reply = await request(pollUrl, needsClock ? 0 : shown.version);
    if (reply?.status === 200) {
      needsClock = false;
      show(reply.body);
    }
    if (!shown.isLate) send();
    clearTimeout(timer);
    if (shown.isOver && document.hidden) return;
    timer = setTimeout(poll, (shown.isOver ? INTERVAL_WHEN_OVER : interval) - (performance.now() - started));
  }

  screen.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.matches(".is-sending")) return;
    keep(new URLSearchParams(new FormData(event.target, event.submitter)).toString());
    showUnsaved("");
    showSending(true);
    send();
  });

  // A phone's timers stop while it sleeps, so it asks again how long is left.
  function wake() {
    if (document.hidden) return;
    needsClock = true;
    poll();
  }
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);

  show(JSON.parse(document.getElementById("state").textContent));
  poll();
}
