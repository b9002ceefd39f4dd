"""A made-up Weibo: accounts, posts and the endpoints that read and change them. Use it through the `weibo` fixture."""

import json
import re
import zlib
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import parse_qsl, quote

from sansi.account import BEIJING
from tests.sources.weibo import stand_in_replies as replies
from tests.sources.weibo.stand_in_replies import Answer, redirect

ME = "7000000001"
PAGE = 20
QR_TEXT = "https://passport.weibo.cn/signin/qrcode/scan?qr=made-up"


@dataclass
class Call:
    """A request as it arrived."""

    time: float
    method: str
    host: str
    path: str
    query: dict
    headers: object
    body: bytes

    @property
    def cookies(self):
        return dict(pair.split("=", 1) for pair in self.headers.get("Cookie", "").split("; ") if pair)

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


@dataclass
class Fault:
    path: str
    answer: Answer
    times: float
    after: int
    acted: bool
    query: dict

    def matches(self, path, query):
        return (
            self.times > 0 and path.endswith(self.path) and all(query.get(k) == str(v) for k, v in self.query.items())
        )


class StandIn:
    def __init__(self, clock):
        self.clock = clock
        self.calls = []
        self.users, self.details, self.posts, self.full_texts, self.pictures = {}, {}, {}, {}, {}
        self.follows = []
        self.signed_in = {ME}
        self.token = "first-token"
        self.scans = [50114001, 50114002, 20000000]  # What the QR code's polls are told, the last one for ever.
        self.publish_codes = {"0": 0, "1": 1, "6": 6, "10": 10}
        self.change_codes = {"0": 0, "1": 1, "2": 6, "10": 10}
        self.depth = None  # How many posts a timeline gives before it goes empty without a word.
        self.on_call = lambda call: None
        self._faults = []
        self._last_id = 5100000000000000
        self.add_user(ME, "示例小林", description="爱猫")
        self.details[ME] |= {
            "birthday": "1996-03-08 双鱼座",
            "education": {"school": "示例大学"},
            "company": "示例科技",
        }

    def cookie(self, uid=ME):
        """What the user would paste."""
        return f"SUB=secret-{uid}; SUBP=subp=; XSRF-TOKEN={self.token}"

    def add_user(self, uid, name, **fields):
        self.users[uid] = replies.user(uid, name, **fields)
        self.details[uid] = replies.detail(uid)

    def add_follow(self, name, *, mutual=True, **detail):
        uid = str(int(ME) + len(self.users))
        self.add_user(uid, name, following=True, follow_me=mutual)
        self.details[uid] |= detail
        self.follows.append(uid)
        return uid

    def add_post(self, text, uid=ME, *, visible=0, pictures=(), time=None, **fields):
        """Each is newer than the last. Gives its id."""
        self._last_id += 1001
        self.clock.now += 1
        time = time or datetime.fromtimestamp(self.clock.now, BEIJING)
        post = replies.post(self._last_id, self.users[uid], text, time, visible)
        names = [self._keep_picture(data) if isinstance(data, bytes) else data for data in pictures]
        self.posts[post["idstr"]] = post | (replies.pictures(names) if names else {}) | fields
        self.full_texts[post["idstr"]] = text
        return post["idstr"]

    def add_posts(self, count, uid=ME):
        return [self.add_post(f"第{len(self.posts)}条随手记", uid) for _ in range(count)]

    def visible(self, post_id):
        return self.posts[post_id]["visible"]["type"]

    def fail(self, path, answer, *, times=1, after=0, acted=False, **query):
        """Answer so at a path that ends in `path`, once `after` such calls have passed. `acted`: do the work first."""
        self._faults.append(Fault(path, answer, times, after, acted, query))

    def mend(self):
        self._faults.clear()

    def called(self, path):
        return [call for call in self.calls if call.path.endswith(path)]

    def will_hang(self, path, query):
        fault = next((fault for fault in self._faults if fault.matches(path, query) and not fault.after), None)
        return bool(fault and fault.answer is replies.HANG)

    def answer(self, call):
        self.calls.append(call)
        self.on_call(call)
        for fault in self._faults:
            if fault.matches(call.path, call.query):
                if fault.after:
                    fault.after -= 1
                    continue
                fault.times -= 1
                if fault.acted:
                    self._work(call)
                return fault.answer
        return self._work(call)

    def _work(self, call):
        if call.path.startswith("/sso/"):
            return self._passport(call)
        if call.host.endswith(".sinaimg.cn"):
            data = self.pictures.get(call.path.rpartition("/")[2].removesuffix(".jpg"))
            return Answer(data) if data and "Referer" in call.headers else Answer(status=403)
        uid = call.cookies.get("SUB", "").removeprefix("secret-")
        if call.path == "/":
            headers = {"x-log-uid": uid} if uid in self.signed_in else {}
            return Answer(b"<html></html>", headers=headers, cookies=(f"XSRF-TOKEN={self.token}; Path=/; Secure",))
        if call.host == "picupload.weibo.com":
            if uid not in self.signed_in or call.query["cs"] != str(zlib.crc32(call.body)):
                return Answer({"ret": False, "errno": -8 if uid in self.signed_in else -1})
            return Answer({"ret": True, "pic": {"pid": self._keep_picture(call.body)}})
        if uid not in self.signed_in:
            return replies.SIGNED_OUT["ok -100"]
        if "Referer" not in call.headers or (call.method == "POST" and call.headers["X-XSRF-TOKEN"] != self.token):
            return replies.FORBIDDEN
        answer = getattr(self, f"_{call.method}_{call.path.rpartition('/')[2]}".lower())(call, uid)
        return answer if isinstance(answer, Answer) else Answer({"ok": 1} | answer)

    def _passport(self, call):
        step = call.path.rpartition("/")[2]
        if step == "signin":
            return Answer(b"<html></html>", cookies=("X-CSRF-TOKEN=csrf; Path=/",))
        if step == "login":
            cookies = (f"{pair}; Domain=.weibo.com; Path=/" for pair in (f"SUB=secret-{ME}", "SUBP=subp="))
            return redirect("https://login.sina.com.cn/sso/v2/crossdomain", *cookies)
        if step == "crossdomain" and call.host == "login.sina.com.cn":
            return redirect("https://passport.weibo.cn/sso/crossdomain", "SUB=sina; Domain=.sina.com.cn; Path=/")
        if step == "crossdomain":
            return redirect("https://passport.weibo.com/sso/v2/pmproxy", "SUB=mobile; Domain=.weibo.cn; Path=/")
        if step == "pmproxy":
            return Answer(b"<html></html>")
        if call.headers.get("x-csrf-token") != "csrf":
            return Answer({"retcode": 50114008, "msg": "参数错误"})
        if step == "image":
            image = f"https://v2.qr.weibo.cn/inf/gen?data={quote(QR_TEXT, safe='')}&size=180"
            return Answer({"retcode": 20000000, "msg": "succ", "data": {"qrid": "made-up", "image": image}})
        code = self.scans.pop(0) if len(self.scans) > 1 else self.scans[0]
        data = {"url": "https://passport.weibo.com/sso/v2/login?alt=ALT-ticket"} if code == 20000000 else None
        return Answer({"retcode": code, "msg": "", "data": data})

    def _get_get_config(self, call, uid):
        return {"data": {"uid": int(uid)}}

    def _get_info(self, call, uid):
        asked = call.query["uid"]
        return {"data": {"user": self.users[asked] | {"statuses_count": len(self._timeline(asked))}}}

    def _get_detail(self, call, uid):
        return {"data": self.details[call.query.get("uid", uid)]}

    def _get_mymblog(self, call, uid):
        posts = self._timeline(call.query["uid"])
        pinned = [post for post in posts if post.get("isTop")]
        rest = [post for post in posts if not post.get("isTop")][: self.depth]
        if since := call.query.get("since_id"):
            rest = [post for post in rest if post["id"] < int(since)]
        else:
            rest = rest[(int(call.query["page"]) - 1) * PAGE :]
        page = (pinned if call.query["page"] == "1" else []) + rest[:PAGE]
        if not page:
            return replies.EMPTY_PAGE
        since_id = page[-1]["id" if int(call.query["page"]) % 2 else "idstr"] if rest else 1
        return {"data": {"list": page, "since_id": since_id, "total": len(posts), "bottom_tips_visible": False}}

    def _get_longtext(self, call, uid):
        post = next((post for post in self.posts.values() if post["mblogid"] == call.query["id"]), None)
        return {"data": {"longTextContent": self.full_texts[post["idstr"]]}} if post else replies.NO_SUCH_POST

    def _get_show(self, call, uid):
        return self.posts.get(call.query["id"], replies.NO_SUCH_POST)

    def _get_followcontent(self, call, uid):
        end = int(call.query["page"]) * 50
        users = [self.users[followed] for followed in self.follows[end - 50 : end]]
        follows = {"users": users, "next_cursor": end if end < len(self.follows) else 0}
        return {"data": {"follows": follows, "total_number": len(self.follows), "specialAttention": {"users": []}}}

    def _post_update(self, call, uid):
        text = re.sub(r"https?://[!-~]+", "http://t.cn/A6madeUp", call.form["content"])
        pictures = [picture["pid"] for picture in json.loads(call.form.get("pic_id", "[]"))]
        post_id = self.add_post(text, uid, visible=self.publish_codes[call.form["visible"]], pictures=pictures)
        return {"data": self.posts[post_id]}

    def _post_modifyvisible(self, call, uid):
        if not (post := self.posts.get(call.form["ids"])):
            return replies.NO_SUCH_POST
        post["visible"]["type"] = self.change_codes[call.form["visible"]]
        return {"statuses": [post]}

    def _post_destroy(self, call, uid):
        if call.headers["Content-Type"] != "application/json":
            return Answer(b"Bad Request", 400)
        return self.posts.pop(json.loads(call.body)["id"], replies.NO_SUCH_POST)

    def _timeline(self, uid):
        return [post for post in reversed(self.posts.values()) if post.get("timeline", post["user"]["idstr"]) == uid]

    def _keep_picture(self, data):
        name = f"picture{len(self.pictures)}"
        self.pictures[name] = data
        return name
