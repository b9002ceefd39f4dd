/* exported Underlines */

const TEXT_LAYOUT = `font-family font-size font-style font-weight font-stretch font-kerning font-feature-settings
  line-height letter-spacing word-spacing text-align text-indent text-transform text-rendering text-autospace
  text-spacing-trim direction tab-size white-space word-break overflow-wrap line-break
  padding-top padding-right padding-bottom padding-left`.split(/\s+/);
const UNDERLINE_STYLES = { note: "underline dotted #b07a2a 2px", warn: "underline wavy #d0402e 1.5px" };

/** A textarea cannot style its text, so the lines are drawn under an invisible copy that lies on top of it. */
class Underlines {
  element = document.createElement("div");
  #copy = document.createElement("div");
  #rest = document.createTextNode("");
  #text = "";
  /** @type {Underline[]} */
  #ranges = [];

  constructor() {
    this.element.inert = true; // Hidden from the pointer, from screen readers and from searches of the page.
    this.element.style.cssText = "position:absolute;overflow:hidden;color:transparent;forced-color-adjust:none";
    this.#copy.style.cssText = "text-underline-offset:3px;text-decoration-skip-ink:none";
    this.element.append(this.#copy);
  }

  /**
   * @param {HTMLElement} box
   * @param {number} textWidth To a fraction of a pixel, or lines would break in other places.
   */
  fit(box, textWidth) {
    const style = getComputedStyle(box);
    for (const name of TEXT_LAYOUT) this.#copy.style.setProperty(name, style.getPropertyValue(name));
    this.#copy.style.width = `${textWidth}px`;
    Object.assign(this.element.style, { width: `${box.clientWidth}px`, height: `${box.clientHeight}px` });
    this.scroll(box);
  }

  /** @param {HTMLElement} box */
  scroll(box) {
    this.#copy.style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
  }

  /** @param {Underline[]} ranges In order, and about the text last followed. */
  show(ranges) {
    if (!ranges.length && !this.#ranges.length) return;
    this.#ranges = ranges;
    const parts = document.createDocumentFragment();
    let position = 0;
    for (const { start, end, level } of ranges) {
      const span = document.createElement("span");
      span.style.textDecoration = UNDERLINE_STYLES[level];
      span.textContent = this.#text.slice(start, end);
      parts.append(this.#text.slice(position, start), span);
      position = end;
    }
    this.#copy.replaceChildren(parts, this.#rest);
    this.#showRest();
  }

  /** @param {Underline[]} ranges Those that are not underlined yet are added. */
  add(ranges) {
    const fresh = ranges.filter((one) => !this.#ranges.some((other) => one.start < other.end && other.start < one.end));
    if (fresh.length) this.show([...this.#ranges, ...fresh].sort((one, other) => one.start - other.start));
  }

  /** @param {string} text Lines move with their words until the next check. One whose words were edited goes. */
  follow(text) {
    const old = this.#text;
    this.#text = text;
    if (!this.#ranges.length || old === text) return;
    const last = this.#ranges[this.#ranges.length - 1];
    if (text.startsWith(old.slice(0, last.end))) return this.#showRest();
    const shorter = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
    const shift = text.length - old.length;
    this.show(
      this.#ranges.flatMap((range) => {
        if (range.end <= head) return [range];
        return range.start >= old.length - tail ? [{ ...range, start: range.start + shift, end: range.end + shift }] : [];
      }),
    );
  }

  /** Only what follows the last underline closely can move a line break before it. */
  #showRest() {
    const end = this.#ranges.at(-1)?.end;
    this.#rest.data = end ? this.#text.slice(end, end + 200) : "";
  }
}
