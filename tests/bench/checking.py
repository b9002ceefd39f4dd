"""What the accuracy benchmarks share: their arguments, and a way to check many lines."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from models.training.caching import CachingEncoder
from sansi import Account, Checker
from sansi.check.reader import Reader

DATA = Path(__file__).parent / "data"


def parser(description):
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--corpus", type=Path, required=True, help="the folder of labelled real posts")
    arguments.add_argument("--cache", type=Path, help="keep encodings in this folder, and check in this process")
    return arguments


def check_all(lines, cache_folder=None):
    """The verdicts on these `--jsonl` lines."""
    if cache_folder:
        reader = cached_reader(cache_folder)
        checkers = (Checker(Account.from_dict(line.get("account") or {}), reader=reader) for line in lines)
        return [
            checker.check(line["text"], line.get("time"), line.get("place")).to_dict()
            for checker, line in zip(checkers, lines, strict=True)
        ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lines.jsonl")
        path.write_text("".join(json.dumps(line) + "\n" for line in lines))
        command = [sys.executable, "-m", "sansi", "check", "--jsonl", path]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=os.environ | {"SANSI_HOME": folder})
    return [json.loads(line) for line in done.stdout.splitlines()]


@cache
def cached_reader(folder):
    folder.mkdir(parents=True, exist_ok=True)
    return Reader(CachingEncoder(folder))


def shared_cases(name):
    return [json.loads(line) for line in (DATA / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()]


def share(name, outcomes):
    outcomes = list(outcomes)
    print(f"{name:<62} {sum(outcomes) / max(1, len(outcomes)):7.1%}  ({sum(outcomes)}/{len(outcomes)})")


def figure(name, value):
    print(f"{name:<62} {value:7.3f}")
