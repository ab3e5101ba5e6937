// Shows a learner's page in a frame, and replaces it without a flicker or a jump.

export class Preview {
  #isLoaded;

  constructor(frame) {
    this.frame = frame;
    new MutationObserver(() => this.#followTheme()).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  }

  async show(html) {
    if (!this.#isLoaded) {
      this.#isLoaded = new Promise((resolve) => this.frame.addEventListener("load", resolve, { once: true }));
      this.frame.srcdoc = html;
      await this.#isLoaded;
      this.#followTheme();
      // Folds and definitions open, but nothing leaves the page.
      this.frame.contentDocument.addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());
      this.frame.contentDocument.addEventListener("submit", (event) => event.preventDefault());
      return;
    }
    await this.#isLoaded;
    const page = this.frame.contentDocument;
    const next = new DOMParser().parseFromString(html, "text/html");
    page.documentElement.lang = next.documentElement.lang;
    page.body.replaceChildren(...next.body.childNodes);
  }

  // `share` runs from 0 at the top to 1 at the bottom.
  scrollTo(share) {
    const page = this.frame.contentDocument.documentElement;
    page.scrollTop = share * page.scrollHeight - page.clientHeight / 2;
  }

  #followTheme() {
    this.frame.contentDocument.documentElement.dataset.theme = document.documentElement.dataset.theme;
  }
}
