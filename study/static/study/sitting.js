// Moves through a paper without reloading it, runs its clock, and saves each choice until the server has it.

const RETRY_DELAYS = [1000, 2000, 4000, 8000];
const REQUEST_TIMEOUT = 10_000;
const SHORT_OF_TIME = 5 * 60_000;

const sitting = document.querySelector(".sitting");
const handIn = document.getElementById("hand-in");
const clockError = Number(sitting.dataset.now) - Date.now();
const serverTime = () => Date.now() + clockError;
const tabOf = (sheet) => sitting.querySelector(`.navigator [value="${sheet.id.replace("sheet-", "")}"]`);

// The newest unsaved state of each sheet, by its id. It is stored too, to outlive a reload or a closed tab.
const unsaved = new Map();
let sending = null;
let isOutdated = false;

function store() {
  try {
    if (unsaved.size) localStorage.setItem(sitting.dataset.key, JSON.stringify([...unsaved]));
    else localStorage.removeItem(sitting.dataset.key);
  } catch {
    // Storage is blocked: the queue lasts as long as the page.
  }
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(sitting.dataset.key)) ?? [];
  } catch {
    return [];
  }
}

function showState(state) {
  for (const label of sitting.querySelectorAll("[data-state]")) label.hidden = label.dataset.state !== state;
}

function updateMap(sheet, isAnswered) {
  tabOf(sheet).classList.toggle("answered", isAnswered);
  tabOf(sheet).classList.toggle("flagged", sheet.elements.flag.checked);
  const count = (selector) => sitting.querySelectorAll(`.navigator li ${selector}`).length;
  sitting.querySelector("[data-count=blank]").textContent = count("button:not(.answered)");
  sitting.querySelector("[data-count=flagged]").textContent = count(".flagged");
}

/** Only the server can tell whether an ordering is whole, but this serves until it replies. */
const looksAnswered = (sheet) => sheet.checkValidity() && Boolean(sheet.querySelector(".options :is(:checked, [name=text])"));

function fill(sheet, fields) {
  for (const input of sheet.querySelectorAll("input:not([type=hidden]), select")) {
    if (input.matches("[type=radio], [type=checkbox]")) input.checked = fields.getAll(input.name).includes(input.value);
    else input.value = fields.get(input.name) ?? "";
  }
}

/** Stamp the sheet's state with the time, by which the server tells a late retry from a newer choice. */
function choose(sheet) {
  sheet.dataset.version = Math.max(serverTime(), Number(sheet.dataset.version) + 1);
  const fields = new URLSearchParams(new FormData(sheet));
  fields.delete("csrfmiddlewaretoken");
  fields.set("version", sheet.dataset.version);
  enqueue(sheet, fields);
}

function enqueue(sheet, fields) {
  unsaved.set(sheet.id, fields.toString());
  store();
  updateMap(sheet, looksAnswered(sheet));
  sending ??= sendAll().finally(() => (sending = null));
}

async function sendAll() {
  showState("saving");
  for (let failures = 0; unsaved.size; ) {
    const [[id, body]] = unsaved;
    const reply = await send(document.getElementById(id), body);
    if (reply) {
      failures = 0;
      if (unsaved.get(id) === body) settle(document.getElementById(id), reply);
    } else {
      await pause(RETRY_DELAYS[Math.min(failures++, RETRY_DELAYS.length - 1)]);
    }
  }
  showState(isOutdated ? null : "saved");
  if (isOutdated) location.reload();
}

/** The server's reply, or nothing if the request should be tried again. */
async function send(sheet, body) {
  try {
    const response = await postToServer(sheet.action, {
      body: new URLSearchParams(body),
      keepalive: true,
      signal: AbortSignal.timeout(REQUEST_TIMEOUT),
    });
    if (response.ok || response.status === 410) return await response.json();
    showState(response.status < 500 ? "refused" : "retrying");
  } catch {
    showState("retrying");
  }
  return null;
}

function settle(sheet, { isSaved, isAnswered, problem }) {
  unsaved.delete(sheet.id);
  store();
  // The paper has ended, or another device made a newer choice.
  isOutdated ||= !isSaved;
  updateMap(sheet, isAnswered);
  sheet.querySelector(".unfinished").textContent = problem;
}

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    addEventListener("online", resume, { once: true });
  });
}

function turnTo(place) {
  const shown = document.getElementById(`sheet-${place}`);
  for (const sheet of sitting.querySelectorAll(".sheet")) {
    sheet.hidden = sheet !== shown;
    tabOf(sheet).setAttribute("aria-current", sheet === shown && "step");
  }
  history.replaceState(null, "", `?at=${place}`);
  shown.focus({ preventScroll: true });
  if (shown.getBoundingClientRect().top < sitting.querySelector("header").offsetHeight) scrollTo(0, 0);
}

function tick() {
  const left = Math.max(0, Number(sitting.dataset.deadline) - serverTime());
  const seconds = Math.floor(left / 1000);
  sitting.querySelector(".clock b").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  sitting.querySelector(".clock").classList.toggle("is-short", left < SHORT_OF_TIME);
  // This clock only displays. Asked again, the server says whether the time is really up.
  if (left) setTimeout(tick, left % 1000 || 1000);
  else if (navigator.onLine) location.reload();
  else addEventListener("online", () => location.reload());
}

sitting.addEventListener("input", ({ target }) => choose(target.form));

sitting.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (form === handIn) {
    submitter.disabled = true;
    await sending;
    if (!isOutdated) form.submit();
  } else if (submitter.name === "clear") {
    fill(form, new URLSearchParams(form.elements.flag.checked ? "flag=on" : ""));
    choose(form);
  } else {
    turnTo(submitter.value);
  }
});

addEventListener("beforeunload", (event) => {
  const hasTime = !sitting.dataset.deadline || serverTime() < Number(sitting.dataset.deadline);
  if (unsaved.size && hasTime) event.preventDefault();
});

for (const [id, body] of stored()) {
  const [sheet, fields] = [document.getElementById(id), new URLSearchParams(body)];
  if (sheet && Number(fields.get("version")) > Number(sheet.dataset.version)) {
    sheet.dataset.version = fields.get("version");
    fill(sheet, fields);
    enqueue(sheet, fields);
  }
}
store();
if (sitting.dataset.deadline) tick();
