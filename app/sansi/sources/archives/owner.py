"""The account's own details, which each tool writes under names of its own."""

from sansi.account import Friend, Profile
from sansi.sources.loose import first_text, text_at
from sansi.sources.post_object import birthday_of, gender_of, location_of


def read_owner(user: object) -> Friend:
    def item(*keys: str) -> str:
        return said(first_text(user, *keys))

    profile = Profile(
        gender=gender_of(item("gender", "性别")),
        location=location_of(item("location", "所在地")),
        education=text_at(user, "education", "school") or item("education", "学习经历"),
        occupation=item("company", "work", "公司", "工作经历"),
        bio=item("description", "bio", "简介"),
        birthday=birthday_of(item("birthday", "生日")),
    )
    name = item("screen_name", "nickname", "nick_name", "name", "昵称")
    return Friend(item("idstr", "uid", "id", "_id", "用户id"), name, profile)


def said(value: str) -> str:
    """Empty for the tools' ways of saying "none"."""
    return "" if value in ("无", "None", "null", "暂无简介") else value
