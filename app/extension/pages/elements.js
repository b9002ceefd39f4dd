// The pages are built from these alone, so that no text is ever read as markup.

export const local = (/** @type {string} */ name) => chrome.i18n.getMessage(name);

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children Those that are empty are left out.
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @param {string} className
 * @param {string | undefined} text
 */
export function paragraph(className, text) {
  return text ? element("p", className, text) : null;
}

/**
 * @param {string} id Keeps the focus on it when the page is built anew.
 * @param {string} className
 * @param {string} label
 * @param {() => void} press
 */
export function button(id, className, label, press) {
  return Object.assign(element("button", className, label), { id, onclick: press });
}

export function modeChoice(label = local) {
  const modes = /** @type {const} */ (["guard", "badge", "paused"]).map((each) => {
    const choice = button(`mode-${each}`, "", label(`mode_${each}`), () => mode.choose(each));
    return Object.assign(choice, { title: local(`mode_${each}_hint`), ariaPressed: String(each === mode.now) });
  });
  return Object.assign(element("div", "modes", ...modes), { role: "group", ariaLabel: local("name") });
}

let shown = "";

/** @param {HTMLElement} content It is left alone if nothing changes, so that no click is lost half-way. */
export function show(content) {
  const markup = new XMLSerializer().serializeToString(content);
  if (markup === shown) return;
  shown = markup;
  const focused = document.hasFocus() && document.activeElement?.id;
  document.documentElement.lang = local("language");
  document.body.replaceChildren(content);
  if (focused) document.getElementById(focused)?.focus();
}
