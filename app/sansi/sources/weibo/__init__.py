"""The client for weibo.com: the only code that talks to Weibo."""
