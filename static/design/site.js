// The switches for theme and language. Not deferred, so that the theme is set before the first paint.
"use strict";

{
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => root.dataset.theme === "dark" || (root.dataset.theme !== "light" && systemIsDark.matches);

  // The key and its values are those of Django's admin, so one choice covers both.
  try {
    root.dataset.theme = localStorage.getItem("theme") ?? "auto";
  } catch {
    // Storage is blocked: follow the system.
  }

  document.addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector(".theme-switch");
    if (!button) return; // The page was left before its header arrived.
    const showState = () => button.setAttribute("aria-pressed", isDark());
    showState();
    systemIsDark.addEventListener("change", showState);
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() !== systemIsDark.matches ? "auto" : isDark() ? "light" : "dark";
      showState();
      localStorage.setItem("theme", root.dataset.theme);
    });
  });

  // The address may have changed since the page was made: a search as it is typed, or the place in an exam.
  document.addEventListener("submit", ({ target }) => {
    const next = target.querySelector("[data-returns-here]");
    if (next) next.value = location.pathname + location.search + location.hash;
  });
}
