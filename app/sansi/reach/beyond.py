"""The people beyond the friends. Nothing is known of them but their numbers, so they are a branching process."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from sansi.reach.cascade import Chances, Numbers

TOLD = 1.0  # How many outsiders hear of it from someone who retells it.
STRANGER_RETELLS = 0.02


@dataclass(frozen=True, eq=False)
class Beyond:
    own_readers: Chances  # Equally likely numbers of outsiders who read it from the user.
    repost_share: Chances  # For each person, how much of their passing on is reposting.
    readers: Chances  # And how many outsiders read their repost.
    stranger_passes: float = STRANGER_RETELLS
    stranger_reaches: float = TOLD

    def from_user(self, runs: int, random: Generator) -> tuple[Numbers, Numbers]:
        return self._branch(random.choice(self.own_readers, runs), random)

    def from_leaders(self, people: Numbers, random: Generator) -> tuple[Numbers, Numbers]:
        reposted = random.random(len(people)) < self.repost_share[people]
        return self._branch(np.where(reposted, self.readers[people], TOLD), random)

    def _branch(self, expected: Chances, random: Generator) -> tuple[Numbers, Numbers]:
        """For each source, how many outsiders see it, and in how many steps."""
        count, steps = np.zeros((2, len(expected)), np.int64)
        going = np.arange(len(expected))
        while len(going):
            new = random.poisson(expected)
            going, new = going[new > 0], new[new > 0]
            count[going] += new
            steps[going] += 1
            expected = random.binomial(new, self.stranger_passes) * self.stranger_reaches
        return count, steps
