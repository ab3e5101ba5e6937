// Ties the form to its preview: each pause in typing renders the page and checks it.

import { Editor } from "./editors.js";
import { Preview } from "./preview.js";

const PAUSE = 500;

const workplace = document.querySelector(".workplace");
const form = workplace.closest("form");
const panel = workplace.querySelector(".preview");
const checks = panel.querySelector(".checks");
const preview = new Preview(panel.querySelector("iframe"));
const editors = new Map();
let language = document.documentElement.lang;
let timer;
let isWanted = false;

async function post(url, body) {
  body.delete("csrfmiddlewaretoken");
  body.delete("_page");
  try {
    const response = await postToServer(url, { body });
    if (response.status === 404) return { error: workplace.dataset.gone };
    const answer = await response.json();
    return { error: answer.refusal, ...answer };
  } catch {
    return { error: workplace.dataset.failure };
  }
}

function upload(file) {
  const body = new FormData();
  body.set("image", file);
  return post(workplace.dataset.imageUrl, body);
}

// One request at a time, since each may run the simulator.
async function refresh() {
  clearTimeout(timer);
  isWanted = true;
  if (panel.ariaBusy === "true") return;
  panel.ariaBusy = "true";
  while (isWanted) {
    isWanted = false;
    const body = new FormData(form);
    body.set("preview_language", language);
    await show(await post(workplace.dataset.previewUrl, body));
  }
  panel.ariaBusy = "false";
}

async function show({ page, checks: found, error }) {
  if (error) {
    checks.replaceChildren(Object.assign(document.createElement("p"), { className: "warning", textContent: error }));
    return;
  }
  checks.innerHTML = found;
  for (const [name, editor] of editors) {
    const items = [...checks.querySelectorAll(`[data-field="${name}"]:not([data-line=""])`)];
    editor.mark(items.map((item) => ({ line: item.dataset.line, text: item.querySelector(".message").textContent })));
  }
  await preview.show(page);
}

function press(group, value) {
  for (const button of workplace.querySelectorAll(`[data-${group}] button`)) button.ariaPressed = button.value === value;
}

function previewIn(wanted) {
  press("previewing", wanted);
  if (wanted === language) return;
  language = wanted;
  refresh();
}

function writeIn(wanted) {
  workplace.dataset.shows = wanted;
  press("writing", wanted);
  previewIn(wanted === "both" ? language : wanted);
  for (const editor of editors.values()) editor.ace.resize();
}

function goToProblem({ field, line }) {
  const box = workplace.querySelector(`.field-${field}`);
  if (!box) return;
  box.closest("details").open = true;
  if (!box.offsetParent) writeIn("both");
  if (editors.has(field)) editors.get(field).goTo(Number(line) || 1);
  else box.querySelector("input, select, textarea").focus();
}

for (const textarea of form.querySelectorAll("[data-syntax]")) {
  const editor = new Editor(textarea, editors, upload);
  editors.set(textarea.name, editor);
  if (!textarea.name.startsWith("body_")) continue;
  editor.ace.on("changeSelection", () => {
    const { session } = editor.ace;
    const place = session.doc.positionToIndex(editor.ace.getCursorPosition());
    if (editor.ace.isFocused()) preview.scrollTo(place / session.getValue().length);
  });
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE);
});
workplace.addEventListener("focusin", ({ target }) => previewIn(target.closest("[data-language]")?.dataset.language || language));
workplace.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.closest("[data-previewing]")) previewIn(button.value);
  else if (button?.closest(".checks")) goToProblem(button.dataset);
  else if (button?.closest("[data-writing]")) {
    writeIn(button.value);
    localStorage.setItem("writing", button.value);
  }
});

panel.hidden = workplace.querySelector("[data-writing]").hidden = false;
writeIn(form.querySelector(".errorlist") ? "both" : (localStorage.getItem("writing") ?? "both"));
refresh();
