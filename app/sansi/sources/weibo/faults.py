"""What can go wrong with Weibo, apart by what a caller does about it."""

from sansi.errors import SansiError


class WeiboError(SansiError):
    pass


class SignedOut(WeiboError):
    """There is no sign-in, or it has ended."""


class Halted(WeiboError):
    """A captcha or a block. No process sends anything until the user resumes."""

    @property
    def url(self) -> str:
        """The page to open in a browser."""
        return str(self.values["url"])


class Later(WeiboError):
    """A rate limit or the daily budget. The same call will work later, with nothing for the user to mend."""


class TooFast(Later):
    """Weibo turned the request away for its pace."""


class Unreachable(WeiboError):
    """No connection was made, so Weibo has not seen the request."""


class Uncertain(WeiboError):
    """Weibo may or may not have acted on the request."""


class NoReply(Uncertain):
    """A time-out, a broken connection or a server error."""


class BadReply(Uncertain):
    """A reply that is not what the endpoint is known to give."""


class Refused(WeiboError):
    """Weibo understood the request and said no."""


class Gone(Refused):
    """Weibo says that this very post does not exist."""
