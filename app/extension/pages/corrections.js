// What the user can say of a verdict. The host decides what is offered.

import { button, element, paragraph } from "./elements.js";

/**
 * @param {Card} card
 * @param {boolean} disabled
 * @param {(request: string) => void} ask
 */
export function corrections(card, disabled, ask) {
  if (!card.grades.length) return null;
  const link = (/** @type {Offer} */ { request, label }, text = label) =>
    Object.assign(button(request, "link", text, () => ask(request)), { disabled, ariaLabel: label });
  const grades = card.grades.map((offer) => Object.assign(link(offer, String(offer.grade)), { title: offer.label }));
  return element(
    "div",
    "corrections",
    paragraph("small", card.said),
    ...card.corrections.map((offer) => link(offer)),
    element("span", "grades", card.labels.grade, ...grades),
  );
}
