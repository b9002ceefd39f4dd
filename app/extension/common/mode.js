/* exported mode */

/** How much the user wants of Sansi. The browser keeps it, so that it can be paused without the host. */
const mode = {
  /** @type {Mode} */
  now: "guard",

  /** @param {() => void} changed Also called once the saved mode is known. */
  follow(changed) {
    const load = async () => {
      const saved = await chrome.storage.local.get({ mode: "guard" });
      this.now = /** @type {Mode} */ (saved.mode);
      changed();
    };
    chrome.storage.onChanged.addListener(load);
    load();
  },

  /** @param {Mode} chosen */
  choose(chosen) {
    chrome.storage.local.set({ mode: chosen });
  },
};
