/* exported HeldPictures */

const PART_BYTES = 512 * 1024;

/** Files that the user chose, dropped or pasted. Weibo would upload them at once, so it sees none until they are let go. */
class HeldPictures {
  /** @type {HeldPictures[]} Only the first is being checked and shown. */
  static #waiting = [];

  /** @type {Map<number, Uint8Array<ArrayBuffer>[]>} The parts of each covered copy. */
  #copies = new Map();
  #anchor = document.createElement("sansi-pictures");
  /** @type {Link<ToPictures, FromPictures> | null} */
  #link = null;

  /** @param {Event} event An `input` or `change` of a file field, a `drop` or a `paste`. */
  static take(event) {
    const { target } = event;
    if (mode.now !== "guard" || !(target instanceof Element) || WEIBO.privateMessages.test(location.pathname)) return;
    const field = target instanceof HTMLInputElement && target.type === "file" ? target : null;
    const transfer = event instanceof DragEvent ? event.dataTransfer : event instanceof ClipboardEvent && event.clipboardData;
    const files = [...((transfer || field)?.files ?? [])];
    // A field's `change` follows its `input`, by when it is empty. The page would take that for a cancelled choice.
    const isEcho = event.type === "change" && HeldPictures.#waiting.some((each) => each.field && each.field === field);
    const hasPictures = files.some(({ type, name }) => /^(image|video)\//.test(type) || /\.hei[cf]$/i.test(name));
    if (hasPictures || isEcho) event.stopImmediatePropagation();
    if (!hasPictures) return;
    // Text that is pasted along with a picture still goes into the box.
    if (!(event.type === "paste" && target instanceof HTMLTextAreaElement)) event.preventDefault();
    if (field) field.value = "";
    const held = new HeldPictures(files, target, field, event.type);
    if (HeldPictures.#waiting.push(held) === 1) held.#start();
  }

  /**
   * @param {File[]} files
   * @param {Element} target
   * @param {HTMLInputElement | null} field
   * @param {string} type
   */
  constructor(files, target, field, type) {
    this.files = files;
    this.target = target;
    this.field = field;
    this.type = type;
  }

  #start() {
    const token = `pictures-${crypto.randomUUID()}`;
    const announce = () => this.#link?.post({ type: "held", files: this.files.map(({ size, type }) => ({ size, type })) });
    this.#link = new Link(token, { receive: (m) => this.#receive(m), reopened: announce, lost: () => this.#end([]) });
    announce();
    const place = "position:fixed;inset:auto 0 0 auto;width:min(430px,100vw);height:min(620px,100vh)";
    const frame = Overlay.frame("pictures", token, place);
    frame.popover = "manual";
    this.#anchor.attachShadow({ mode: "closed" }).append(frame);
    document.documentElement.append(this.#anchor);
    frame.showPopover();
  }

  /** @param {ToPictures} message */
  #receive(message) {
    if (message.type === "read") {
      const part = this.files[message.index].slice(message.offset, message.offset + PART_BYTES);
      const reader = new FileReader();
      reader.onloadend = () => {
        const data = reader.error ? null : String(reader.result).replace(/^[^,]*,?/, "");
        this.#link?.post({ type: "part", data, next: message.offset + part.size });
      };
      reader.readAsDataURL(part);
    } else if (message.type === "copy") {
      const parts = message.offset ? (this.#copies.get(message.index) ?? []) : [];
      this.#copies.set(message.index, [...parts, Uint8Array.from(atob(message.data), (each) => each.charCodeAt(0))]);
    } else if (message.type === "release") {
      this.#end(message.chosen.map(({ index, extension }) => (extension ? this.#copy(index, extension) : this.files[index])));
    }
  }

  /**
   * @param {number} index
   * @param {string} extension
   */
  #copy(index, extension) {
    const type = `image/${extension === "jpg" ? "jpeg" : extension}`;
    return new File(this.#copies.get(index) ?? [], `picture-${index + 1}.${extension}`, { type });
  }

  /** @param {File[]} files What the page gets. */
  #end(files) {
    this.#link?.close();
    this.#anchor.remove();
    HeldPictures.#waiting.shift();
    if (files.length) this.#handOver(files);
    if (this.type === "drop") this.target.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
    const [next] = HeldPictures.#waiting;
    if (next && chrome.runtime?.id) next.#start();
  }

  /** @param {File[]} files Through a file field where there is one: in Firefox a made-up paste carries no files. */
  #handOver(files) {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    const options = { bubbles: true, cancelable: true, composed: true };
    const field = this.field ?? Composer.fileFieldNear(this.target);
    if (field) {
      field.files = transfer.files;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, options));
    } else if (this.type === "drop") {
      this.target.dispatchEvent(new DragEvent("drop", { ...options, dataTransfer: transfer }));
    } else {
      this.target.dispatchEvent(new ClipboardEvent("paste", { ...options, clipboardData: transfer }));
    }
  }
}
