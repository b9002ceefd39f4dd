// The native host. It is started on demand, and started anew after it has stopped.

const NAME = "app.sansi.host";
const STUCK_MS = 60_000;

/** The host gave no answer at all, so it is worth asking again. */
export class Unreachable extends Error {}

/** @type {chrome.runtime.Port | null} */
let port = null;
/** @type {Map<number, {resolve(result: any): void, reject(error: Error): void, timer: number}>} */
const pending = new Map();
let lastId = 0;

/** What the host wants shown on every card. */
export let notice = "";

/**
 * Rejects with an error whose message is for the user.
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>}
 */
export function ask(type, fields = {}) {
  if (!port) greet().catch(() => {}); // This request fails with it.
  return request(type, fields);
}

export async function greet() {
  port ??= connect();
  const version = chrome.runtime.getManifest().version;
  ({ notice } = await request("hello", { version, browser: browserKey(), language: chrome.i18n.getUILanguage() }));
}

/** @param {"host_missing" | "host_stopped"} why */
export function stop(why = "host_stopped") {
  port?.disconnect();
  port = null;
  for (const id of pending.keys()) take(id)?.reject(new Unreachable(chrome.i18n.getMessage(why)));
}

function connect() {
  const opened = chrome.runtime.connectNative(NAME);
  opened.onMessage.addListener(({ id, result, error }) => {
    // The host answers in order, so a message that it could not read is the oldest.
    const asker = take(id || (pending.keys().next().value ?? 0));
    if (error) asker?.reject(new Error(error));
    else asker?.resolve(result);
  });
  opened.onDisconnect.addListener(() => {
    const cause = chrome.runtime.lastError ?? /** @type {{error?: Error}} */ (opened).error;
    if (port === opened) stop(/not found|no such|forbidden/i.test(cause?.message ?? "") ? "host_missing" : undefined);
  });
  return opened;
}

/**
 * @param {string} type
 * @param {object} fields
 * @returns {Promise<any>}
 */
function request(type, fields) {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { resolve, reject, timer: setTimeout(stop, STUCK_MS) });
    port?.postMessage({ ...fields, type, id: lastId });
  });
}

/** @param {number} id */
function take(id) {
  const asker = pending.get(id);
  clearTimeout(asker?.timer);
  pending.delete(id);
  return asker;
}

function browserKey() {
  if (navigator.userAgent.includes("Firefox/")) return "firefox";
  if (navigator.userAgent.includes("Edg/")) return "edge";
  const { userAgentData } = /** @type {{userAgentData?: {brands: {brand: string}[]}}} */ (navigator);
  return userAgentData?.brands.some(({ brand }) => brand === "Google Chrome") ? "chrome" : "chromium";
}
