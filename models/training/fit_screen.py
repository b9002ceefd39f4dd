"""Trains the quantized fastText screen on sentences, and sets its threshold for recall."""

import logging
import random
from collections.abc import Iterator
from pathlib import Path

import fasttext
import numpy as np

from models.training.corpus import Corpus, written_by_subject, written_with_kinds
from models.training.examples import Example, Mark
from models.training.scenarios import training_scenarios
from sansi.account import Post
from sansi.check import model_files
from sansi.check.grader import Grader
from sansi.check.reader import Reader
from sansi.check.screen import FLAG, line_of
from sansi.check.verdict import PRIVATE_GRADE, WARN_GRADE
from sansi.text.markup import own_words
from sansi.text.normalise import normalise
from sansi.text.segment import sentences

_FLAGGED_NATURAL = 0.635
_DISTIL_EVERY = 30
_PASS = "__label__pass"

log = logging.getLogger(__name__)


def fit_screen(corpus: Corpus, reader: Reader, work: Path) -> float:
    """Saves the model and returns its threshold."""
    examples = [
        *corpus.train,
        *corpus.newly_labelled(held=False),
        *corpus.newly_labelled(held=True),
    ]
    examples += _distilled(corpus, reader)
    examples += [example for example in examples if example.grade >= WARN_GRADE] * 2
    examples += written_by_subject() + written_with_kinds()
    examples += [text for scenario in training_scenarios() for text in (scenario.draft, *scenario.texts)]
    lines = [line for example in examples for line in _lines(example)]
    random.Random(0).shuffle(lines)
    path = work / "screen.txt"
    path.write_text("".join(lines), encoding="utf-8")
    settings = {"dim": 16, "epoch": 4, "lr": 0.15, "wordNgrams": 2, "minn": 1, "maxn": 2, "bucket": 500_000}
    model = fasttext.train_supervised(str(path), minCount=2, thread=1, verbose=0, **settings)
    model.quantize(cutoff=150_000, dsub=2, qnorm=True, thread=1, verbose=0)
    model.save_model(str(model_files.SCREEN))
    path.unlink()

    def chance(text: str) -> float:
        predicted = (model.f.predict(line_of(sentence), 2, 0.0, "strict") for sentence in _sentences(text))
        return max((score for labels in predicted for score, label in labels if label == FLAG), default=0.0)

    natural = [row["text"] for row in corpus.dev_rows if row["sample"] != "keyword"]
    threshold = float(np.quantile([chance(text) for text in natural], 1 - _FLAGGED_NATURAL)) if natural else 0.02
    log.info("screen threshold %.4f", threshold)
    return round(threshold, 5)


def _distilled(corpus: Corpus, reader: Reader) -> Iterator[Example]:
    """The encoder's word on real posts. It also marks the pieces that their labels leave out."""
    rows = [row for row in corpus.train_rows if row["sample"] == "timeline"] + corpus.unlabelled_rows[::_DISTIL_EVERY]
    posts = [Post(text=row["text"]) for row in rows]
    for post, reading in zip(posts, reader.read_posts(posts), strict=True):
        marks = (Mark(mark.start, mark.end, mark.category, False, (mark.kind,)) for mark in reading.marks)
        yield Example(post.text, Grader.shipped().grade_alone(reading), tuple(marks))


def _sentences(text: str) -> list[str]:
    return sentences(own_words(normalise(text)).text)


def _lines(example: Example) -> Iterator[str]:
    own = own_words(normalise(example.text))
    end = 0
    for sentence in sentences(own.text):
        start = own.text.index(sentence, end)
        end = start + len(sentence)
        first, last = own.span(start, end)
        if any(mark.start < last and first < mark.end for mark in example.marks):
            yield f"{FLAG} {line_of(sentence)}"
        elif example.grade < PRIVATE_GRADE:  # The rest of a private post is neither one nor the other.
            yield f"{_PASS} {line_of(sentence)}"
