// What every request shares, on the site and in the admin: its token, its user, and the message if it fails.
"use strict";

{
  const REPEAT_WINDOW = 10000;

  const cookie = (name) => document.cookie.match(new RegExp(`(?:^|; )${name}=([^;]+)`))?.[1] ?? "";
  document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; max-age=31536000; samesite=lax`;

  // A visitor's first write creates a guest, and the page then belongs to that guest.
  let pageUser = document.currentScript.dataset.user;
  const sessionUsers = () => cookie("users").split(".");
  const adoptGuest = () => (pageUser ||= sessionUsers()[0]);
  const hasOutlivedSession = () => pageUser && !sessionUsers().includes(pageUser);

  // The token is read each time, since signing in from another tab outdates the page's.
  const requestHeaders = () => ({ "X-CSRFToken": cookie("csrftoken"), "X-Page-User": pageUser });

  const showFailure = (reason, detail = "") => {
    const region = document.querySelector(".request-failure");
    if (region.dataset.reason === `${reason}${detail}`) return;
    region.dataset.reason = `${reason}${detail}`;
    region.replaceChildren(reason ? document.getElementById(`failure-${reason}`).content.cloneNode(true) : "");
    region.querySelector("p")?.append(detail);
    document.documentElement.classList.toggle("session-ended", reason === "session");
  };
  const NAMED_FAILURES = { 401: "session", 507: "disk" };

  // htmx

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    Object.assign(detail.headers, requestHeaders());
    detail.formData.delete("csrfmiddlewaretoken");
    detail.formData.delete("_page");
  });
  document.addEventListener("htmx:sendError", () => showFailure("network"));
  document.addEventListener("htmx:timeout", () => showFailure("network"));
  document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    const isJson = xhr.getResponseHeader("Content-Type") === "application/json";
    const refusal = isJson && !NAMED_FAILURES[xhr.status] && JSON.parse(xhr.responseText).refusal;
    showFailure(refusal ? "refusal" : (NAMED_FAILURES[xhr.status] ?? "server"), refusal || "");
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    adoptGuest();
    // An error that says how to swap it is meant to be shown in place.
    if (detail.xhr.getResponseHeader("HX-Reswap")) Object.assign(detail, { shouldSwap: true, isError: false });
    if (!detail.isError) showFailure("");
  });

  // `fetch` for a script that saves something. It words its own failures, except for those named above.
  window.postToServer = async (url, options) => {
    const response = await fetch(url, { ...options, method: "POST", headers: { ...requestHeaders(), ...options.headers } });
    adoptGuest();
    showFailure(NAMED_FAILURES[response.status] ?? "");
    return response;
  };

  // Plain forms

  // Unlike `submit`, this also comes when a script sends a form or reads its fields.
  addEventListener("formdata", ({ formData }) => {
    const stamp = formData.get("_page");
    if (!stamp) return;
    if (cookie("csrftoken")) formData.set("csrfmiddlewaretoken", cookie("csrftoken"));
    if (stamp.startsWith(":")) formData.set("_page", pageUser + stamp);
  });

  let lastSent = { at: -Infinity };
  addEventListener("submit", (event) => {
    const form = event.target;
    const stamp = form.elements._page;
    if (event.defaultPrevented || !stamp) return;

    // This page stays when the answer opens in a new tab, so a later press is a new request.
    const isRecent = event.timeStamp - lastSent.at < (form.getAttribute("target") ? REPEAT_WINDOW / 5 : REPEAT_WINDOW);
    if (form.getAttribute("target") && !isRecent) stamp.value += "+";
    // A second tap would make the browser throw away the answer to the first.
    const fields = String(new URLSearchParams(new FormData(form, event.submitter)));
    if (isRecent && fields === lastSent.fields) event.preventDefault();
    else lastSent = { fields, at: event.timeStamp };
  });

  // Coming back to a page

  const typedInto = new Set();
  addEventListener("input", ({ target, inputType }) => inputType && target.form?.method === "post" && typedInto.add(target.form), true);
  addEventListener("submit", ({ target }) => typedInto.delete(target));

  const isRefused = () => document.querySelector("[aria-invalid=true], .errornote");
  const warnsOnLeaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const holdsWork = () => typedInto.size || isRefused() || warnsOnLeaving();

  // Switching language loads the page afresh, though it does not look like leaving.
  const askBeforeLosingText = (event) => {
    const question = event.target.dataset.askIfUnsaved;
    const isUnsaved = (form) => form.isConnected && !("savesItself" in form.dataset);
    if (!question || warnsOnLeaving() || !([...typedInto].some(isUnsaved) || isRefused())) return;
    if (!confirm(question)) event.preventDefault();
  };
  addEventListener("submit", askBeforeLosingText, true);

  const refresh = () => {
    document.documentElement.hidden = true;
    location.reload();
  };
  // Some browsers keep even a no-store page for Back.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && (!holdsWork() || hasOutlivedSession())) refresh();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    const isTold = document.documentElement.classList.contains("session-ended");
    if (!hasOutlivedSession()) isTold && showFailure("");
    else if (isTold || holdsWork()) showFailure("session");
    else refresh();
  });
}
