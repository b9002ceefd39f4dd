"""The tables. `MIGRATIONS[n]` leads from version n to n + 1; a step that has been released is never edited.

After a change, write the stored file of this version for the tests: `python -m tests.store.versions`.
"""

_VERSION_1 = """
CREATE TABLE state (
    generation INTEGER NOT NULL,
    current_account INTEGER REFERENCES accounts ON DELETE SET NULL,
    model TEXT NOT NULL  -- The version that made `readings` and `facts`.
);
CREATE TABLE accounts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    profile TEXT NOT NULL DEFAULT '{}',
    typed TEXT NOT NULL DEFAULT '{}',  -- The profile items that the user changed by hand.
    synced INTEGER NOT NULL DEFAULT 0,
    partial INTEGER NOT NULL DEFAULT 0
);
INSERT INTO state VALUES (0, NULL, '');

CREATE TABLE friends (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    profile TEXT NOT NULL,
    follows TEXT NOT NULL,
    followers INTEGER NOT NULL,
    synced INTEGER NOT NULL
);
CREATE INDEX friends_by_id ON friends (account, id);
CREATE INDEX friends_by_name ON friends (account, name);

CREATE TABLE posts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    author INTEGER NOT NULL,  -- A friend's key, or 0 for the user.
    id TEXT NOT NULL,
    text TEXT NOT NULL,
    time REAL NOT NULL,  -- Unix seconds; minus infinity if unknown.
    place TEXT NOT NULL,
    region TEXT NOT NULL,
    audience TEXT NOT NULL,
    reposts INTEGER NOT NULL,
    original TEXT NOT NULL,
    original_author TEXT NOT NULL,
    earlier_audience TEXT NOT NULL,
    gone INTEGER NOT NULL,
    disregarded INTEGER NOT NULL,
    cut INTEGER NOT NULL,
    mid TEXT NOT NULL,
    rounded_id INTEGER NOT NULL,
    synced INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    bears INTEGER NOT NULL,  -- Whether a check may need it.
    reading INTEGER  -- Null until it is encoded and its facts are indexed.
);
CREATE INDEX posts_by_id ON posts (account, author, id);
CREATE INDEX posts_by_mid ON posts (account, author, mid) WHERE mid != '';
CREATE INDEX posts_by_fingerprint ON posts (account, author, fingerprint, id);
CREATE INDEX posts_by_time ON posts (account, author, time DESC);
CREATE INDEX posts_cut ON posts (account, author, time) WHERE cut;
CREATE INDEX posts_unread ON posts (account, bears, time) WHERE reading IS NULL;
CREATE INDEX posts_by_reading ON posts (reading) WHERE reading IS NOT NULL;

-- The friends whom the user's posts name as a classmate, neighbour or the like.
CREATE TABLE ties (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (account, name)
) WITHOUT ROWID;

CREATE TABLE readings (key INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, data BLOB NOT NULL);
CREATE TABLE facts (
    account INTEGER NOT NULL,
    name TEXT NOT NULL,
    time REAL NOT NULL,
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    PRIMARY KEY (account, name, time, post)
) WITHOUT ROWID;
CREATE INDEX facts_by_post ON facts (post);

-- The pictures of a post that was deleted through Sansi.
CREATE TABLE kept_pictures (
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (post, position)
);

CREATE TABLE named_values (
    account INTEGER NOT NULL,  -- 0 for those of the whole store.
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (account, name)
);
CREATE TABLE leases (name TEXT PRIMARY KEY, holder TEXT NOT NULL, renewed REAL NOT NULL, seconds REAL NOT NULL);
"""

MIGRATIONS = [_VERSION_1]
