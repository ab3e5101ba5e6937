// The host's screen: fits each board to the display, and takes a presenter's clicker.
"use strict";

{
  const SMALLEST_SCALE = 0.45;
  const SETTLING = 800;
  const players = document.getElementById("players");
  let step = document.getElementById("stage").dataset.step;

  /** The largest text with which nothing scrolls, since nobody in the room can scroll. */
  function fit() {
    const board = document.querySelector(".board");
    const overflows = (element) =>
      element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.025) {
      board.style.setProperty("--scale", scale);
      if (![board, ...board.querySelectorAll("pre")].some(overflows)) break;
    }
  }

  function prepare() {
    const clock = document.querySelector(".countdown[data-left]");
    if (clock) {
      countdown.start(Number(clock.dataset.left));
      delete clock.dataset.left;
    }
    fit();
    settle();
  }

  /** The second half of a double press, of a mouse, key or clicker, would land on the next step's button. */
  function settle() {
    const shown = document.getElementById("stage").dataset.step;
    if (shown === step) return;
    step = shown;
    const buttons = document.querySelectorAll(".onward .button");
    for (const button of buttons) button.setAttribute("aria-disabled", "true");
    setTimeout(() => buttons.forEach((button) => button.removeAttribute("aria-disabled")), SETTLING);
  }

  document.addEventListener("htmx:afterSwap", prepare);
  addEventListener("resize", fit);
  prepare();

  // By the second half of a double click, Remove has become Let back in, and Lock has become Unlock.
  document.addEventListener("click", (event) => {
    if (!event.target.closest(event.detail > 1 ? "button, [aria-disabled]" : "[aria-disabled]")) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  document.addEventListener("click", ({ target }) => {
    if (target.closest("#show-players")) players.showModal();
    if (target.closest("#full-screen")) {
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    }
  });

  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.repeat || event.altKey || event.ctrlKey || event.metaKey || players.open);
    if (isPlain && ["ArrowRight", "PageDown"].includes(event.key)) {
      event.preventDefault();
      document.getElementById("advance")?.click();
    }
  });
}
