// The toolbar's pop-up: whether the host answers, and the mode.

import { button, element, local, modeChoice, paragraph, show } from "./elements.js";

/** @type {Status} */
let status = { text: local("connecting"), offers: [] };

/** @type {Link<Status, string>} */
const link = new Link("popup", {
  receive(received) {
    status = received;
    render();
  },
});

function render() {
  const offers = status.offers.map(({ request, label }) => button(request, "link", label, () => link.post(request)));
  const hint = paragraph("small", local(`mode_${mode.now}_hint`));
  show(
    element(
      "main",
      "idle",
      element("header", "", element("h1", "", local("name"))),
      element("div", "body", paragraph("", status.text), modeChoice(), hint, ...offers),
    ),
  );
}

mode.follow(render);
