// A player's phone: polls for the next screen, and sends an answer until the server has it.

import { Outbox } from "../design/outbox.js";

const TIMEOUT = 5000;
// A game that is over may still be regraded or reopened.
const INTERVAL_WHEN_OVER = 5000;
const screen = document.getElementById("screen");
const unsaved = document.getElementById("unsaved");
const { ticket, poll: pollUrl, answer: answerUrl, interval } = screen.dataset;

let shown = { version: 0 };
let needsClock = false;
let timer;

// A ticket has one answer waiting at most, so that needs no name.
const outbox = new Outbox(ticket, { send, onReply: (_name, reply) => showReply(reply) });
const pending = () => outbox.changes.get("");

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
  showPending();
}

function showPending() {
  if (pending() && isAsked(pending())) showSending(true);
}

function isAsked(answer) {
  return screen.querySelector("[name=number]")?.value === new URLSearchParams(answer).get("number");
}

function showSending(isOn, refusal = "") {
  const form = screen.querySelector("form");
  if (!form) return;
  form.classList.toggle("is-sending", isOn);
  form.querySelector(".refusal").textContent = refusal;
  const choice = isOn && new URLSearchParams(pending()).get("choice");
  for (const control of form.querySelectorAll("fieldset, button")) {
    control.disabled = isOn;
    control.classList.toggle("chosen", control.value === choice);
  }
}

/** Only the server knows whether an answer arrived, so one is sent even after its question has closed. */
async function send(_name, answer) {
  if (shown.isLate) return null;
  const reply = await request(answerUrl, shown.version, { body: new URLSearchParams(answer) });
  if (!reply) return null;

  const isOnScreen = isAsked(answer);
  if (reply.status !== 200 && !isOnScreen) showUnsaved(reply.body.error);
  if (reply.status === 409 && isOnScreen && answer === pending()) {
    // A late answer to the open question is kept, and goes again if the host adds time.
    shown.isLate = true;
    showSending(false, reply.body.error);
    return null;
  }
  return { ...reply, isOnScreen };
}

function showReply({ status, body, isOnScreen }) {
  if (status === 200) {
    if (isOnScreen && body.screen === shown.screen) draw(body);
    show(body);
  } else if (isOnScreen) {
    showSending(false, body.error);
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
  outbox.retryNow();
  clearTimeout(timer);
  if (shown.isOver && document.hidden) return;
  timer = setTimeout(poll, (shown.isOver ? INTERVAL_WHEN_OVER : interval) - (performance.now() - started));
}

screen.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.matches(".is-sending")) return;
  shown.isLate = false;
  outbox.put("", new URLSearchParams(new FormData(event.target, event.submitter)));
  outbox.retryNow();
  showUnsaved("");
  showPending();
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
for (const [name, answer] of outbox.leftOver()) outbox.put(name, answer);
showPending();
poll();
