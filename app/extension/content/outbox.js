/* exported Outbox */

const SENDING_TAKES_MS = 15_000;

/** Tells when a draft has really gone: Weibo then empties or closes the box. After a failure it leaves the text. */
class Outbox {
  /** @type {Draft | null} */
  #draft = null;
  #timer = 0;

  /** @param {(draft: Draft) => void} sent */
  constructor(sent) {
    this.sent = sent;
  }

  /**
   * @param {HTMLTextAreaElement} box
   * @param {Draft} draft
   */
  watch(box, draft) {
    this.#stop();
    this.#draft = draft;
    const until = performance.now() + SENDING_TAKES_MS;
    // There is no event for a value that a script sets.
    this.#timer = setInterval(() => {
      if (!this.#isIn(box.value)) this.confirm();
      else if (performance.now() > until) this.#stop();
    }, 50);
  }

  /** @param {string} text What the user has made of the box. Deleting a draft is not sending it. */
  typed(text) {
    if (this.#draft && !this.#isIn(text)) this.#stop();
  }

  confirm() {
    const draft = this.#draft;
    this.#stop();
    if (draft) this.sent(draft);
  }

  /** @param {string} text */
  #isIn(text) {
    return text.toWellFormed().includes(this.#draft?.text ?? "");
  }

  #stop() {
    clearInterval(this.#timer);
    this.#draft = null;
  }
}
