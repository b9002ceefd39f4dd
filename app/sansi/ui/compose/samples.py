import tomllib
from collections.abc import Callable
from functools import partial

from sansi.bundled import RESOURCES
from sansi.i18n import tr
from sansi.ui.widgets.button import Button
from sansi.ui.widgets.flow import Flow
from sansi.ui.widgets.label import Label


def sample_drafts() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "demo_drafts.toml").read_text(encoding="utf-8"))


class Samples(Flow):
    """The demo's drafts: one for each channel, a harmless one and a sad one."""

    def __init__(self, use: Callable[[str], object]) -> None:
        super().__init__(
            Label(tr("ui_demo.samples"), "small", wrap=False),
            *(Button(tr(f"ui_demo.{name}"), partial(use, text), "chip") for name, text in sample_drafts().items()),
        )
