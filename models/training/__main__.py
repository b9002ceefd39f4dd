"""Rebuilds every shipped model. Stopped at any point, the same command goes on from there."""

import argparse
import hashlib
import json
import logging
import random
from dataclasses import asdict
from pathlib import Path

from models.training.caching import CachingEncoder
from models.training.cases import mild_timelines, scenario_cases, timeline_cases
from models.training.corpus import Corpus, written_by_subject
from models.training.examples import held_out
from models.training.export_encoder import export_encoder, load_exported
from models.training.fit_encoder import fit_encoder
from models.training.fit_fusion import fit_fusion, pairs_of
from models.training.fit_grader import fit_grader
from models.training.fit_screen import fit_screen
from models.training.fit_vote import fit_vote
from models.training.fusion_network import export_fusion
from models.training.network import load_start
from models.training.scenarios import training_scenarios
from sansi.bundled import MODELS
from sansi.check import model_files
from sansi.check.grader import Grader
from sansi.check.harms import HARMS
from sansi.check.reader import Reader

STAGES = ("encoder", "grader", "fusion", "screen")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.training", description=__doc__)
    parser.add_argument("--start", type=Path, help="a starting encoder's weights.npz; by default the shipped encoder")
    parser.add_argument("--corpus", type=Path, help="the folder of real posts; without it, written posts alone")
    parser.add_argument("--steps", type=int, default=1700, help="of the encoder, 2,400 tokens each")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="for checkpoints")
    parser.add_argument("--again", nargs="+", choices=STAGES, default=[], help="finished stages to do again")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    work: Path = arguments.work
    work.mkdir(parents=True, exist_ok=True)
    corpus = Corpus(arguments.corpus)
    for stage in arguments.again:
        (work / f"{stage}.done").unlink(missing_ok=True)
    stages = {
        "encoder": lambda: _encoder(arguments.start, corpus, arguments.steps, work),
        "grader": lambda: fit_grader(corpus, training_scenarios(), Reader(CachingEncoder(work))),
        "fusion": lambda: _fusion(corpus, Reader(CachingEncoder(work))),
        "screen": lambda: _record(screen_threshold=fit_screen(corpus, Reader(CachingEncoder(work)), work)),
    }
    for name in STAGES:
        if not (done := work / f"{name}.done").exists():
            logging.info("stage: %s", name)
            stages[name]()
            done.touch()


def _encoder(start: Path | None, corpus: Corpus, steps: int, work: Path) -> None:
    network = load_start(start) if start else load_exported(model_files.ENCODE)
    fit_encoder(network, corpus, steps, work / "encoder.pt")
    export_encoder(network, MODELS)
    digest = hashlib.sha256()
    for path in sorted(MODELS.glob("encode*")):
        digest.update(path.read_bytes())
    _record(encoder=digest.hexdigest()[:12])
    for stage in STAGES[1:]:
        (work / f"{stage}.done").unlink(missing_ok=True)


def _fusion(corpus: Corpus, reader: Reader) -> None:
    backgrounds = mild_timelines(corpus.train_rows) or [_harmless_written()]
    cases = [*timeline_cases(corpus.train_rows, reader), *scenario_cases(training_scenarios(), backgrounds, reader)]
    # The vote is set on a trial network, on half of the scenarios that the encoder has not seen, and on dev.
    apart = {case for case in cases if case.held and held_out(case.text, 0.125)}
    trial = fit_fusion(pairs_of([case for case in cases if case not in apart]))
    vote = fit_vote(trial, [*apart, *timeline_cases(corpus.dev_rows, reader)], Grader.shipped())
    export_fusion(fit_fusion(pairs_of(cases)), model_files.FUSE)
    _record(harms=[harm.name for harm in HARMS], vote=asdict(vote))


def _harmless_written() -> list[str]:
    return random.Random(0).sample([example.text for example in written_by_subject() if example.grade <= 2], 2000)


def _record(**values: object) -> None:
    model_files.MANIFEST.write_text(json.dumps(model_files.manifest() | values, indent=1) + "\n", encoding="utf-8")
    model_files.manifest.cache_clear()


if __name__ == "__main__":
    main()
