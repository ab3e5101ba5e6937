// Ace, with a tab for each file, problems marked as one types, and `kubectl edit`.

import { createAce, markProblems } from "./ace-setup.js";
import { TerminalEdit } from "./files.js";

const CHECK_DELAY = 600;

export class Editor {
  #checkTimer;
  #shownEdit;

  constructor(root, files, send, notify) {
    Object.assign(this, { root, files, send, notify });
    this.form = root.querySelector(".editor-form");
    this.tabs = root.querySelector(".file-tabs");
    this.problems = root.querySelector(".editor-problems");
    const textarea = this.form.elements.manifest;
    const name = this.form.elements.file.value;
    if (textarea.value !== textarea.defaultValue || "unsaved" in textarea.dataset) {
      files.restore({ name, text: textarea.value, base: this.form.elements.base.value });
    }
    this.ace = createAce(textarea, root.dataset.label);
    this.open(files.get(name));

    this.ace.on("change", () => this.changed());
    this.ace.commands.addCommand({
      name: "apply",
      bindKey: { win: "Ctrl-Enter", mac: "Command-Enter|Ctrl-Enter" },
      exec: () => this.submit(),
    });
    this.ace.commands.addCommand({ name: "save", bindKey: { win: "Ctrl-S", mac: "Command-S" }, exec: () => this.check() });
    root.querySelector("[data-cancel-edit]").addEventListener("click", () => this.#finishEdit({ action: "cancel-edit" }));
    this.tabs.addEventListener("click", ({ target }) => {
      if (!target.matches("button")) return;
      this.open(this.#openable[[...this.tabs.children].indexOf(target)]);
      this.tabs.querySelector("[aria-current=true]").focus();
      this.check();
    });
  }

  get isTerminalEdit() {
    return this.current === this.files.terminalEdit;
  }

  get #openable() {
    return [...this.files.all, this.files.terminalEdit].filter(Boolean);
  }

  open(file) {
    this.current = file ?? this.files.all[0] ?? this.files.addPlaceholder();
    this.problems.replaceChildren();
    this.ace.setSession(this.current.session);
    this.#draw();
    this.#revealTab();
  }

  goTo(name, line) {
    const file = this.files.get(name);
    if (file && file !== this.current) this.open(file);
    this.ace.gotoLine(line, Infinity);
    this.ace.scrollToLine(line - 1, true);
    this.ace.focus();
    this.root.scrollIntoView({ block: "nearest" });
  }

  changed() {
    this.files.keepDrafts();
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.check(), CHECK_DELAY);
  }

  // Also what saves, since every request carries the unsaved files.
  async check() {
    clearTimeout(this.#checkTimer);
    if (this.isTerminalEdit) return;
    const file = this.current;
    const text = file.text;
    const update = await this.send({ action: "check", file: file.name }, { isBackground: true });
    if (update && file === this.current && text === file.text) {
      this.problems.innerHTML = update.problems;
      this.#mark();
    }
    return update;
  }

  receive({ edit, opens }) {
    const { files } = this;
    const earlier = files.terminalEdit;
    if (edit?.id !== earlier?.id || edit?.text !== earlier?.opened) {
      files.terminalEdit = edit && new TerminalEdit(edit);
      // Ctrl-C, Undo or another tab has ended it.
      if (earlier?.isDirty) {
        const { name } = files.add(files.freeName(earlier.fileName), earlier.text);
        this.notify(`${this.root.dataset.keptAs} ${name}`);
        this.changed();
      }
    }
    if (files.terminalEdit && files.terminalEdit !== this.#shownEdit) {
      this.open((this.#shownEdit = files.terminalEdit));
      this.goTo("", 1);
    }
    if (opens) this.open(files.get(opens));
    else if (this.#openable.includes(this.current)) this.#draw();
    else this.open();
  }

  async submit() {
    clearTimeout(this.#checkTimer);
    if (this.isTerminalEdit) {
      await this.#finishEdit({ action: "save-edit", text: this.current.text });
    } else if (await this.send({ action: "apply", file: this.current.name })) {
      this.problems.replaceChildren();
      this.#mark();
      const [problem] = this.current.session.getAnnotations();
      // The verdict has just taken some of the editor's height.
      this.ace.resize();
      if (problem) this.ace.scrollToLine(problem.row, true);
      const picture = this.root.querySelector(".outcome.success") && document.getElementById("picture");
      if (picture?.getBoundingClientRect().top > innerHeight / 2) {
        this.root.querySelector(".editor-verdict").scrollIntoView({ behavior: "smooth" });
      }
    }
  }

  async #finishEdit(fields) {
    const terminalEdit = this.files.terminalEdit;
    const { saved } = terminalEdit;
    terminalEdit.saved = terminalEdit.text;
    if (!(await this.send({ ...fields, editing: terminalEdit.id }))) terminalEdit.saved = saved;
    this.files.keepDrafts();
  }

  #draw() {
    const files = this.#openable;
    if (this.tabs.querySelector("a") || this.tabs.children.length !== files.length) {
      this.tabs.replaceChildren(...files.map(() => document.createElement("button")));
    }
    files.forEach((file, index) => {
      this.tabs.children[index].textContent = file.name;
      this.tabs.children[index].classList.toggle("is-unsaved", Boolean(file.isRefused));
      this.tabs.children[index].setAttribute("aria-current", file === this.current);
    });
    for (const button of this.form.querySelectorAll("[data-when]")) {
      button.hidden = (button.dataset.when === "edit") !== this.isTerminalEdit;
    }
    this.#mark();
  }

  #revealTab() {
    const tab = this.tabs.querySelector("[aria-current=true]");
    this.tabs.scrollLeft = tab.offsetLeft + tab.offsetWidth - this.tabs.clientWidth;
  }

  // The lists beneath the editor are the one source of what is marked in it.
  #mark() {
    const outcome = this.root.querySelector(".outcome");
    if (outcome) outcome.hidden = outcome.dataset.about !== this.current.name;
    const list = outcome && !outcome.hidden ? outcome : this.problems;
    const problems = [...list.querySelectorAll("[data-line]")].map((link) => ({
      line: link.dataset.line,
      text: link.nextElementSibling.textContent.trim().replace(/\s*\n\s*/g, "\n"),
    }));
    markProblems(this.current.session, problems);
  }
}
