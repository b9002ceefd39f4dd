"""Trains the BP grader on posts that the encoder has not seen, and sets its thresholds on dev."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, replace

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from models.training.corpus import Corpus
from models.training.scenarios import Scenario
from sansi.account import Post
from sansi.check import model_files
from sansi.check.grader import FEATURES, INPUT_SCALE, STEPS, Grader, features, grades_of, targets_of
from sansi.check.reader import Reader
from sansi.check.reading import Floats
from sansi.check.verdict import PRIVATE_GRADE, WARN_GRADE

_HIDDEN = 16
_DECAY = 0.04  # Strong: with a few thousand rows, a freer network did worse on dev than the encoder alone.
_FALSE_WARNINGS = 0.0039  # Of grade 1–2 posts.
_SHIFTS = np.arange(-2, 2.01, 0.1)

log = logging.getLogger(__name__)


def fit_grader(corpus: Corpus, scenarios: Sequence[Scenario], reader: Reader) -> Grader:
    held = [scenario for scenario in scenarios if scenario.held]
    real = corpus.newly_labelled(held=True)
    readings = reader.read_posts([Post(text=example.text) for example in real])
    rows = [features(reading) for reading in readings]
    rows += [features(reader.read(scenario.draft.text), scenario.grade) for scenario in held]
    grades = [example.grade for example in real] + [scenario.grade for scenario in held]
    weights = [1.0] * len(real) + [0.25] * len(held)
    grader = _fit(np.stack(rows), np.array(grades), weights)
    if dev := corpus.dev_rows:
        readings = reader.read_posts([Post(text=row["text"]) for row in dev])
        grader = _with_thresholds(grader, np.stack([features(reading) for reading in readings]), corpus)
    np.savez(model_files.GRADER, **asdict(grader))
    return grader


def _fit(rows: Floats, grades: NDArray[np.int_], weights: Sequence[float]) -> Grader:
    torch.manual_seed(0)
    hidden, output = torch.nn.Linear(FEATURES, _HIDDEN), torch.nn.Linear(_HIDDEN, STEPS)
    inputs, targets = torch.from_numpy(rows), torch.from_numpy(targets_of(grades))
    optimiser = torch.optim.Adam([*hidden.parameters(), *output.parameters()], 0.01)
    start = hidden.weight.detach().clone()
    for _ in range(400):
        logits = inputs[:, :STEPS] + output(torch.relu(hidden(inputs * torch.from_numpy(INPUT_SCALE))))
        loss = functional.binary_cross_entropy_with_logits(logits, targets, torch.tensor(weights)[:, None]) * STEPS
        # The hidden units are held near their start, not near zero: corrections need them alive.
        penalty = (hidden.weight - start).square().sum() + output.weight.square().sum() + output.bias.square().sum()
        optimiser.zero_grad()
        torch.autograd.backward(loss + _DECAY * penalty)
        optimiser.step()
    return Grader(*(part.detach().numpy() for layer in (hidden, output) for part in (layer.weight.T, layer.bias)))


def _with_thresholds(grader: Grader, rows: Floats, corpus: Corpus) -> Grader:
    """The best F1 on each step up to grade 4; then as many warnings as the budget of false ones allows."""
    truth = np.array([row["grade"] for row in corpus.dev_rows])
    natural = np.array([row["sample"] != "keyword" for row in corpus.dev_rows])
    logits = grader.logits(rows)
    shifts = np.zeros(STEPS, np.float32)

    def f1(step: int, shift: float) -> float:
        # Each post counts by how far it is from the line: a hard count would chase the luck of a few.
        said, real = 1 / (1 + np.exp(-3 * (logits[natural, step] + shift))), truth[natural] > step + 1
        return float(2 * said[real].sum() / (said.sum() + real.sum()))

    warn = WARN_GRADE - 2
    for step in range(warn):
        shifts[step] = _SHIFTS[np.argmax([f1(step, shift) for shift in _SHIFTS])]
    for shift in _SHIFTS[::-1]:
        shifts[warn] = shift
        if np.mean(grades_of(logits + shifts)[truth < PRIVATE_GRADE] >= WARN_GRADE) <= _FALSE_WARNINGS:
            break
    log.info("grader shifts %s", shifts)
    return replace(grader, output_bias=grader.output_bias + shifts)
