"""Made-up people, and what is printed about them."""

import random

from stdnum import luhn
from stdnum.cn import ric

_SURNAMES = "王wang 李li 张zhang 陈chen 赵zhao 吴wu 林lin 郑zheng 唐tang 韩han 苏su 潘pan 沈shen 乔qiao 岑cen 闵min"
_GIVEN = "雨yu 婷ting 浩hao 然ran 子zi 轩xuan 思si 琪qi 建jian 华hua 晓xiao 明ming 芳fang 俊jun 宁ning 悦yue 航hang"
_TOWNS = (
    "浙江省 杭州市 西湖区,江苏省 南京市 栖霞区,四川省 成都市 武侯区,广东省 深圳市 龙岗区,湖北省 武汉市 洪山区,"
    "山东省 青岛市 崂山区,陕西省 西安市 雁塔区,湖南省 长沙市 岳麓区,福建省 厦门市 集美区,河南省 郑州市 金水区"
)


class Facts(random.Random):
    def one(self, words):
        """One of the words, which are apart by spaces, or by bars if there are any."""
        return self.choice(words.split("|" if "|" in words else None))

    def some(self, words, least, most):
        words = words.split("|" if "|" in words else None)
        return self.sample(words, min(len(words), self.randint(least, most)))

    def maybe(self, chance=0.5):
        return self.random() < chance

    def digits(self, count):
        return "".join(self.choices("0123456789", k=count))

    def token(self, count):
        return "".join(self.choices("abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789", k=count))

    def names(self):
        """In Chinese, and as an airline spells it."""
        surname, given = self.one(_SURNAMES), self.some(_GIVEN, 1, 2)
        spelt = f"{surname[1:]}/{''.join(each[1:] for each in given)}".upper()
        return surname[0] + "".join(each[0] for each in given), spelt

    def name(self):
        return self.names()[0]

    def mobile(self):
        return self.one("139 138 135 150 158 186 187 177 199 131") + self.digits(8)

    def date(self, year=2027):
        month, day = self.randint(1, 12), self.randint(1, 28)
        return self.choice([f"{year}年{month:02}月{day:02}日", f"{year}-{month:02}-{day:02}", f"{year}.{month}.{day}"])

    def clock(self):
        return f"{self.randint(6, 22):02}:{self.randint(0, 59):02}"

    def id_number(self):
        born = f"{self.randint(1965, 2006)}{self.randint(1, 12):02}{self.randint(1, 28):02}"
        number = self.one("330106 320113 510107 440307 420111 370212") + born + self.digits(3)
        return number + ric.calc_check_digit(number + "0")

    def bank_card(self):
        number = self.one("622202 621700 622848") + self.digits(9)
        return number + luhn.calc_check_digit(number)

    def city(self):
        return self.choice(_TOWNS.split(",")).split()[1][:-1]

    def street(self):
        return f"{self.one('文汇 青云 望江 枫林 学府 滨河 长宁')}{self.one('路 街 大道')}{self.randint(2, 680)}号"

    def address(self):
        """The town and street, the estate, and the door."""
        estate = self.one("锦绣 翠湖 金桂 云栖 香樟 碧水 紫荆") + self.one("花园 家园 苑 小区 公寓 华庭 名都")
        block, stair, room = self.randint(1, 32), self.randint(1, 4), f"{self.randint(1, 28)}0{self.randint(1, 4)}"
        door = self.one(f"{block}栋{stair}单元{room} {block}幢{room}室 {block}号楼{room} {block}-{stair}-{room}")
        return self.choice(_TOWNS.split(",")).replace(" ", "") + self.street() * self.maybe(), estate, door

    def plate(self):
        serial = self.one("D F") + self.digits(5) if self.maybe(0.3) else self.one("A K 3 8 X 5") + self.digits(4)
        return self.choice("京沪浙苏粤川鄂鲁陕湘闽豫") + self.choice("ABCEF"), serial

    def school(self):
        return self.one("江洲 临川 东岭 云海 北原") + self.one("大学 理工大学 师范学院 第二中学 职业技术学院")

    def company(self):
        return self.city() + self.one("星澜 禾木 远川 蓝屿") + self.one("科技 贸易 传媒") + "有限公司"

    def hospital(self):
        return self.city() + self.one("市第三人民医院 市中心医院 市妇幼保健院 仁和医院")
