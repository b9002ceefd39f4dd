// One compose box and its frames. The box gets underlines and whether to hold; only the frames get the verdict.

import { signedIn } from "./account.js";
import * as host from "./host.js";

export class Session {
  /** @type {chrome.runtime.Port | null} */
  #box = null;
  /** @type {Set<chrome.runtime.Port>} */
  #frames = new Set();
  #uid = Promise.resolve("");
  /** @type {BoxState | null} */
  #state = null;
  /** @type {Question | null} The latest. Those that it overtakes while the host is busy are never asked. */
  #question = null;
  #busy = false;
  /** @type {{draft: Draft, card: Card, holds: boolean} | null} */
  #verdict = null;
  /** @type {Error | null} */
  #problem = null;
  #refusal = "";

  /** @param {{ended(): void, changedHost(): void}} owner `changedHost`: any verdict may now be another. */
  constructor(owner) {
    this.owner = owner;
  }

  /**
   * @param {chrome.runtime.Port} port
   * @param {number} tabId
   */
  joinBox(port, tabId) {
    this.#box = port;
    this.#uid = signedIn(tabId);
    port.onMessage.addListener((message) => this.#fromBox(message));
    this.#untilGone(port, () => (this.#box = null));
  }

  /** @param {chrome.runtime.Port} port */
  joinFrame(port) {
    this.#frames.add(port);
    port.onMessage.addListener((message) => this.#fromFrame(message));
    this.#untilGone(port, () => this.#frames.delete(port));
    this.#show();
  }

  /** @param {ToBox} message */
  tell(message) {
    this.#box?.postMessage(message);
  }

  /**
   * @param {chrome.runtime.Port} port
   * @param {() => void} forget
   */
  #untilGone(port, forget) {
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      forget();
      if (!this.#box && !this.#frames.size) this.owner.ended();
    });
  }

  /** @param {FromBox} message */
  async #fromBox(message) {
    if (message.type === "state") {
      this.#state = message.state;
      if (message.state.empty) this.#question = this.#verdict = null;
      if (message.state.empty && !(this.#problem instanceof host.Unreachable)) this.#problem = null;
    } else if (message.type === "wake") {
      this.#problem = await host.greet().then(
        () => null,
        (error) => error,
      );
    } else if (message.type === "sent") {
      await this.#change("sent", message.draft);
    } else {
      this.#question = message;
      this.#refusal = "";
      this.#work();
    }
    this.#show();
  }

  /** @param {FromFrame} message */
  async #fromFrame(message) {
    const verdict = this.#current;
    if (message.type === "reword") {
      const text = verdict?.card.safer?.text;
      if (typeof text === "string") this.tell({ type: "reword", revision: this.#question?.revision ?? 0, text });
    } else if (message.type === "offer") {
      if (verdict) await this.#change(message.request, verdict.draft);
      this.#show();
    } else {
      this.tell(message);
    }
  }

  /**
   * @param {string} request
   * @param {Draft} draft
   */
  async #change(request, draft) {
    try {
      await host.ask(request, { ...draft, uid: await this.#uid });
      this.owner.changedHost();
    } catch (error) {
      this.#refusal = /** @type {Error} */ (error).message;
    }
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    let asked = null;
    while (this.#question && this.#question !== asked) {
      asked = this.#question;
      // A host that fails to start is tried once a pause, not at every keystroke.
      if (asked.type === "check" || !this.#problem) await this.#answer(asked);
    }
    this.#busy = false;
  }

  /** @param {Question} question */
  async #answer(question) {
    const { revision } = question;
    const uid = await this.#uid;
    try {
      if (question.type === "screen") {
        return this.tell({ type: "screened", revision, ...(await host.ask("screen", { text: question.text, uid })) });
      }
      const { card, holds, underlines } = await host.ask("check", { ...question.draft, uid });
      this.#verdict = { draft: question.draft, card, holds };
      this.#problem = null;
      this.tell({ type: "checked", revision, holds, underlines });
    } catch (error) {
      this.#verdict = null;
      this.#problem = /** @type {Error} */ (error);
      this.tell({ type: "failed", revision, retry: error instanceof host.Unreachable });
    }
    this.#show();
  }

  /** The verdict, if it is about the draft as it stands. */
  get #current() {
    const [now, then] = [this.#question?.type === "check" && this.#question.draft, this.#verdict?.draft];
    return now && now.text === then?.text && now.place === then.place && now.audience === then.audience
      ? this.#verdict
      : null;
  }

  #show() {
    if (!this.#state) return;
    /** @type {View} */
    const view = {
      ...this.#state,
      card: this.#verdict?.card ?? null,
      holds: this.#current?.holds ?? true,
      outdated: !this.#current,
      problem: this.#problem?.message ?? "",
      notice: this.#refusal || host.notice,
    };
    for (const frame of this.#frames) frame.postMessage(view);
  }
}
