"""The made-up account of `sansi --demo`."""

from dataclasses import replace
from datetime import datetime, timedelta

from sansi.account import BEIJING, Account, Post
from sansi.bundled import RESOURCES
from sansi.sources.account_file import read_account


def demo_account() -> Account:
    """Moved by whole days so that its last post is less than a day old: facts age, and the demo must not."""
    account = read_account(RESOURCES / "demo_account.json")
    newest = max(post.time for post in account.posts if post.time)
    shift = timedelta(days=(datetime.now(BEIJING) - newest).days)

    def moved(posts: tuple[Post, ...]) -> tuple[Post, ...]:
        return tuple(replace(post, time=post.time and post.time + shift) for post in posts)

    friends = tuple(replace(friend, posts=moved(friend.posts)) for friend in account.friends)
    return replace(account, posts=moved(account.posts), friends=friends)
