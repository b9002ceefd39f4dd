/* exported Overlay */

const BADGE_SIZE = 26;
const CARD = { width: 400, tallest: 620, shortest: 400 };

/**
 * What Sansi puts on the page: the underlines, and frames of the extension's origin for the badge and the card.
 * It sits beside the box, so the browser scrolls, clips and stacks it with the box, and no script runs for that.
 * The frames' sizes depend on the page's layout alone: the page could measure them.
 */
class Overlay {
  underlines = new Underlines();
  cardAbove = false;
  #anchor = document.createElement("sansi-overlay");
  #shadow = this.#anchor.attachShadow({ mode: "closed" });
  #badge;
  /** @type {HTMLIFrameElement | null} */
  #card = null;
  #textWidth = 0;
  #sizes;
  #scrolled = () => this.underlines.scroll(this.box);

  /**
   * @param {HTMLElement} box
   * @param {string} token
   * @param {() => void} vanished
   */
  constructor(box, token, vanished) {
    this.box = box;
    this.token = token;
    this.#anchor.style.cssText = "all:initial!important;position:absolute!important;z-index:1!important";
    this.#badge = Overlay.frame("badge", token, `position:absolute;width:${BADGE_SIZE}px;height:${BADGE_SIZE}px`);
    this.#shadow.append(this.underlines.element, this.#badge);
    this.#sizes = new ResizeObserver(([entry]) => {
      this.#textWidth = entry.contentRect.width;
      if (Composer.isShown(box)) this.place();
      else vanished();
    });
    this.#sizes.observe(box);
    box.addEventListener("scroll", this.#scrolled, { passive: true });
  }

  get isOpen() {
    return !!this.#card;
  }

  place() {
    const { box } = this;
    if (this.#anchor.parentNode !== box.parentNode) box.after(this.#anchor);
    const left = box.offsetLeft - this.#anchor.offsetLeft + box.clientLeft;
    const top = box.offsetTop - this.#anchor.offsetTop + box.clientTop;
    const badgeTop = Math.max(box.clientHeight - BADGE_SIZE, (box.clientHeight - BADGE_SIZE) / 2);
    Object.assign(this.#badge.style, { left: `${left + box.clientWidth - BADGE_SIZE}px`, top: `${top + badgeTop}px` });
    Object.assign(this.underlines.element.style, { left: `${left}px`, top: `${top}px` });
    this.underlines.fit(box, this.#textWidth);
  }

  /** @param {HTMLElement[]} controls The card keeps clear of them and of the box, where there is room. */
  open(controls) {
    this.place();
    if (this.#card) return;
    const rects = [this.box, ...controls].map((element) => element.getBoundingClientRect());
    const over = Math.min(...rects.map((rect) => rect.top));
    const under = Math.max(...rects.map((rect) => rect.bottom));
    const viewWidth = document.documentElement.clientWidth;
    this.cardAbove = innerHeight - under < CARD.tallest && over > innerHeight - under;
    const room = this.cardAbove ? over : innerHeight - under;
    const width = Math.min(CARD.width, viewWidth);
    const height = Math.min(CARD.tallest, Math.max(CARD.shortest, room), innerHeight);
    const left = Math.max(0, Math.min(rects[0].right + 24, viewWidth) - width);
    const top = Math.max(0, Math.min(this.cardAbove ? over - height : under, innerHeight - height));
    const position = this.#staysInView
      ? `position:fixed;inset:${top}px auto auto ${left}px`
      : `position:absolute;inset:${top + scrollY}px auto auto ${left + scrollX}px`;
    this.#card = Overlay.frame("card", this.token, `${position};width:${width}px;height:${height}px`);
    this.#card.popover = "manual"; // Above everything and clipped by nothing, yet next to the box for the Tab key.
    this.#shadow.append(this.#card);
    this.#card.showPopover();
  }

  close() {
    const hadFocus = this.#card && this.#shadow.activeElement === this.#card;
    this.#card?.remove();
    this.#card = null;
    if (hadFocus) this.box.focus();
  }

  remove() {
    this.#sizes.disconnect();
    this.box.removeEventListener("scroll", this.#scrolled);
    this.#anchor.remove();
  }

  get #staysInView() {
    for (let element = this.box.parentElement; element; element = element.parentElement) {
      if (getComputedStyle(element).position === "fixed") return true;
    }
    return false;
  }

  /**
   * @param {string} page
   * @param {string} token
   * @param {string} style
   */
  static frame(page, token, style) {
    const frame = document.createElement("iframe");
    frame.src = `${chrome.runtime.getURL(`pages/${page}.html`)}#${token}`;
    frame.title = chrome.i18n.getMessage("name");
    // A frame whose colour scheme is not its document's gets an opaque background.
    frame.style.cssText = `border:0;margin:0;padding:0;background:none;color-scheme:light dark;${style}`;
    return frame;
  }
}
