// What every content form does: rows, Ctrl+S, and care for work that is left unsaved.

import "./rows.js";

const bar = document.querySelector(".save-bar");
const form = bar.closest("form");
let isUnsaved = "unsaved" in bar.dataset;

// On Back, the browser would put old text into the fields, unseen behind the editors and over others' edits.
form.setAttribute("autocomplete", "off");

// Instead the tab keeps the whole form, and the server shows it again, merged with what was saved meanwhile.
const key = `unsaved:${bar.dataset.author}:${location.pathname}`;
const offer = form.querySelector("[data-left-unsaved]");

form.addEventListener("input", () => (isUnsaved = true));
form.addEventListener("submit", () => {
  isUnsaved = false;
  sessionStorage.removeItem(key);
});
window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
window.addEventListener("pagehide", () => isUnsaved && sessionStorage.setItem(key, new URLSearchParams(new FormData(form))));

function resume(fields) {
  fields.set("_resume", "");
  fields.set("_page", form.elements._page.value);
  const sender = Object.assign(document.createElement("form"), { method: "post" });
  for (const [name, value] of fields) sender.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.body.appendChild(sender).submit();
}

if (offer) offer.hidden = !sessionStorage.getItem(key);
offer?.addEventListener("click", ({ target }) => {
  if (target.value === "resume") resume(new URLSearchParams(sessionStorage.getItem(key)));
  else if (target.value === "discard") {
    sessionStorage.removeItem(key);
    offer.hidden = true;
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit(bar.querySelector("button"));
  }
});

// A folded section hides nothing that is filled in.
for (const section of form.querySelectorAll(".section:not([open])")) {
  section.open = [...section.querySelectorAll("textarea, [type=url]")].some((field) => field.value);
}
