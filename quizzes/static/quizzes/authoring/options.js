// Fits a question's rows of options to its type.

import { blankRow, renumber } from "../../content/authoring/rows.js";

const kind = document.getElementById("id_kind");
const rows = document.querySelector(".field-options .rows");
const list = rows.querySelector("ol");
// The rows that a type's fixed options took the place of, in case the author changes their mind.
let setAside = null;

rows.before(document.getElementById("guidance").content);
// Each type's hint also says, in its data attributes, what the type needs of the rows.
const hints = [...rows.parentElement.querySelectorAll("p[data-kind]")];
const chosenType = () => hints.find(({ dataset }) => dataset.kind === kind.value).dataset;

function fixedRow(text) {
  const row = blankRow(rows);
  for (const field of row.querySelectorAll("[name*=-text_]")) field.value = text;
  return row;
}

function fit() {
  const type = chosenType();
  const columns = type.columns.split(" ");
  for (const hint of hints) hint.hidden = hint.dataset.kind !== type.kind;
  for (const field of rows.querySelectorAll("[name]")) {
    (field.closest(".tick") ?? field).hidden = !columns.includes(field.name.split("-").at(-1));
  }
  for (const field of rows.querySelectorAll("[name*=-text_]")) field.readOnly = "fixedOptions" in type;
  rows.classList.toggle("fixed", "fixedOptions" in type);
  rows.classList.toggle("numbered", "isSequence" in type);
}

kind.addEventListener("change", () => {
  const { fixedOptions } = chosenType();
  if (fixedOptions) {
    setAside ??= [...list.children];
    list.replaceChildren(...fixedOptions.split("|").map(fixedRow));
  } else if (setAside) {
    list.replaceChildren(...setAside);
    setAside = null;
  }
  fit();
  renumber(rows);
});

rows.addEventListener("change", ({ target }) => {
  if (!target.checked || !("hasOneRightOption" in chosenType())) return;
  for (const tick of rows.querySelectorAll("[type=checkbox]")) tick.checked = tick === target;
});

fit();
