// Listens on the window in the capture phase, from before the page's own scripts: so it is first, and needs no watch
// for boxes that appear later. It heeds only what the user does.

/** @type {Map<EventTarget | null, Guard>} */
const guards = new Map();
/** A page may turn a tap or a key into a click of its own. It gets one check for each, and no more to probe with. */
let gestureUnused = false;
let enterIsHeld = false;

/** @param {HTMLElement} box */
function guardOf(box) {
  let guard = guards.get(box);
  if (!guard) {
    guard = new Guard(box, () => guards.delete(box));
    guards.set(box, guard);
    guard.wake();
  }
  return guard;
}

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} handle
 */
function on(type, handle) {
  const heeded = (/** @type {Event} */ event) => event.isTrusted || (type === "click" && gestureUnused);
  // Once the extension is removed or reloaded, this script lingers, and must not stand in the way.
  addEventListener(type, (event) => chrome.runtime?.id && heeded(event) && handle(event), { capture: true });
}

/** @param {Event} event */
function boxOf(event) {
  return Composer.looksLikeBox(event.target) ? /** @type {HTMLElement} */ (event.target) : null;
}

/** @param {Event} event */
function hold(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event A card would cover Weibo's own menus, and an empty box that is left needs no badge. */
function leaveOthers({ target, type }) {
  for (const guard of guards.values()) {
    const isNear = target instanceof Node && guard.isAbout(target);
    if (!isNear || (type === "click" && target !== guard.box)) guard.close();
    if (!isNear && guard.isIdle && guard.box !== document.activeElement) guard.end();
    else guard.refreshSoon();
  }
}

/** @param {KeyboardEvent} event */
function isSendKey(event) {
  return (event.key === "Enter" || event.code === "Enter") && (event.ctrlKey || event.metaKey);
}

for (const type of /** @type {const} */ (["input", "change", "drop", "paste"])) on(type, HeldPictures.take);

on("focusin", (event) => {
  leaveOthers(event);
  const box = boxOf(event);
  if (box && guards.has(box)) guardOf(box).wake();
  else if (box) guardOf(box);
});

on("input", (event) => {
  const box = boxOf(event);
  if (!box) return;
  const guard = guardOf(box);
  guard.composing = event instanceof InputEvent && event.isComposing;
  guard.typed();
});

// Browsers do not mark every end of a composition as the user's own.
addEventListener(
  "compositionend",
  (event) => {
    const guard = guards.get(event.target);
    if (!guard?.composing) return;
    guard.composing = false;
    guard.typed();
  },
  { capture: true },
);

on("pointerup", () => (gestureUnused = true));

on("click", (event) => {
  if (Guard.releasing) return;
  const found = Composer.sentBy(event.target);
  if (!found) return leaveOthers(event);
  gestureUnused = false;
  const { box, control } = found;
  const resend = () => (control.isConnected ? control : new Composer(box).controls[0])?.click();
  if (!guardOf(box).allows(resend)) hold(event);
});

on("keydown", (event) => {
  gestureUnused = true;
  if (event.key === "Escape" && !event.isComposing) guards.get(event.target)?.close();
  const box = isSendKey(event) && boxOf(event);
  if (!box) return;
  // The input method has the key already. The page must not take it for a send of what has not been checked.
  if (event.isComposing || event.keyCode === 229) {
    enterIsHeld = mode.now === "guard";
    if (enterIsHeld) event.stopImmediatePropagation();
    return;
  }
  const { ctrlKey, metaKey } = event;
  const key = { key: "Enter", code: "Enter", keyCode: 13, ctrlKey, metaKey, bubbles: true, cancelable: true };
  const resend = (/** @type {boolean} */ anyway) => {
    // A draft that passed gets the key again, whatever the page makes of it. "Send anyway" must surely send.
    const control = anyway && new Composer(box).controls[0];
    if (control) control.click();
    else for (const type of ["keydown", "keyup"]) box.dispatchEvent(new KeyboardEvent(type, key));
  };
  enterIsHeld = !guardOf(box).allows(resend);
  if (enterIsHeld) hold(event);
});

// A page may send when the key comes up.
on("keyup", (event) => {
  if (enterIsHeld && isSendKey(event)) event.stopImmediatePropagation();
});

on("pagehide", () => guards.forEach((guard) => guard.end()));

// So that the host can stop while Weibo lies in a tab in the background.
document.addEventListener("visibilitychange", () => {
  for (const guard of guards.values()) if (document.hidden && guard.isIdle) guard.end();
});

mode.follow(() => guards.forEach((guard) => guard.wake()));
