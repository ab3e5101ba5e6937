// The learner's files, kept in step with the server's. Unsaved text is also kept in the browser.

import { newSession } from "./ace-setup.js";

const DRAFT = "kcna-draft:";

class File {
  // `saved` is the text that the server is known to have, and `base` its digest.
  constructor(name, text, saved = null, base = "") {
    Object.assign(this, { name, saved, base, isDeleted: false, isRefused: false });
    this.session = newSession(text);
  }

  get text() {
    return this.isDeleted ? null : this.session.getValue();
  }

  get isDirty() {
    return this.text !== this.saved;
  }

  get edit() {
    return { name: this.name, text: this.text?.toWellFormed?.() ?? this.text, base: this.base };
  }
}

// What `kubectl edit` or `vi` has opened: a tab like any other, but no file.
export class TerminalEdit {
  // `opened` is the text that the server handed over, and `saved` the last that it is known to have.
  constructor({ id, name, text }, typed = text) {
    Object.assign(this, { id, fileName: name.split("/").pop(), opened: text, session: newSession(typed) });
    this.saved = text.replace(/\r\n?/g, "\n");
  }

  get name() {
    return `✎ ${this.fileName}`;
  }

  get text() {
    return this.session.getValue();
  }

  get isDirty() {
    return this.text !== this.saved;
  }

  get edit() {
    return { text: this.text, terminalEdit: { id: this.id, name: this.fileName, text: this.opened } };
  }
}

export class Files {
  terminalEdit = null;
  #files = new Map();
  #url;
  #drafted = new Set();

  constructor(state) {
    this.#url = state.url;
    this.receive(state, [], { keepsDrafts: true });
    for (const draft of this.#readDrafts()) {
      if (draft.terminalEdit) this.terminalEdit = new TerminalEdit(draft.terminalEdit, draft.text);
      else this.restore(draft);
    }
  }

  get all() {
    return [...this.#files.values()].filter((file) => !file.isDeleted);
  }

  // Of the files that were refused, only the one named is tried again.
  edits(name) {
    const due = (file) => file.isDirty && (!file.isRefused || file.name === name);
    return [...this.#files.values()].filter(due).map((file) => file.edit);
  }

  refuse(name) {
    Object.assign(this.#files.get(name) ?? {}, { isRefused: true, isDeleted: false });
  }

  remove(file) {
    Object.assign(file, { isDeleted: true, isRefused: false });
  }

  // Takes in text that was typed before this script ran. Other unsaved text moves to a new name.
  restore({ name, text, base }) {
    const file = this.get(name) ?? this.add(name, text);
    if (file.text === text) return;
    if (file.isDirty) this.add(this.freeName(name), file.text);
    file.base = base;
    file.session.setValue(text);
  }

  get(name) {
    return this.all.find((file) => file.name === name);
  }

  add(name, text) {
    const deleted = this.#files.get(name);
    const file = new File(name, text, deleted?.saved, deleted?.base);
    this.#files.set(name, file);
    return file;
  }

  // Somewhere to type when there is no file. It becomes one with its first character.
  addPlaceholder() {
    const file = this.add("app.yaml", "");
    file.saved ??= "";
    return file;
  }

  freeName(name) {
    const [, stem, extension] = name.match(/^(.+?)((?<!\/)\.[^./]*)?$/s);
    for (let number = 2; this.get(name); number++) name = `${stem}-${number}${extension ?? ""}`;
    return name;
  }

  // Text typed while a request was on its way is never replaced by the answer.
  receive(state, sent, { keepsDrafts = false } = {}) {
    for (const { name, text, base } of sent) {
      const file = this.#files.get(name);
      if (file) Object.assign(file, { saved: text, base: text === null ? "" : base, isRefused: false });
    }
    for (const { name, text: raw, base } of state.files) {
      const text = raw.replace(/\r\n?/g, "\n");
      const file = this.#files.get(name);
      if (!file) {
        this.#files.set(name, new File(name, text, text, base));
      } else if (!file.isDirty || file.saved === text || file.text === text) {
        if (!file.isDirty && file.text !== text) {
          file.isDeleted = false;
          file.session.doc.setValue(text);
        }
        Object.assign(file, { saved: text, base, isRefused: false });
      }
    }
    const names = new Set(state.files.map((file) => file.name));
    for (const [name, file] of this.#files) {
      if (!names.has(name) && !file.isDirty) this.#files.delete(name);
    }
    this.#url = state.url;
    if (!keepsDrafts) this.keepDrafts();
  }

  // False if there is unsaved text that the browser would not store.
  keepDrafts() {
    const dirty = [...this.all, this.terminalEdit].filter((file) => file?.isDirty);
    const drafts = new Map(dirty.map((file) => [`${DRAFT}${this.#url}:${file.name}`, file.edit]));
    try {
      for (const key of this.#drafted) if (!drafts.has(key)) localStorage.removeItem(key);
      this.#drafted = new Set(drafts.keys());
      for (const [key, edit] of drafts) localStorage.setItem(key, JSON.stringify(edit));
      return true;
    } catch {
      return !dirty.length;
    }
  }

  #readDrafts() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${DRAFT}${this.#url}:`));
      this.#drafted = new Set(keys);
      return keys.map((key) => JSON.parse(localStorage.getItem(key)));
    } catch {
      return [];
    }
  }
}
