"""A small account: relatives, colleagues and classmates who follow their own kind. The cousin knows a classmate."""

from sansi.account import Account, Friend, Post

FAMILY = ("妈妈", "爸爸", "姨妈", "表姐")
WORK = ("王经理", "小赵", "小钱", "小孙", "小李")
SCHOOL = ("阿杰", "阿兰", "阿敏", "阿强", "阿伟", "Amy")
DRAFT = "复查结果不太好，下周住院"


def three_circles():
    more = {"表姐": ("阿杰",), "小赵": ("大老板",)}
    friends = (
        Friend(
            id=str(100 * number + position),
            name=name,
            follows=(*(other for other in group if other != name), *more.get(name, ())),
            followers=300,
            posts=(Post(text=f"@{group[0]} 周末一起吃火锅"),),
        )
        for number, group in enumerate((FAMILY, WORK, SCHOOL), 1)
        for position, name in enumerate(group)
    )
    return Account(id="1", name="小林", friends=tuple(friends))
