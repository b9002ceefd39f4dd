import pytest

from tests.check.identifiers.marked import by_rule, phrases, read

LEAKS = by_rule(
    home_tag="""
        晒太阳 南京·«翠竹北里东区»
        下雨了 ·«清荷苑» 微博视频
    """,
    mobile="""
        «13947205816»
        有事打«139 4720 5816»，晚上别打
        电话«+86 139-4720-5816»
        «8613947205816» 找我
        «(+86)13947205816»
        个人闲置出售，咨询«13947205816»
        «１３９４７２０５８１６»
        «①③⑨④⑦②⓪⑤⑧①⑥»
        «1️⃣3️⃣9️⃣4️⃣7️⃣2️⃣0️⃣5️⃣8️⃣1️⃣6️⃣»
        «139.4720.5816» 找我
        «139🌸4720🌸5816»
        «139[doge]4720[doge]5816»
        «139啊4720啊5816»
        «1 3 9 4 7 2 0 5 8 1 6»
        «幺三九四七二零五八幺六»一起来玩
        «壹叁玖 肆柒贰零 伍捌壹陆»
        «要伞酒寺妻二零舞吧要溜»
        «yao san jiu 4720 5816»
        «l39472O58l6»
        需要«13947205816»吧
        前面«139中间4720最后5816»
        倒着看 «61850274931»
        «13947205816» «15823906471»
        我电话«13 94 72 05 816»
        微信同号«13947205816»
        @小林我电话«13947205816»
        闲置台灯，有需要的联系«13947205816»
        私聊问价格 «13947205816»
        订单号2837465019283746 我的手机«13947205816»
        客服一直不理人，我的电话«13947205816»
        剧里的号码是假的，我的电话是«13947205816»
        手機«0937-204-815»
    """,
    phone="""
        我家座机«0571-86420937»
        家里电话«86420937»
        有事WhatsApp我«6720 4815»
        call me «+1 415 867 2931»
    """,
    wechat="""
        我微信«qiuqiu_0921»
        vx：«qiuqiuya»
        加V «qiuqiu0921»
        薇❤️«qiuqiu_0921»
        🛰️«qiuqiu_0921»
        绿泡泡搜«Qiuqiu-0921»
        v我 «qiu_0921»
        加我vx«qiuqiu0921»
        «wxid_7hd92kq0z1»
    """,
    qq="""
        QQ«482910573»
        扣扣：«48291057»
        企鹅«四八二九一零五七三»
        🐧 «482 910 573» 来玩
        我q号«482910573»吧
    """,
    messenger="""
        加我line «qiuqiu_0921»
        加我 «qiuqiu_0921»
    """,
    email="""
        发到«qiu.lin92@163.com»谢谢
        «13947205816@qq.com»
        «qiulin92@example.org»
        «qiulin@mail.example-school.edu.cn»
        «qiulin92艾特163点com»
        «qiulin92@163点com»
        «qiulin92＠qq。com»
        «qiulin at gmail dot com»
        «qiulin92#foxmail.com»
        «qiulin92(at)outlook.com»
    """,
    address="""
        «青禾苑7栋2单元1103»，来吃饭
        我住«青禾小区七号楼二单元一一零三»
        寄到«杭州市西湖区青禾路18号青禾苑3幢502室»
        «青禾苑7-2-1103»
        新地址是«青禾苑 12 栋 3 单元 502 室»
        我家«7-2-1103»
        «青禾路88弄17号402»
        我家在«青禾镇柳树村12号»
        «柳树村三组27号»
        «台北市大安區青禾路二段36巷12弄3號2樓之1»
        我屋企喺«青禾苑C座21樓7室»
        «青禾邨松悅樓1812室»
    """,
    plate="""
        提车了«浙A·7K26Q»
        绿牌«沪AF38172»
        «粤b 9t47x»
        我«赣C2H598»一路顺风
        «京N 五七二k九»
        我的車牌«BRT-5263»
    """,
    id_card="""
        «330106199203074514»
        身份证号«330106199203074510»
        身份证«990106199213074510»
        «330106 19920307 451X» 帮我抢票
        «三三零一零六一九九二零三零七四五一四»
        身份证«330106920307451»
        身份证号码«33010619920307451»
        身份证编号«330106199203074514»
        «K482913(7)»
        身分證«B128473650»
    """,
    passport="""
        护照号«EK4829173»
        «E48291735» 签证还没下来
        港澳通行证«CC4829173»
        台胞证号«04829173»
    """,
    bank_card="""
        卡号«6222021234567890123»
        «6217 0038 1002 4957 361»
        «4539148803436467»
        工行«6222-0212-3456-7891»，谢谢
        转«6217003810024957361»
    """,
    password="""
        密码是«Qiu@0921!»
        我的密码就是«123456»
        密码是我生日«950308»
        wifi密码：«qiuqiuya»
        门锁按«582914#»
        支付密码«五八二九一四»
        手机解锁«582914» 万一有事
        进门«5829»再按井号
    """,
    code="""
        验证码«582914»
        收到验证码了，是«582914»
        验证码是 «582 914»
        «582914»是我的验证码
    """,
    flight="""
        明天«CA1847»
        10月3号坐«mu5137»回家
        周四早上«国航1519»
        今天«3U8726»靠窗
        我坐«CZ3171»，落地联系
        我是今天«CZ3171»的旅客
    """,
    train="""
        明早«G1372»
        明天«G123»，不见不散
        今晚«K599»硬卧
        周六坐«G7»去上海
        我在«D311»次5车厢
    """,
    birth_date="""
        我的生日是«1995年3月8日»
        我是«95年3月8号»的
        «1995.03.08»出生的我
        本人生日«19950308»
        生日：«1995年3月8日»
        我女儿«二零二二年十月初十»生的
        «1995年腊月初八»生的
    """,
)


@pytest.mark.parametrize(("rule", "marked"), LEAKS)
def test_the_rule_marks_exactly_the_identifier(rule, marked):
    found, _ = read(marked)
    assert [(each.rule, phrase) for each, phrase in found] == [(rule, phrase) for phrase in phrases(marked)]


@pytest.mark.parametrize(
    ("text", "kind", "category", "grade"),
    [
        ("13947205816", "contact", "identifier", 7),
        ("青禾苑7栋1103", "address", "identifier", 7),
        ("浙A7K26Q", "plate", "identifier", 7),
        ("验证码582914", "document", "identifier", 8),
        ("明早G1372", "journey", "location", 6),
        ("我生于1995年3月8日", "birth_date", "identifier", 5),
    ],
)
def test_kinds_and_grades(text, kind, category, grade):
    [(found, _)], _ = read(text)
    assert (found.kind, found.category, found.grade) == (kind, category, grade)


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("我电话13947205816", "self"),
        ("我妈的电话13947205816", "other"),
        ("我妈说有事就打我电话13947205816", "self"),
        ("她住青禾苑7栋1103", "other"),
    ],
)
def test_whom_it_is_about(text, about):
    [(found, _)], _ = read(text)
    assert found.about == about


@pytest.mark.parametrize(
    ("marked", "about"),
    [
        ("«周明远» 13947205816 青禾苑7栋1103 还钱", "other"),
        ("房东«钱秀兰»不退押金，13947205816，住青禾路41号", "other"),
        ("收件人：«林秋»，电话13947205816，地址青禾苑7栋1103", "self"),
    ],
)
def test_a_name_with_phone_and_address_is_grade_eight(marked, about):
    found, _ = read(marked)
    assert sorted((each.kind, each.grade) for each, _ in found) == [("address", 7), ("contact", 7), ("name", 8)]
    assert [phrase for each, phrase in found if each.kind == "name"] == phrases(marked)
    assert {each.about for each, _ in found} == {about}


@pytest.mark.parametrize(
    "text", ["周明远 13947205816", "13947205816 青禾苑7栋1103 谢谢", "王先生 13947205816 青禾苑7栋1103"]
)
def test_two_of_the_three_are_grade_seven(text):
    found, _ = read(text)
    assert {each.grade for each, _ in found} == {7}
