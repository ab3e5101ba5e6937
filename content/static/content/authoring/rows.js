// Adds, removes and moves the rows of a list, without a trip to the server.

export function blankRow(rows) {
  const row = rows.querySelector("li").cloneNode(true);
  clear(row);
  return row;
}

// The server reads rows by the number in their names.
export function renumber(rows) {
  const items = rows.querySelectorAll("li");
  items.forEach((row, index) => {
    for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace(/-\d+-/, `-${index}-`);
  });
  rows.querySelector("[data-add]").hidden = items.length >= rows.dataset.max;
  rows.dispatchEvent(new Event("input", { bubbles: true }));
}

function clear(row) {
  for (const field of row.querySelectorAll("textarea")) field.value = "";
  for (const field of row.querySelectorAll("input")) field.checked = false;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add], [data-remove], [data-move]");
  if (!button) return;
  const [rows, row] = [button.closest(".rows"), button.closest("li")];
  if ("add" in button.dataset) {
    rows.querySelector("ol").appendChild(blankRow(rows)).querySelector("textarea").focus();
  } else if (button.dataset.move === "up") {
    row.previousElementSibling && row.after(row.previousElementSibling);
  } else if (button.dataset.move === "down") {
    row.nextElementSibling && row.before(row.nextElementSibling);
  } else if (row.parentElement.children.length === 1) {
    clear(row);
  } else {
    row.remove();
    rows.querySelector("[data-add]").focus();
  }
  if (rows) renumber(rows);
});
