/* exported Guard */

const TIMING = { flaggedPause: 250, idlePause: 1000, sendWait: 2000, retries: [1000, 2000, 4000, 8000, 16_000, 32_000] };

/** One box: when its draft is checked, and whether it may be sent. */
class Guard {
  /** True while a held event is replayed, so that it is not held again. */
  static releasing = false;

  composing = false;
  #overlay;
  /** @type {Link<ToBox, FromBox>} */
  #link;
  #composer;
  #mutations = new MutationObserver(() => this.refreshSoon());
  #outbox = new Outbox((draft) => {
    this.#link.post({ type: "sent", draft });
    this.refreshSoon();
  });
  /** @type {Draft | null} As last checked. Null since a keystroke. */
  #draft = null;
  #revision = 0; // An answer about another revision is dropped.
  #flagged = false;
  /** @type {boolean | null} Null without a verdict. */
  #holds = null;
  /** @type {{resend(anyway: boolean): void, asked: boolean, timer: number} | null} A send, of `#draft` alone. */
  #held = null;
  /** @type {{before: string, after: string} | null} */
  #reworded = null;
  #timer = 0;
  #failures = 0;

  /**
   * @param {HTMLElement} box
   * @param {() => void} ended
   */
  constructor(box, ended) {
    const token = crypto.randomUUID();
    this.box = box;
    this.ended = ended;
    this.#composer = new Composer(box);
    this.#overlay = new Overlay(box, token, () => this.end());
    this.#link = new Link(token, { receive: (m) => this.#receive(m), reopened: () => this.wake(), lost: () => this.end() });
  }

  get isIdle() {
    return !this.#text && !this.#held;
  }

  /** The history or the mode may have changed since the last look. */
  wake() {
    if (mode.now !== "guard") {
      this.#letGo();
      this.#overlay.underlines.show([]);
    }
    if (mode.now !== "paused" && this.#composer.recognised !== "no") this.#link.post({ type: "wake" });
    this.#check();
  }

  /** The keystroke path: it reads the text and nothing else of the page. */
  typed() {
    const text = this.#text;
    this.#outbox.typed(text);
    this.#overlay.underlines.follow(text);
    this.#forgetVerdict();
    this.#draft = null;
    this.#letGo();
    if (this.composing || mode.now === "paused") return;
    if (!text || this.#composer.recognised === "no") return this.#after(TIMING.flaggedPause, () => this.#check());
    this.#link.post({ type: "screen", revision: this.#revision, text: text.toWellFormed() });
    this.#after(TIMING.flaggedPause, () => {
      if (this.#flagged) this.#check();
      else this.#after(TIMING.idlePause - TIMING.flaggedPause, () => this.#check());
    });
  }

  /** For changes without a keystroke: an emoticon, the audience, the place, a comment turned repost. */
  refreshSoon() {
    if (!this.#draft) return; // The check after the pause reads it all.
    setTimeout(() => this.#draft && (this.#read() ? this.#check() : this.#report()));
  }

  /**
   * Whether the user's attempt to send may go on. If not, `resend` repeats it once it may.
   * @param {(anyway: boolean) => void} resend
   */
  allows(resend) {
    if (mode.now === "paused") return true;
    this.composing = false;
    if (this.#read() || this.#holds === null) this.#check();
    if (mode.now === "badge" || !this.#isWritten || this.#holds === false) {
      this.#goes();
      return true;
    }
    this.#held ??= { resend, asked: false, timer: setTimeout(() => this.#ask(), TIMING.sendWait) };
    if (this.#holds) this.#ask();
    return false;
  }

  close() {
    if (!this.#overlay.isOpen) return;
    this.#letGo();
    this.#overlay.close();
  }

  /** @param {Node} target What was clicked or focused. */
  isAbout(target) {
    return this.#composer.root.contains(target);
  }

  end() {
    this.#outbox.confirm();
    this.#letGo();
    this.#forgetVerdict();
    this.#draft = null;
    this.#mutations.disconnect();
    this.#overlay.remove();
    this.#link.close();
    this.ended();
  }

  get #text() {
    return this.#composer.box?.value ?? "";
  }

  get #isWritten() {
    return !!(this.#draft?.text.trim() || this.#draft?.place);
  }

  /** Returns whether the draft is another than the one checked. */
  #read() {
    const old = this.#draft;
    this.#composer = new Composer(this.box);
    const { text, place, audience } = (this.#draft = this.#composer.draft);
    const changed = text !== old?.text || place !== old.place || audience !== old.audience;
    if (changed) this.#letGo();
    return changed;
  }

  #check() {
    this.#forgetVerdict();
    if (this.composing) return;
    this.#read();
    if (this.#draft && this.#isWritten && mode.now !== "paused") {
      this.#link.post({ type: "check", revision: this.#revision, draft: this.#draft });
    }
    this.#report();
    this.#overlay.underlines.follow(this.#text);
    this.#overlay.place();
    this.#mutations.observe(this.#composer.root, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  /** @param {ToBox} message */
  #receive(message) {
    if ("revision" in message && message.revision !== this.#revision) return;
    const { underlines } = this.#overlay;
    switch (message.type) {
      case "screened":
        this.#flagged = message.flagged;
        if (mode.now === "guard") underlines.add(message.underlines);
        return;
      case "checked":
        this.#holds = message.holds;
        this.#failures = 0;
        if (mode.now === "guard") underlines.show(message.underlines);
        if (this.#held?.asked === false) return message.holds ? this.#ask() : this.#release(false);
        return;
      case "failed":
        if (message.retry && this.#failures < TIMING.retries.length) {
          this.#after(TIMING.retries[this.#failures++], () => this.#check());
        }
        return this.#ask();
      case "recheck":
        return this.#draft && this.#check();
      case "toggle":
        return this.#overlay.isOpen ? this.close() : this.#open();
      case "close":
        return this.close();
      case "edit":
        this.close();
        return this.box.focus();
      case "send":
        return this.#release(true);
      case "reword":
        if (this.#read()) return this.#check();
        this.#reworded = { before: this.#text, after: message.text };
        return this.#write(message.text);
      case "undo":
        if (this.#reworded?.after === this.#text) this.#write(this.#reworded.before);
    }
  }

  #ask() {
    if (!this.#held) return;
    clearTimeout(this.#held.timer);
    this.#held.asked = true;
    this.#open();
  }

  #open() {
    this.#overlay.open(this.#composer.controls);
    this.#report();
  }

  /** @param {boolean} anyway */
  #release(anyway) {
    if (this.#read()) this.#check();
    const held = this.#held;
    if (!held) return;
    this.#goes();
    Guard.releasing = true;
    held.resend(anyway);
    Guard.releasing = false;
  }

  #goes() {
    this.#letGo();
    this.#overlay.close();
    const { box, isKnown } = this.#composer;
    if (box && isKnown && this.#draft && this.#isWritten) this.#outbox.watch(box, this.#draft);
  }

  #letGo() {
    if (!this.#held) return;
    clearTimeout(this.#held.timer);
    this.#held = null;
    this.#report();
  }

  /** @param {string} text It goes in as if typed, so that the page's own state follows and Ctrl+Z takes it back. */
  #write(text) {
    const { box } = this.#composer;
    if (!box) return;
    box.focus();
    box.select();
    document.execCommand("insertText", false, text);
    if (box.value !== text) {
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    this.#check();
  }

  #report() {
    const state = {
      recognised: this.#composer.recognised,
      empty: !!this.#draft && !this.#isWritten,
      held: !!this.#held?.asked,
      undoable: this.#reworded?.after === this.#text,
      cardAbove: this.#overlay.cardAbove,
    };
    this.#link.post({ type: "state", state });
  }

  #forgetVerdict() {
    clearTimeout(this.#timer);
    this.#revision++;
    this.#holds = null;
    this.#flagged = false;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
