// What every content form does: rows, Ctrl+S, and a word of warning before unsaved work is left.

import "./rows.js";

const bar = document.querySelector(".save-bar");
const form = bar.closest("form");
let isUnsaved = "unsaved" in bar.dataset;

// On Back, the browser would put old text into the fields, unseen behind the editors and over others' edits.
form.setAttribute("autocomplete", "off");

form.addEventListener("input", () => (isUnsaved = true));
form.addEventListener("submit", () => (isUnsaved = false));
window.addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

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
