"""Local content for Weibo's addresses. The query chooses the `build` and the `uid` that is signed in."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from sansi.service.browser.files import SOURCE

UID = "7000000001"
VUE = SOURCE / "node_modules/vue/dist/vue.global.prod.js"
HOSTS = {"weibo.com": "desktop.html", "m.weibo.cn": "mobile.html"}
# The extension must work on a page that allows no frames.
_POLICY = "default-src 'none'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'"
_BUILDS = {"a": ("_{}_13iqr_8", "keydown"), "b": ("Form_{}_2Eane", "keyup")}


def respond(url):
    """The headers and the body."""
    address = urlsplit(url)
    if address.path == "/vue.js":
        return {"Content-Type": "text/javascript"}, VUE.read_bytes()
    query = dict(parse_qsl(address.query))
    class_name, key = _BUILDS[query.get("build", "a")]
    values = {"uid": query.get("uid", UID), "key": key}
    page = (Path(__file__).parent / "site" / HOSTS[address.hostname]).read_text(encoding="utf-8")
    page = re.sub(r"@@(\w+)", lambda match: values.get(match[1], class_name.format(match[1])), page)
    return {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": _POLICY}, page.encode()
