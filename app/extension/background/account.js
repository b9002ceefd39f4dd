/**
 * The id of the account that is signed in on the page, or "". It is read from the page's own variables, with no request.
 * @param {number} tabId
 */
export async function signedIn(tabId) {
  const read = () => {
    const { $CONFIG, config } = /** @type {any} */ (window);
    return String($CONFIG?.uid || $CONFIG?.user?.idstr || config?.uid || "");
  };
  const frames = await chrome.scripting.executeScript({ target: { tabId }, world: "MAIN", func: read }).catch(() => []);
  const uid = String(frames[0]?.result);
  return /^\d{1,20}$/.test(uid) ? uid : "";
}
