import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "packaging"))  # Scripts, not a package: pip has one of that name.
