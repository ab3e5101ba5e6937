// Ace in place of a textarea, with its toolbar: marks, snippets and images.

import { createAce, markProblems, newSession } from "../../sandbox/ace-setup.js";

const MAX_LINES = 32;

export class Editor {
  // `upload` takes a file and gives its address. `all` holds the page's editors by their field's name.
  constructor(textarea, all, upload) {
    Object.assign(this, { textarea, all, upload });
    this.root = textarea.closest(".editor");
    const [label] = textarea.labels;
    const { syntax } = textarea.dataset;
    this.ace = createAce(textarea, label.textContent);
    this.ace.container.lang = textarea.lang;
    this.ace.setSession(newSession(textarea.value, syntax));
    this.ace.setOptions({ minLines: textarea.rows, maxLines: MAX_LINES, wrap: true, indentedSoftWrap: syntax !== "markdown" });
    this.ace.on("change", () => {
      textarea.value = this.ace.getValue();
      textarea.dispatchEvent(new Event("input", { bubbles: true }));
    });
    label.addEventListener("click", () => this.ace.focus());
    this.#connectToolbar(this.root.querySelector(".toolbar"));
    if (syntax === "markdown") this.#acceptImages();
  }

  mark(problems) {
    markProblems(this.ace.session, problems);
  }

  goTo(line) {
    this.ace.gotoLine(line, Infinity);
    this.ace.focus();
    this.root.scrollIntoView({ block: "nearest" });
  }

  // On lines of its own: in Markdown below the cursor, and in YAML at the end, where indentation is sure.
  insert(text, { atEnd = this.textarea.dataset.syntax !== "markdown" } = {}) {
    const { session } = this.ace;
    const row = atEnd ? session.getLength() - 1 : this.#endOfBlock(this.ace.getCursorPosition().row);
    const [previous, current, next] = [row - 1, row, row + 1].map((index) => session.getLine(index));
    const before = current ? "\n\n" : previous ? "\n" : "";
    const end = session.insert({ row, column: current.length }, `${before}${text}${next ? "\n" : ""}`);
    this.ace.gotoLine(end.row + 1, end.column);
  }

  // Blocks do not nest, so what is inserted goes after the callout, diagram or code that holds this row.
  #endOfBlock(row) {
    let closing = "";
    for (const [index, line] of this.ace.session.doc.getAllLines().entries()) {
      if (!closing) closing = line.trim().match(/^(:::(?=\s*[a-z])|`{3,}(?=[^`]*$))/)?.[0] ?? "";
      else if (line.trim() === closing) closing = "";
      if (index >= row && !closing) return index;
    }
    return row;
  }

  #connectToolbar(toolbar) {
    if (!toolbar) return;
    toolbar.hidden = false;
    const menu = toolbar.querySelector("details");
    document.addEventListener("click", ({ target }) => menu?.contains(target) || menu?.removeAttribute("open"));
    toolbar.addEventListener("click", ({ target }) => {
      const data = target.closest("button")?.dataset;
      if (!data) return;
      if ("image" in data) return toolbar.querySelector("input").click();
      if ("snippet" in data) this.#insertSnippet(data);
      else this.#surround(data);
      menu?.removeAttribute("open");
      this.ace.focus();
    });
  }

  #surround({ before, after }) {
    const end = this.ace.session.replace(this.ace.getSelectionRange(), before + this.ace.getSelectedText() + after);
    this.ace.selection.moveTo(end.row, end.column - after.length);
  }

  #insertSnippet({ snippet, example }) {
    const home = example ? this.all.get("examples") : this;
    let number = 1;
    while (home.ace.getValue().includes(`example-${number}`)) number++;
    const named = (text) => text.replace("NAME", `example-${number}`);
    if (snippet.startsWith("[[")) this.ace.insert(snippet);
    else this.insert(named(snippet));
    if (!example) return;
    home.insert(named(example));
    // Both languages must show every example.
    for (const [name, other] of this.all) {
      if (name.startsWith("body_") && other !== this && other.ace.getValue().trim()) {
        other.insert(named("::example NAME"), { atEnd: true });
      }
    }
  }

  #acceptImages() {
    const picker = this.root.querySelector("[type=file]");
    picker.addEventListener("change", () => {
      this.#addImages([...picker.files]);
      picker.value = "";
    });
    const take = (event) => {
      const transfer = event.clipboardData ?? event.dataTransfer;
      // Office programs offer a picture of the text that was copied, beside the text.
      if (!transfer.files.length || (event.type === "paste" && transfer.types.includes("text/rtf"))) return;
      event.preventDefault();
      event.stopPropagation();
      this.#addImages([...transfer.files]);
    };
    this.root.addEventListener("paste", take, true);
    this.root.addEventListener("drop", take, true);
    this.root.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }

  async #addImages(files) {
    const alert = this.root.querySelector("[role=alert]");
    alert.textContent = "";
    for (const file of files) {
      const { address, error } = await this.upload(file);
      if (error) alert.textContent = error;
      else this.insert(`![${file.name.replace(/\.\w+$|[[\]\\]/g, "")}](${address})`);
    }
  }
}
