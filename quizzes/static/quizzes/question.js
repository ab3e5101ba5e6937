// Number keys choose an option and Enter checks it. Steps are put in order by picking them one by one.

/** The open question that is on the screen, preferring the one that has the focus. */
function currentOptions() {
  const visible = [...document.querySelectorAll("fieldset.options")].filter((options) => {
    const { top, bottom } = options.form.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  return visible.find((options) => options.form.contains(document.activeElement)) ?? visible[0];
}

/** Give a step the lowest number that is free, or take its number back. */
function toggleStep(select) {
  const taken = [...select.closest(".options").querySelectorAll("select")].map(({ value }) => value);
  select.value = select.value ? "" : [...select.options].find(({ value }) => !taken.includes(value)).value;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const step = target.closest(".choice.step");
  if (step && !target.closest("select, a")) toggleStep(step.querySelector("select"));
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  if (!/^[1-9]$/.test(event.key)) return;

  const input = currentOptions()?.querySelectorAll("label.choice input")[event.key - 1];
  // With the focus on an input, Enter submits its form.
  input?.focus();
  input?.click();
});

// The button that had the focus is gone, so a keyboard or a screen reader carries on from the result.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.matches(".question, #quiz")) target.focus({ preventScroll: true });
});

// Replies to quick checks may arrive in any order. The score that counts more answers is the later one.
document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const [shown, arriving] = [detail.target, detail.fragment].map((each) => each.querySelector(".score")?.dataset);
  if (shown && shown.attempt === arriving?.attempt && Number(arriving.answered) < Number(shown.answered)) {
    detail.shouldSwap = false;
  }
});
