"""Measures of agreement with labels."""

import numpy as np


def f1(said, real):
    said, real = np.asarray(said), np.asarray(real)
    return 2 * (said & real).sum() / max(1, said.sum() + real.sum())


def kappa(said, real):
    """With quadratic weights."""
    said, real = np.asarray(said, float), np.asarray(real, float)
    return 1 - np.mean((said - real) ** 2) / (said.var() + real.var() + (said.mean() - real.mean()) ** 2)


def is_right(found, labelled):
    """The labelled category, overlapping the labelled phrase, and at most twice as long plus ten characters."""
    return (
        found["category"] == labelled["category"]
        and found["start"] < labelled["end"]
        and labelled["start"] < found["end"]
        and found["end"] - found["start"] <= 2 * (labelled["end"] - labelled["start"]) + 10
    )


def findings_f1(pairs):
    """Each pair is a post's findings and its labelled ones."""
    precision = np.mean([any(is_right(each, label) for label in labels) for found, labels in pairs for each in found])
    recall = np.mean([any(is_right(each, label) for each in found) for found, labels in pairs for label in labels])
    return 2 * precision * recall / (precision + recall)
