// Joins each box to its frames, and both to the native host. Web pages cannot connect to it.

import * as host from "./host.js";
import { PictureSession } from "./pictures.js";
import { Session } from "./session.js";

const HOST_LINGERS_MS = 5 * 60_000;

/** @type {Map<string, Session | PictureSession>} */
const sessions = new Map();
let lingering = 0;

chrome.runtime.onConnect.addListener((port) => {
  const tabId = port.sender?.tab?.id;
  const isOurPage = port.sender?.url?.startsWith(chrome.runtime.getURL(""));
  if (isOurPage && port.name === "popup") servePopup(port);
  else if (tabId === undefined) port.disconnect();
  // A port's name is a secret of the content script, so a frame that the page embeds itself joins no box.
  else if (isOurPage) sessionFor(`${tabId} ${port.name}`).joinFrame(port);
  else sessionFor(`${tabId} ${port.name}`).joinBox(port, tabId);
});

chrome.storage.onChanged.addListener(markToolbar);
chrome.runtime.onStartup.addListener(markToolbar);

/** @param {string} key */
function sessionFor(key) {
  const ended = () => {
    sessions.delete(key);
    stopHostWhenUnused();
  };
  const session = sessions.get(key) ?? new (key.includes(" pictures-") ? PictureSession : Session)({ ended, changedHost });
  sessions.set(key, session);
  return session;
}

function changedHost() {
  for (const session of sessions.values()) session.tell({ type: "recheck" });
}

function stopHostWhenUnused() {
  clearTimeout(lingering);
  lingering = setTimeout(() => sessions.size || host.stop(), HOST_LINGERS_MS);
}

/** @param {chrome.runtime.Port} port */
function servePopup(port) {
  let open = true;
  /** @param {string} [request] */
  const answer = async (request) => {
    let status;
    try {
      if (request) await host.ask(request).then(changedHost);
      status = await host.ask("status");
    } catch (error) {
      status = { text: /** @type {Error} */ (error).message, offers: [] };
    }
    if (open) port.postMessage(status);
    stopHostWhenUnused();
  };
  port.onDisconnect.addListener(() => (open = false));
  port.onMessage.addListener(answer);
  answer();
}

async function markToolbar() {
  const saved = await chrome.storage.local.get("mode");
  chrome.action.setBadgeText({ text: saved.mode === "paused" ? chrome.i18n.getMessage("toolbar_paused") : "" });
}
