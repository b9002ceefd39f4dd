"""Small phrases that need no forecast."""

from collections.abc import Iterable, Sequence

from sansi.check.kinds import Category
from sansi.i18n import tr

_NAMED = 3


def percent(chance: float) -> str:
    """Never 0%: no audience is free of risk."""
    if chance < 0.0005:
        return "<0.1%"
    return f"{100 * chance:.{0 if 0.1 <= chance <= 0.99 else 1}f}".removesuffix(".0") + "%"


def few_of(names: Sequence[str]) -> str:
    listed = tr("reach.comma").join(names[:_NAMED])
    return tr("reach.and_more", names=listed, more=len(names) - _NAMED) if len(names) > _NAMED else listed


def category_names(categories: Iterable[Category]) -> str:
    return tr("reach.comma").join(tr(f"verdict.category_{category}") for category in categories)


def exact_percent(tolerance: float) -> str:
    return f"{100 * tolerance:.3g}%"
