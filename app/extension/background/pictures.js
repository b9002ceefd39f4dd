// One batch of held pictures and its frame. The page's side gets only what to hand over; the frame gets the verdicts.

import { signedIn } from "./account.js";
import * as host from "./host.js";

const POLL_MS = 100;

export class PictureSession {
  /** @type {chrome.runtime.Port | null} */
  #page = null;
  /** @type {Set<chrome.runtime.Port>} */
  #frames = new Set();
  #uid = Promise.resolve("");
  /** @type {HeldPicture[]} */
  #pictures = [];
  /** @type {(part: {data: string | null, next: number}) => void} */
  #takePart = () => {};
  #busy = false;

  /** @param {{ended(): void}} owner */
  constructor(owner) {
    this.owner = owner;
  }

  /**
   * @param {chrome.runtime.Port} port
   * @param {number} tabId
   */
  joinBox(port, tabId) {
    this.#page = port;
    this.#uid = signedIn(tabId);
    port.onMessage.addListener((/** @type {FromPictures} */ message) => {
      if (message.type === "part") return this.#takePart(message);
      this.#pictures = message.files.map((file, index) => ({ ...file, index, wantsCover: false, card: null }));
      this.#work();
    });
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      this.#page = null;
      this.#pictures = [];
      this.#takePart({ data: null, next: 0 });
      this.owner.ended();
    });
  }

  /** @param {chrome.runtime.Port} port */
  joinFrame(port) {
    this.#frames.add(port);
    port.onMessage.addListener((message) => this.#fromFrame(message));
    port.onDisconnect.addListener(() => {
      void chrome.runtime.lastError;
      this.#frames.delete(port);
      if (!this.#page) this.owner.ended();
    });
    this.#show();
  }

  /** @param {ToPictures} message */
  tell(message) {
    this.#page?.postMessage(message);
  }

  /** @param {PictureCommand} command */
  #fromFrame(command) {
    if (command.type === "anyway") return this.#release();
    if (command.type === "cover") {
      for (const each of this.#pictures) each.wantsCover ||= !!each.card?.findings.length && !each.card.extension;
    } else {
      this.#pictures = this.#pictures.filter(({ index }) => command.type === "leave_out" && index !== command.index);
      if (!this.#pictures.length) return this.#release();
    }
    this.#work();
  }

  async #work() {
    this.#show();
    if (this.#busy) return;
    this.#busy = true;
    for (let picture; (picture = this.#pictures.find((each) => !each.card || each.wantsCover)); this.#show()) {
      picture.card = await this.#check(picture).catch(notChecked);
      picture.wantsCover = false;
    }
    this.#busy = false;
    if (this.#pictures.length && this.#pictures.every(({ card }) => card && !card.holds)) this.#release();
  }

  /**
   * @param {HeldPicture} picture
   * @returns {Promise<PictureCard>}
   */
  async #check(picture) {
    if (picture.type.startsWith("video/")) throw new Error(chrome.i18n.getMessage("pictures_video"));
    const [key, uid, cover] = [crypto.randomUUID(), await this.#uid, Number(picture.wantsCover)];
    try {
      await this.#upload(picture, key);
      let card;
      while (!(card = await host.ask("picture_check", { key, uid, cover })).tone) {
        this.#stopUnlessHeld(picture);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
      if (card.extension) await this.#download(picture, key);
      return card;
    } finally {
      host.ask("picture_forget", { key }).catch(() => {});
    }
  }

  /**
   * @param {HeldPicture} picture
   * @param {string} key
   */
  async #upload(picture, key) {
    let offset = 0;
    do {
      this.#stopUnlessHeld(picture);
      this.tell({ type: "read", index: picture.index, offset });
      /** @type {{data: string | null, next: number}} */
      const { data, next } = await new Promise((resolve) => (this.#takePart = resolve));
      if (data === null) throw new Error(chrome.i18n.getMessage("pictures_unreadable"));
      await host.ask("picture_part", { key, offset, size: picture.size, data });
      offset = next;
    } while (offset < picture.size);
  }

  /**
   * @param {HeldPicture} picture
   * @param {string} key
   */
  async #download({ index }, key) {
    for (let offset = 0, part; (part = await host.ask("picture_copy", { key, offset })).data; offset = part.next) {
      this.tell({ type: "copy", index, offset, data: part.data });
    }
  }

  /** @param {HeldPicture} picture */
  #stopUnlessHeld(picture) {
    if (!this.#pictures.includes(picture)) throw new Error();
  }

  #release() {
    // "As they are" is never taken for a picture whose cover is still being made.
    if (this.#pictures.some((each) => each.wantsCover)) return;
    const chosen = this.#pictures.map(({ index, card }) => ({ index, extension: card?.extension ?? "" }));
    this.#pictures = [];
    this.tell({ type: "release", chosen });
  }

  #show() {
    if (this.#pictures.length) for (const frame of this.#frames) frame.postMessage(this.#pictures);
  }
}

/**
 * @param {Error} error
 * @returns {PictureCard}
 */
function notChecked({ message }) {
  const title = chrome.i18n.getMessage("pictures_not_checked");
  return { tone: "unchecked", holds: true, title, texts: [message], findings: [], preview: "", outlines: [], extension: "" };
}
