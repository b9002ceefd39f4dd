"""A lease for work that waits on Weibo: renewed as the work goes on, and soon free again if its process is killed."""

import time
from contextlib import suppress
from typing import Self

from sansi.store.errors import StoreError
from sansi.store.store import Store

_SECONDS = 60
_RENEW_SECONDS = 5


class KeptLease:
    def __init__(self, store: Store, name: str) -> None:
        self._lease = store.lease(name, _SECONDS)
        self._until = 0.0

    def hold(self) -> bool:
        """Take it or keep it. Cheap enough to call at every checkpoint."""
        if time.monotonic() >= self._until:
            if not self._lease.acquire():
                return False
            self._until = time.monotonic() + _RENEW_SECONDS
        return True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(StoreError):  # It lapses by itself.
            self._lease.release()
