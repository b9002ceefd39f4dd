// The card for pictures that the page has not been given yet.

import { button, element, local, paragraph, show } from "./elements.js";

const OUTLINE = "#c0342a";
const LONG = 2.5;

/** @type {Link<HeldPicture[], PictureCommand>} */
const link = new Link(location.hash.slice(1), { receive: render });

addEventListener("keydown", (event) => event.key === "Escape" && link.post({ type: "cancel" }));

/** @param {HeldPicture[]} pictures */
function render(pictures) {
  const covering = pictures.some((each) => each.wantsCover);
  const done = pictures.filter((each) => each.card && !each.wantsCover);
  const held = done.filter((each) => each.card?.holds);
  const busy = done.length < pictures.length;
  const warns = held.some((each) => each.card?.tone === "warn");
  const canCover = held.some(({ card }) => card?.findings.length && !card.extension);
  const progress = `${local(covering ? "pictures_covering" : "pictures_checking")} ${done.length}/${pictures.length}`;
  const title = busy ? progress : local(warns ? "pictures_warn" : "pictures_unchecked");
  const body = element("div", "body", ...held.map(section), paragraph("small", local("pictures_local")));
  body.role = busy ? "status" : "alert";
  const cover = button("cover", "primary", local("pictures_cover"), () => link.post({ type: "cover" }));
  const anyway = button("anyway", "", local(warns ? "pictures_anyway" : "pictures_anyway_unchecked"), () =>
    link.post({ type: "anyway" }),
  );
  show(
    element(
      "main",
      `card above ${warns ? "warn" : busy ? "idle" : "unchecked"}`,
      element("header", "", element("h1", "", title), element("span", "held", local("pictures_held"))),
      body,
      element(
        "div",
        "actions",
        canCover && Object.assign(cover, { disabled: busy }),
        Object.assign(anyway, { disabled: covering }),
        button("cancel", "", local("pictures_cancel"), () => link.post({ type: "cancel" })),
      ),
    ),
  );
}

/** @param {HeldPicture} picture */
function section({ index, card }) {
  if (!card) return null;
  const leaveOut = button(`leave-${index}`, "link", local("pictures_leave_out"), () => link.post({ type: "leave_out", index }));
  const name = `${local("pictures_picture")} ${index + 1}${card.extension ? local("pictures_copy") : ""}`;
  return element(
    "section",
    `picture ${card.tone}`,
    element("h2", "", element("span", "", name), element("span", "level", card.title), leaveOut),
    ...card.texts.map((text) => paragraph("", text)),
    card.preview && preview(card),
    element("div", "sights", ...card.findings.map((text) => element("span", "", text))),
  );
}

/** @param {PictureCard} card It is drawn on a canvas, since these pages may load no picture from an address. */
function preview(card) {
  const canvas = element("canvas", "");
  const bytes = Uint8Array.from(atob(card.preview), (each) => each.charCodeAt(0));
  createImageBitmap(new Blob([bytes])).then((bitmap) => {
    const { width, height } = Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    canvas.classList.toggle("long", height > LONG * width);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(bitmap, 0, 0);
    Object.assign(pen, { strokeStyle: OUTLINE, fillStyle: `${OUTLINE}24`, lineWidth: 3 });
    for (const outline of card.outlines) {
      pen.beginPath();
      for (const [x, y] of outline) pen.lineTo(x * width, y * height);
      pen.closePath();
      pen.fill();
      pen.stroke();
    }
  });
  return canvas;
}
