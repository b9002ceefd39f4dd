import { button, local, show } from "./elements.js";
import { follow, standIn } from "./frame.js";

/** @type {Record<string, string>} The others show the grade. */
const SIGNS = { idle: "三", paused: "‖", unchecked: "?", clear: "✓", care: "♡" };

follow((view, post) => {
  const other = standIn(view);
  const unguarded = !other && view.recognised === "no_button";
  const tone = unguarded ? "unchecked" : (other?.tone ?? view.card?.tone ?? "idle");
  const badge = button("badge", tone, SIGNS[tone] ?? String(view.card?.grade), () => post({ type: "toggle" }));
  const words = other ? [other.title, other.text] : [view.card?.title, view.card?.headline];
  badge.title = badge.ariaLabel = [...words, unguarded && local("unknown_button")].filter(Boolean).join("\n");
  badge.classList.toggle("outdated", !other && view.outdated);
  show(badge);
});
