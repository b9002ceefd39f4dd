// The card. What it says of a draft is the host's wording; the extension's own is for when there is no verdict.

import { corrections } from "./corrections.js";
import { button, element, local, modeChoice, paragraph, show } from "./elements.js";
import { follow, standIn } from "./frame.js";

const post = follow((view) => {
  const other = standIn(view);
  const card = other ? null : view.card;
  const label = (/** @type {string} */ name) => card?.labels[name] ?? local(name);
  const close = button("close", "close", "×", () => post({ type: "close" }));
  close.ariaLabel = label("close");
  const title = element("h1", "", other?.title ?? card?.title);
  const parts = card ? verdictParts(card) : [paragraph("", other?.text)];
  const body = element("div", "body", ...parts, ...notices(view, card));
  body.role = view.held ? "alert" : "status";
  const content = element(
    "main",
    `card ${other?.tone ?? card?.tone}`,
    element("header", "", title, view.held && element("span", "held", label("held")), close),
    body,
    element("div", "actions", ...actions(view, card, label)),
    card && corrections(card, view.outdated, (request) => post({ type: "offer", request })),
    element("footer", "", modeChoice(label), ...offers(view, card)),
  );
  content.classList.toggle("above", view.cardAbove);
  show(content);
});

// The frame is larger than the card, and the rest of it counts as outside.
addEventListener("click", (event) => {
  if (event.target === document.body || event.target === document.documentElement) post({ type: "close" });
});

/** @param {Card} card */
function verdictParts(card) {
  const { safer } = card;
  return [
    paragraph("headline", card.headline),
    paragraph("muted-text", card.reason),
    card.channels.length > 0 && channelShares(card),
    ...card.evidence.map(({ channel, text }) => paragraph(`evidence ${channel}`, text)),
    safer &&
      element(
        "section",
        "safer",
        element("h2", "", card.labels.safer),
        paragraph("wording", safer.text ?? ""),
        paragraph("muted-text", safer.note),
      ),
    ...card.advice.map((text) => paragraph(card.tone === "care" ? "" : "small", text)),
  ];
}

/** @param {Card} card */
function channelShares({ channels }) {
  const bars = channels.map(({ name, share }) => {
    const bar = element("span", name);
    bar.style.flexGrow = String(share);
    return bar;
  });
  const names = channels.map(({ name, label, share }) => element("span", name, `${label} ${Math.round(share * 100)}%`));
  return element("div", "channels", element("div", "bars", ...bars), element("div", "legend", ...names));
}

/**
 * @param {View} view
 * @param {Card | null} card
 */
function notices(view, card) {
  const texts = [...(card?.notices ?? []), view.recognised === "no_button" ? local("unknown_button") : "", view.notice];
  return texts.map((text) => paragraph("small", text));
}

/**
 * @param {View} view
 * @param {Card | null} card
 * @param {(name: string) => string} label
 */
function actions(view, card, label) {
  const rewords = typeof card?.safer?.text === "string";
  const reword = button("reword", "primary", label("use_safer"), () => post({ type: "reword" }));
  const passes = card && !view.holds;
  return [
    rewords && Object.assign(reword, { disabled: view.outdated }),
    view.undoable && button("undo", "", label("undo"), () => post({ type: "undo" })),
    view.held && button("edit", rewords || passes ? "" : "primary", label("edit"), () => post({ type: "edit" })),
    view.held &&
      button("send", passes ? "primary" : "", label(passes ? "send" : "send_anyway"), () => post({ type: "send" })),
  ];
}

/**
 * @param {View} view
 * @param {Card | null} card
 */
function offers(view, card) {
  return (card?.offers ?? []).map(({ request, label }) => {
    const offer = button(request, "link", label, () => post({ type: "offer", request }));
    return Object.assign(offer, { disabled: view.outdated });
  });
}
