// What the badge and the card share.

import { local } from "./elements.js";

/**
 * @param {(view: View, post: (message: FromFrame) => void) => void} render
 *   Never called in a frame that the page has embedded itself.
 */
export function follow(render) {
  /** @type {View | null} */
  let view = null;
  const post = (/** @type {FromFrame} */ message) => link.post(message);
  const update = () => view && render(view, post);
  /** @type {Link<View, FromFrame>} */
  const link = new Link(location.hash.slice(1), {
    receive(received) {
      view = received;
      update();
    },
  });
  mode.follow(update);
  addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
  addEventListener("keydown", (event) => event.key === "Escape" && post({ type: "edit" }));
  return post;
}

/**
 * What to say in place of a verdict, or null if there is one to show.
 * @param {View} view
 * @returns {{tone: "idle" | "paused" | "unchecked", title: string, text: string} | null}
 */
export function standIn(view) {
  if (mode.now === "paused") return { tone: "paused", title: local("paused"), text: local("mode_paused_hint") };
  if (view.recognised === "no") return { tone: "unchecked", title: local("not_checked"), text: local("unknown_box") };
  if (view.problem) return { tone: "unchecked", title: local("not_checked"), text: view.problem };
  if (view.held && view.outdated) return { tone: "unchecked", title: local("not_checked"), text: local("host_slow") };
  if (view.empty) return { tone: "idle", title: local("name"), text: local("ready") };
  // A warning may linger while its draft is edited. An all-clear may not.
  if (!view.card || (view.outdated && view.card.tone === "clear")) {
    return { tone: "idle", title: local("checking"), text: "" };
  }
  return null;
}
