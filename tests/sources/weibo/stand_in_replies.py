"""Made-up replies in the shapes that Weibo is recorded to give."""

import json
from dataclasses import dataclass, field

LOGIN_URL = "https://weibo.com/login.php?url=https%3A%2F%2Fweibo.com%2F"
CAPTCHA_URL = "https://m.weibo.cn/captcha?scene=limit&referer=/"


@dataclass(frozen=True)
class Answer:
    body: object = b""  # Bytes, or anything else as JSON.
    status: int = 200
    headers: dict = field(default_factory=dict)
    cookies: tuple = ()

    def encoded(self):
        return self.body if isinstance(self.body, bytes) else json.dumps(self.body, ensure_ascii=False).encode()


def redirect(url, *cookies):
    return Answer(status=302, headers={"Location": url}, cookies=cookies)


HANG = Answer(b"says nothing until the client gives up")
HANG_UP = Answer(b"closes the connection without a word")
HTML = Answer(b"<!DOCTYPE html><html><title>Sina Visitor System</title></html>")
SERVER_ERROR = Answer(b"Bad Gateway", 502)
FORBIDDEN = Answer({"error": "Forbidden"}, 403)
BLOCKED = Answer(status=418)
RISK_CONTROL = Answer(status=432)
CAPTCHA = Answer({"ok": -100, "errno": "-100", "msg": "", "url": CAPTCHA_URL, "extra": ""})
EMPTY_PAGE = Answer({"ok": 1, "data": {"list": [], "bottom_tips_visible": False, "bottom_tips_text": ""}})
NO_CONTENT = Answer({"ok": 0, "msg": "这里还没有内容", "data": {"cards": []}})
NO_SUCH_POST = Answer({"ok": 0, "message": "该微博不存在", "error_code": 20101})
NOT_ALLOWED = Answer({"ok": 0, "message": "暂无查看权限", "error_code": 20112})
FIXED_AUDIENCE = Answer({"ok": 0, "message": "此条微博暂不支持变更可见范围。"}, 400)
SIGNED_OUT = {
    "ok -100": Answer({"ok": -100, "url": LOGIN_URL}),
    "to sina": redirect("https://login.sina.com.cn/sso/login.php"),
    "to passport": redirect("https://passport.weibo.com/visitor/visitor"),
    "请先登录": Answer({"ok": 0, "msg": "请先登录"}),
    "请登录": Answer({"ok": 0, "message": "请登录后使用"}),
    "用户未登录": Answer({"ok": 0, "msg": "用户未登录"}),
    "401": Answer(status=401),
    "403": FORBIDDEN,
}
RATE_LIMITS = {
    "414": Answer(b"<html>414 Request-URI Too Large</html>", 414),
    "429": Answer(status=429),
    "432": RISK_CONTROL,
    "403": FORBIDDEN,
    "频次过快": Answer({"ok": 0, "message": "请求频次过快"}),
    "频繁": Answer("操作过于频繁".encode()),
}

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SHOWN = 160


def user(uid, name, **more):
    return {
        "id": int(uid),
        "idstr": uid,
        "screen_name": name,
        "gender": "f",
        "location": "浙江 杭州",
        "description": "",
        "followers_count": 88,
        "friends_count": 120,
        "following": False,
        "follow_me": False,
    } | more


def detail(uid, **more):
    return {
        "birthday": "",
        "created_at": "2014-09-01 18:54:03",
        "gender": "f",
        "description": "",
        "ip_location": "IP属地：浙江",
        "label_desc": [{"name": "视频累计播放量120"}],
        "verified_url": f"https://verified.weibo.com/verify?fr=pc&uid={uid}",
    } | more


def post(post_id, author, text, time, visible):
    long = len(text) > _SHOWN
    return {
        "id": post_id,
        "idstr": str(post_id),
        "mid": str(post_id),
        "mblogid": _base62(post_id),
        "created_at": time.strftime("%a %b %d %H:%M:%S %z %Y"),
        "visible": {"type": visible, "list_id": 3 if visible == 6 else 0},
        "user": {key: author[key] for key in ("id", "idstr", "screen_name", "following", "follow_me")},
        "text_raw": text[:_SHOWN] + " \u200b\u200b\u200b",
        "text": text[:_SHOWN].replace("\n", "<br />") + ('...<span class="expand">展开</span>' if long else ""),
        "isLongText": long,
        "source": "iPhone客户端",
        "region_name": "发布于 浙江",
        "geo": None,
        "pic_ids": [],
        "pic_num": 0,
        "mblogtype": 0,
        "reposts_count": 0,
        "comments_count": 2,
        "attitudes_count": 5,
    }


def pictures(picture_ids):
    infos = {name: {"largest": {"url": f"https://wx1.sinaimg.cn/large/{name}.jpg"}} for name in picture_ids}
    return {"pic_ids": list(picture_ids), "pic_num": len(infos), "pic_infos": infos}


def _base62(number):
    letters = ""
    while number:
        number, group = divmod(number, 10**7)
        letters = "".join(_DIGITS[group // 62**power % 62] for power in (3, 2, 1, 0)) + letters
    return letters.lstrip("0")
