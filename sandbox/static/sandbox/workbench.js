// Puts the workbench together. Its links and forms all work without this; here they work in place.

import { Clock } from "./clock.js";
import { Editor } from "./editor.js";
import { setUpFieldHelp } from "./field-help.js";
import { setUpFileMenus } from "./file-menus.js";
import { Files } from "./files.js";
import { Playback } from "./playback.js";
import { drawRegions } from "./regions.js";
import { Failure, inTurn, post } from "./server.js";
import { Terminal } from "./terminal.js";

const root = document.querySelector(".workbench");
const notices = root.querySelector(".workbench-notices");
const outlook = new URLSearchParams(location.search);
let state = JSON.parse(document.getElementById("workbench-state").textContent);

const files = new Files(state);
const editor = new Editor(root.querySelector(".editor"), files, send);
const terminal = new Terminal(root.querySelector(".console"), send, complete);
const clock = new Clock(root, () => send({ action: "look" }, { isBackground: true }));
const playback = new Playback(root, look);
setUpFileMenus(editor, notify);
setUpFieldHelp(editor, root.dataset.fieldUrl);
for (const part of [terminal, editor, clock]) part.receive(state);
if (state.version || files.edits.length) editor.check();
terminal.enterTypedAhead();

// Gives the server's answer, or null once the learner has been told of a failure.
function send(fields, { isBackground = false } = {}) {
  if (!isBackground && fields.action !== "look") {
    playback.stop();
    outlook.delete("step");
  }
  return inTurn(async () => {
    const edits = files.edits;
    const query = new URLSearchParams([...outlook, ["seen", terminal.seen]]);
    root.setAttribute("aria-busy", !isBackground);
    try {
      const update = await post(`${state.url}?${query}`, { ...fields, edits: edits.length ? JSON.stringify(edits) : "" });
      if (!update.isIncomplete) receive(update, edits, isBackground);
      return update;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      notify(error.message || root.dataset[error.isUnreachable ? "unreachable" : "failed"], "is-failure");
      return null;
    } finally {
      root.removeAttribute("aria-busy");
    }
  });
}

function receive(update, edits, isBackground) {
  const hasChanged = update.version !== state.version;
  // A reload must come back to this sandbox, even if another tab has used a different one since.
  if (location.pathname !== update.url && update.url.startsWith(location.pathname)) history.replaceState(null, "", update.url);
  state = update;
  files.receive(update, edits);
  drawRegions(root, update.regions, isBackground);
  terminal.receive(update, isBackground);
  editor.receive(update);
  clock.receive(update);
  for (const failure of notices.querySelectorAll(".is-failure")) if (!isBackground || edits.length) failure.remove();
  for (const text of update.notices) notify(text);
  if (hasChanged) root.dispatchEvent(new CustomEvent("sandbox:changed", { bubbles: true }));
}

function look(parameters) {
  if (parameters.has("panel")) outlook.delete("step");
  if (parameters.has("object")) outlook.delete("target");
  for (const [name, value] of parameters) outlook.set(name, value);
  return send({ action: "look" });
}

async function complete(line) {
  return (await post(`${state.url}complete/`, { line }).catch(() => null))?.words ?? [];
}

function notify(text, kind = "is-notice") {
  if ([...notices.children].some((notice) => notice.textContent === text)) return;
  const notice = document.getElementById("workbench-notice").content.firstElementChild.cloneNode(true);
  notice.classList.add(kind);
  notice.querySelector("span").textContent = text;
  notice.querySelector("button").addEventListener("click", () => notice.remove());
  notices.append(notice);
}

async function follow(link) {
  const parameters = new URLSearchParams(link.search);
  const panel = root.querySelector(".panel");
  playback.stop();
  if (!(await look(parameters)) || !parameters.has("panel") || parameters.has("step")) return;
  panel.scrollTop = 0;
  if (link.matches("[data-key], .banner")) document.getElementById("tools").scrollIntoView({ block: "nearest" });
}

root.addEventListener("click", (event) => {
  const target = event.target.closest("a[data-look], [data-goto], #timeline-play");
  if (!target || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (target.matches("a")) follow(target);
  else if (target.matches("[data-goto]")) editor.goTo(target.dataset.goto, Number(target.dataset.line));
  else playback.toggle(target);
});

root.addEventListener("change", ({ target }) => {
  if (target.matches("[data-remember]")) outlook.set(target.name, target.value);
  if (target.form?.matches("[data-eager]")) target.form.requestSubmit();
});

root.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-act], [data-look]")) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form, event.submitter));
  fields.delete("csrfmiddlewaretoken");
  if (form.matches("[data-look]")) {
    playback.stop();
    look(fields);
  } else if ((await send(Object.fromEntries(fields))) && form.dataset.shows) {
    root.querySelector(`.${form.dataset.shows}`).scrollIntoView({ block: "nearest" });
  }
});

addEventListener("beforeunload", (event) => {
  if (!files.keepDrafts() || editor.hasUnsavedEdit) event.preventDefault();
});
