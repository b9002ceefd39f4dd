"""Circles: three or more people train one grader on all their corrections, and nobody sees another's.

`process` starts `member` in a process of its own. There `hosting` or `joining` gives a TLS `link` to every other
member, and `training` runs MPyC over those links. Only the host listens: it passes the guests' links along, unread.
"""
