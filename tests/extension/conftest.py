import signal
import sys

import pytest

from tests.extension.installation import PATIENCE


@pytest.fixture(autouse=True)
def deadline():
    """Some of Playwright's calls have no time-out of their own."""
    if sys.platform != "linux":
        pytest.skip("needs Linux")
    before = signal.signal(signal.SIGALRM, lambda *_: pytest.fail("the browser stopped answering"))
    signal.alarm(5 * PATIENCE)
    yield
    signal.alarm(0)
    signal.signal(signal.SIGALRM, before)
