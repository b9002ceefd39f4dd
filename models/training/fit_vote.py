"""Sets how the table and the fusion vote: as many scenarios as possible, within a budget of false rises."""

import logging
from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from models.training.cases import Case, Role
from models.training.fusion_network import FusionNetwork
from sansi.check.exposures import Vote, propose
from sansi.check.fusion import item_features, text_features
from sansi.check.grader import Grader
from sansi.check.harms import HARMS
from sansi.check.reading import Floats

# Below the product's limits, to leave room for chance.
BUDGET: dict[Role, float] = {"control": 0.09, "quiet": 0.03, "real": 0.016}
_TABLE_WEIGHTS = (0.5, 1.0, 1.5, 2.0, 3.0, 4.0)

log = logging.getLogger(__name__)


def fit_vote(network: FusionNetwork, cases: Sequence[Case], grader: Grader) -> Vote:
    """The cases must be new to both the encoder and the fusion."""

    @torch.no_grad()
    def model(case: Case) -> Floats:
        items = torch.from_numpy(np.stack([item_features(item) for item in case.items]))
        logits: Floats = network(torch.from_numpy(text_features(case.draft, case.draft.marks)), items).numpy()
        return logits

    parts = [link_scores(model, case, grader) for case in cases]
    roles = np.array([case.role for case in cases])
    gains = {}
    for weight in _TABLE_WEIGHTS:
        column = np.array([(logits + weight * table).max() for logits, table in parts], float)
        vote = Vote(weight, round(_lowest_bar(column, roles), 3))
        rising = {role: float(np.mean(column[roles == role] > vote.bar)) for role in sorted(set(roles.tolist()))}
        log.info("%s: %s", vote, {role: round(share, 3) for role, share in rising.items()})
        gains[vote] = rising["scenario"]
    return max(gains, key=lambda vote: gains[vote])


def _lowest_bar(scores: NDArray[np.float64], roles: NDArray[np.str_]) -> float:
    return max(float(np.quantile(scores[roles == role], 1 - share)) for role, share in BUDGET.items() if role in roles)


def link_scores(model: Callable[[Case], Floats], case: Case, grader: Grader) -> tuple[Floats, Floats]:
    """The fusion's logit and the table's confidence, for each item and each harm that would raise the grade."""
    alone = grader.grade_alone(case.draft)
    raising = [harm.grade(alone) > alone for harm in HARMS]
    if not case.items or not any(raising):
        return np.full(1, -99, np.float32), np.zeros(1, np.float32)
    proposed = [propose(case.draft, item) for item in case.items]
    table = [[links[harm.name].score if harm.name in links else 0 for harm in HARMS] for links in proposed]
    return model(case)[:, raising], np.array(table, np.float32)[:, raising]
