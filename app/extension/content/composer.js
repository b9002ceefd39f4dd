/* exported Composer, WEIBO */

// All that Sansi assumes of Weibo's markup: wording, `woo-` and `m-` classes, and what lies around what.
const WEIBO = {
  placeholder: /新鲜事|新鮮事|评论|評論|回复|回覆|分享心得/,
  commentId: /^comment-textarea-/,
  commentPlaceholder: /评论|評論|回复|回覆/,
  privateMessages: /^\/(message|msg)(\/|$)/,
  control: "button, [role=button], a.m-send-btn",
  sendLabel: /^(发送|发布|评论|转发|回复|發送|發布|發佈|評論|轉發|回覆|send|post|comment|repost|reply)$/i,
  primary: ".woo-button-primary, .m-send-btn",
  opener: ".woo-font--comment, .woo-font--retweet",
  placeClass: /(^|[\s_-])(location|locate|place|position|poi|lbs)([\s_-]|$)/i,
  placePrompt: /^(你在哪[里儿]?|(添加|显示|所在|选择)?(地点|位置|定位)|签到)[?？]?$/,
  /** @type {Map<string, Audience>} */
  audiences: new Map([
    ["公开", "public"],
    ["粉丝", "followers"],
    ["好友圈", "friends"],
    ["仅自己可见", "self"],
    ["群可见", "unknown"],
  ]),
  deepest: 8,
};

/** A box with what belongs to it, as the page stands now. Make a new one each time: Weibo reuses its elements. */
class Composer {
  /** @param {EventTarget | null} target Whether it is something that people write posts in, understood or not. */
  static looksLikeBox(target) {
    if (!(target instanceof HTMLElement) || WEIBO.privateMessages.test(location.pathname)) return false;
    if (target instanceof HTMLInputElement) return WEIBO.placeholder.test(target.placeholder);
    return target instanceof HTMLTextAreaElement || target.isContentEditable;
  }

  /** @param {EventTarget | null} target The box that a click on it sends, if any, and its send control. */
  static sentBy(target) {
    const control = target instanceof Element ? target.closest(WEIBO.control) : null;
    if (!(control instanceof HTMLElement)) return null;
    const boxes = [...document.querySelectorAll("textarea")].filter(Composer.isShown).filter(Composer.looksLikeBox);
    const box = boxes.find((each) => new Composer(each).controls.includes(control));
    return box ? { box, control } : null;
  }

  /** @param {Element} target The field through which the composer around it takes pictures, if any. */
  static fileFieldNear(target) {
    const composers = [...document.querySelectorAll("textarea")].map((box) => new Composer(box));
    const fields = composers.find(({ root }) => root.contains(target))?.root.querySelectorAll("input") ?? [];
    return [...fields].find(({ type, accept }) => type === "file" && /^$|image|jpe?g/.test(accept));
  }

  /** @param {Element} element */
  static isShown(element) {
    return element.checkVisibility({ visibilityProperty: true });
  }

  /** @type {HTMLElement[]} */
  controls = [];

  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box instanceof HTMLTextAreaElement ? box : null;
    this.root = box.parentElement ?? box;
    /** Whether it is surely for a post, a comment, a reply or a repost. */
    this.isKnown = !!this.box && (WEIBO.placeholder.test(this.box.placeholder) || WEIBO.commentId.test(box.id));
    if (!this.box) return;
    const label = (/** @type {Element} */ control) => control.textContent.replace(/\s/g, "");
    this.#climb((control) => control.matches(".m-send-btn") || WEIBO.sendLabel.test(label(control)));
    if (!this.controls.length && this.isKnown) this.#climb((control) => control.matches(WEIBO.primary));
  }

  /** @returns {BoxState["recognised"]} */
  get recognised() {
    return this.controls.length ? "yes" : this.isKnown ? "no_button" : "no";
  }

  /** @returns {Draft} */
  get draft() {
    if (!this.box || this.recognised === "no") return { text: "", place: "", audience: "unknown" };
    return { text: this.box.value.toWellFormed(), place: this.#place.toWellFormed(), audience: this.#audience };
  }

  /**
   * To the nearest ancestor with a send control, but never so far as to take in a post or another box.
   * @param {(control: HTMLElement) => boolean} sends
   */
  #climb(sends) {
    let root = this.box?.parentElement;
    for (let depth = 0; root && depth < WEIBO.deepest; depth++, root = root.parentElement) {
      const others = [...root.querySelectorAll("textarea, article")].filter((other) => other !== this.box);
      if (!root.querySelector(".m-send-btn") && others.some(Composer.isShown)) return;
      const found = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(WEIBO.control))].filter(
        (control) => sends(control) && !control.querySelector(WEIBO.opener),
      );
      if (found.length) {
        const primary = found.filter((control) => control.matches(WEIBO.primary));
        this.controls = primary.length ? primary : found;
        this.root = root;
        return;
      }
    }
  }

  /** A narrow audience lets a warning pass, so it is believed only when nothing speaks against it. */
  get #audience() {
    // A comment is public, and so is the one that a repost makes with its box ticked.
    if (WEIBO.commentPlaceholder.test(this.box?.placeholder ?? "")) return "public";
    if (this.root.querySelector("input[type=checkbox]:checked, .woo-checkbox-checked")) return "public";
    const named = new Set();
    const walker = document.createTreeWalker(this.root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const audience = WEIBO.audiences.get(node.nodeValue?.trim() ?? "");
      const element = node.parentElement;
      if (audience && element && !element.closest("article") && Composer.isShown(element)) named.add(audience);
    }
    return /** @type {Audience} */ (named.size === 1 ? [...named][0] : "unknown");
  }

  get #place() {
    const names = new Set();
    for (const marked of this.root.querySelectorAll("[class]")) {
      if (!WEIBO.placeClass.test(marked.getAttribute("class") ?? "") || marked.closest("article")) continue;
      const tag = marked.textContent.trim() ? marked : marked.parentElement; // An icon's text is beside it.
      if (!(tag instanceof HTMLElement) || tag.contains(this.box) || !Composer.isShown(tag)) continue;
      if (this.controls.some((control) => tag.contains(control))) continue;
      const name = tag.innerText.replace(/[\s×✕]+/g, " ").trim();
      if (name && !WEIBO.placePrompt.test(name)) names.add(name);
    }
    return [...names].join(" ");
  }
}
