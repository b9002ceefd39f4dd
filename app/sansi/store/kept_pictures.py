"""The pictures of the posts that were deleted through Sansi, by the post's key."""

from collections.abc import Sequence

from sansi.store.database import Database


class KeptPictures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, post: int, pictures: Sequence[bytes]) -> None:
        with self._database.write() as connection:
            connection.execute("DELETE FROM kept_pictures WHERE post = ?", (post,))
            connection.executemany(
                "INSERT INTO kept_pictures VALUES (?, ?, ?)", [(post, *picture) for picture in enumerate(pictures)]
            )

    def count(self, post: int) -> int:
        return int(self._database.value("SELECT count(*) FROM kept_pictures WHERE post = ?", post))

    def of(self, post: int) -> list[bytes]:
        rows = self._database.rows("SELECT data FROM kept_pictures WHERE post = ? ORDER BY position", post)
        return [data for (data,) in rows]
