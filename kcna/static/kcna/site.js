// The theme switch, and what every request shares. Not deferred, so that the theme is set before the first paint.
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
    const showState = () => button.setAttribute("aria-pressed", isDark());
    showState();
    systemIsDark.addEventListener("change", showState);
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() !== systemIsDark.matches ? "auto" : isDark() ? "light" : "dark";
      showState();
      localStorage.setItem("theme", root.dataset.theme);
    });
  });

  // Read from the cookie each time, since signing in from another tab outdates the page's token.
  const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const token = csrfToken();
    if (token) {
      detail.headers["X-CSRFToken"] = token;
      detail.formData.delete("csrfmiddlewaretoken");
    }
  });

  const showFailure = (reason) => {
    const region = document.querySelector(".request-failure");
    const message = reason && document.getElementById(`failure-${reason}`).content.cloneNode(true);
    region.replaceChildren(message ?? "");
  };
  document.addEventListener("htmx:sendError", () => showFailure("network"));
  document.addEventListener("htmx:timeout", () => showFailure("network"));
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    const isLimit = xhr.status === 429 && xhr.getResponseHeader("Content-Type") === "application/json";
    showFailure(isLimit ? "limit" : xhr.status === 507 ? "disk" : "server");
    if (isLimit) document.querySelector(".request-failure p").append(JSON.parse(xhr.responseText).refusal);
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => detail.isError || showFailure(null));

  // `fetch` for a script that saves something. It words its own failures, except for a full disk.
  window.postToServer = async (url, options) => {
    const headers = { "X-CSRFToken": csrfToken(), ...options.headers };
    const response = await fetch(url, { ...options, method: "POST", headers });
    showFailure(response.status === 507 ? "disk" : null);
    return response;
  };
}
