// Moves through a paper without reloading it, runs its clock, and keeps it in step with the server.

import { paperOutbox, REQUEST_TIMEOUT } from "./saving.js";

const POLL_INTERVAL = 10_000;
const SHORT_OF_TIME = 5 * 60_000;
const CHOICE_INPUTS = ".options :is(input, select)";

const sitting = document.querySelector(".sitting");
const handIn = document.getElementById("hand-in");
const clock = sitting.querySelector(".clock");
const sheetAt = (place) => document.getElementById(`sheet-${place}`);
const placeOf = (sheet) => sheet.id.replace("sheet-", "");
const tabOf = (sheet) => sitting.querySelector(`.navigator [value="${placeOf(sheet)}"]`);

// Time

const stopwatch = (steady = performance.now()) => ({ steady, wall: Date.now() - performance.now() + steady });
let heard = { now: Number(sitting.dataset.now), ...stopwatch(performance.getEntriesByType("navigation")[0]?.responseStart) };
let deadline = Number(sitting.dataset.deadline) || null;

/** The device only measures how long ago it heard the server's time. One clock stops in sleep, and the other can be set. */
const serverTime = () => Math.round(heard.now + Math.max(performance.now() - heard.steady, Date.now() - heard.wall));
const isOutOfTime = () => deadline !== null && serverTime() >= deadline;

function tick() {
  const left = Math.max(0, deadline - serverTime());
  const seconds = Math.floor(left / 1000);
  clock.hidden = deadline === null;
  clock.querySelector("b").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  clock.classList.toggle("is-short", left < SHORT_OF_TIME);
  // This clock only displays. The server says whether the time is really up.
  if (isOutOfTime()) catchUpIfSeen();
  setTimeout(tick, left % 1000 || 1000);
}

// Showing

function showState(state) {
  for (const label of sitting.querySelectorAll("[data-state]")) label.hidden = label.dataset.state !== state;
}

function updateMap(sheet, isAnswered = tabOf(sheet).matches(".answered")) {
  tabOf(sheet).classList.toggle("answered", isAnswered);
  tabOf(sheet).classList.toggle("flagged", sheet.elements.flag.checked);
  const count = (selector) => sitting.querySelectorAll(`.navigator li ${selector}`).length;
  sitting.querySelector("[data-count=blank]").textContent = count("button:not(.answered)");
  sitting.querySelector("[data-count=flagged]").textContent = count(".flagged");
}

function showVerdict(sheet, { isAnswered, problem }) {
  updateMap(sheet, isAnswered);
  sheet.querySelector(".unfinished").textContent = problem;
}

/** Only the server can tell whether an ordering is whole, but this serves until it replies. */
const looksAnswered = (sheet) => sheet.checkValidity() && Boolean(sheet.querySelector(".options :checked, .options > input"));

function fill(sheet, fields) {
  for (const input of sheet.querySelectorAll(CHOICE_INPUTS)) {
    if (input.matches("[type=radio], [type=checkbox]")) input.checked = fields.getAll(input.name).includes(input.value);
    else input.value = fields.get(input.name) ?? "";
  }
}

function turnTo(place) {
  const shown = sheetAt(place);
  for (const sheet of sitting.querySelectorAll(".sheet")) {
    sheet.hidden = sheet !== shown;
    tabOf(sheet).setAttribute("aria-current", sheet === shown && "step");
  }
  keepPlace();
  shown.focus({ preventScroll: true });
  if (shown.getBoundingClientRect().top < sitting.querySelector("header").offsetHeight) scrollTo(0, 0);
}

/** In the address, for a reload or a change of language. */
const keepPlace = () => history.replaceState(null, "", `?at=${placeOf(sitting.querySelector(".sheet:not([hidden])"))}`);

// Saving

// By these two, what the server said is known to be older than what the page shows.
let repliesSeen = 0;
const isUnsent = (place, part) => outbox.changes.has(`${place}/${part}`);
let wasRefused = false;

const outbox = paperOutbox({
  onState: showState,
  onReply(name, reply) {
    repliesSeen++;
    // The paper has ended, or another device made a newer choice.
    wasRefused ||= !reply.isSaved;
    if (name.endsWith("/choice")) showVerdict(sheetAt(parseInt(name)), reply);
  },
  onDone() {
    showState(wasRefused ? null : "saved");
    if (wasRefused) catchUp();
    wasRefused = false;
  },
});

function choiceOn(sheet) {
  const names = new Set([...sheet.querySelectorAll(CHOICE_INPUTS)].map(({ name }) => name));
  return [...new FormData(sheet)].filter(([name, value]) => names.has(name) && value);
}

/** The stamp is how the server tells a late retry from a newer choice. */
function saveChoice(sheet, version = Math.max(serverTime(), Number(sheet.dataset.version) + 1)) {
  const choice = choiceOn(sheet);
  sheet.dataset.version = version;
  updateMap(sheet, looksAnswered(sheet));
  outbox.put(`${placeOf(sheet)}/choice`, new URLSearchParams([...(choice.length ? choice : [["clear", 1]]), ["version", version]]));
}

function saveFlag(sheet) {
  const { checked } = sheet.elements.flag;
  updateMap(sheet);
  outbox.put(`${placeOf(sheet)}/flag`, new URLSearchParams({ flag: checked, shown_flag: !checked, version: serverTime() }));
}

/** On a slow link, a paper can be answered before this script arrives. */
function saveEarlyChanges() {
  for (const sheet of sitting.querySelectorAll(".sheet[data-version]")) {
    const asServed = sheet.cloneNode(true);
    asServed.reset();
    if (String(choiceOn(sheet)) !== String(choiceOn(asServed))) saveChoice(sheet);
    if (sheet.elements.flag.checked !== asServed.elements.flag.checked) saveFlag(sheet);
  }
}

/** What a closed page, or another tab, has not managed to send. */
function saveLeftOver() {
  for (const [name, fields] of outbox.leftOver()) {
    const sheet = sheetAt(parseInt(name));
    if (!sheet) continue;
    if (name.endsWith("/flag")) {
      sheet.elements.flag.checked = fields.get("flag") === "true";
      saveFlag(sheet);
    } else {
      fill(sheet, fields);
      saveChoice(sheet, fields.get("version"));
    }
  }
}

let isCatchingUp = false;
let isLeaving = false;

/** Show what happened elsewhere: work on another device, a new deadline, or the end. */
async function catchUp() {
  if (isCatchingUp || isLeaving) return;
  isCatchingUp = true;
  const repliesBefore = repliesSeen;
  const state = await fetch(sitting.dataset.stateUrl, { signal: AbortSignal.timeout(REQUEST_TIMEOUT) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  isCatchingUp = false;
  if (!state || isLeaving) return;

  heard = { now: state.now, ...stopwatch() };
  deadline = state.deadline;
  if (state.isFinished) {
    await outbox.sending;
    isLeaving = true;
    location.reload();
  } else if (repliesSeen === repliesBefore) {
    for (const [place, saved] of Object.entries(state.sheets)) showSaved(place, saved);
  }
}

function showSaved(place, saved) {
  const sheet = sheetAt(place);
  if (!isUnsent(place, "flag")) sheet.elements.flag.checked = saved.isFlagged;
  if (isUnsent(place, "choice")) return;
  // Filling in the same text again would disturb someone who is typing.
  const draft = new URLSearchParams(saved.draft);
  if (String(draft) !== String(new URLSearchParams(choiceOn(sheet)))) fill(sheet, draft);
  sheet.dataset.version = saved.version;
  showVerdict(sheet, saved);
}

sitting.addEventListener("input", ({ target }) => (target.name === "flag" ? saveFlag : saveChoice)(target.form));

sitting.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (form === handIn) {
    submitter.disabled = true;
    saveLeftOver();
    await outbox.sending;
    isLeaving = true;
    form.submit();
  } else if (submitter.name !== "clear") {
    turnTo(submitter.value);
    if (submitter.value === "summary") catchUp();
  } else if (choiceOn(form).length) {
    fill(form, new URLSearchParams());
    saveChoice(form);
  }
});

addEventListener("beforeunload", (event) => outbox.changes.size && !isOutOfTime() && event.preventDefault());

const catchUpIfSeen = () => document.hidden || catchUp();
setInterval(catchUpIfSeen, POLL_INTERVAL);
document.addEventListener("visibilitychange", catchUpIfSeen);
addEventListener("focus", catchUpIfSeen);
addEventListener("online", catchUpIfSeen);

saveEarlyChanges();
saveLeftOver();
keepPlace();
tick();
