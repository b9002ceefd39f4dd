/* exported Link */

/**
 * A port to the background script, which the browser may stop at any time. It opens again by itself.
 * @template Incoming, Outgoing
 */
class Link {
  /** @type {chrome.runtime.Port | null} */
  #port = null;

  /**
   * @param {string} name
   * @param {{receive(message: Incoming): void, reopened?(): void, lost?(): void}} owner
   *   `lost` is for an extension that was removed or reloaded under the page.
   */
  constructor(name, owner) {
    this.name = name;
    this.owner = owner;
    this.#open();
  }

  /** @param {Outgoing} message */
  post(message) {
    try {
      this.#port?.postMessage(message);
    } catch {
      // It has just closed. The owner starts over when it is open again.
    }
  }

  close() {
    const port = this.#port;
    this.#port = null;
    if (chrome.runtime?.id) port?.disconnect();
  }

  #open() {
    this.#port = chrome.runtime.connect({ name: this.name });
    this.#port.onMessage.addListener((message) => this.owner.receive(message));
    this.#port.onDisconnect.addListener(() => {
      void chrome.runtime?.lastError;
      setTimeout(() => this.#reopen(), 100);
    });
  }

  #reopen() {
    if (!this.#port) return;
    if (!chrome.runtime?.id) return this.owner.lost?.();
    this.#open();
    this.owner.reopened?.();
  }
}
