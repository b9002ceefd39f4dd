"""Times every feature through each interface, beside the peers. Run it on a machine that is doing nothing else."""

import argparse
import subprocess
import sys

# Each runs in a process of its own, so that memory and caches start afresh.
BENCHMARKS = {
    "check": ["--corpus"],
    "store": [],
    "window": [],
    "browser": [],
    "audit": ["--corpus"],
    "reach": ["speed"],
    "pictures": ["--only", "speed"],
    "corrections": ["--corpus"],
    "circle": ["--corpus"],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", required=True, help="the folder of labelled real posts")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    options = parser.parse_args()
    failed = []
    for name in options.only:
        print(f"\n== {name}", flush=True)
        arguments = [f"--corpus={options.corpus}" if each == "--corpus" else each for each in BENCHMARKS[name]]
        if subprocess.call([sys.executable, "-m", f"tests.bench.{name}", *arguments, *["--quick"] * options.quick]):
            failed.append(name)
    return f"failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
