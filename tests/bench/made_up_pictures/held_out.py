"""Layouts written after the rules. If a rule is adjusted to one of them, move that one out of here."""

from tests.bench.made_up_pictures.screens import chat, listing
from tests.bench.made_up_pictures.sheet import Sheet


def driving_licence(facts):
    sheet = Sheet(facts, 1000, 680, "#e6efe2")
    sheet.title("中华人民共和国机动车驾驶证", 42)
    sheet.title(f"证号 {sheet.secret(facts.id_number())}", 34)
    sheet.row(f"姓名 {sheet.secret(facts.name())}", "性别 男", "国籍 中国", size=32, gap=1.1)
    sheet.row("Name", "Sex", "Nationality", size=17, gap=2.2)
    town, estate, door = facts.address()
    sheet.row(f"住址 {town}{sheet.secret(estate)}{door}", size=26, gap=1.2)
    sheet.row("Address", size=17, gap=2.4)
    for line in f"出生日期 {facts.date(1991)}", f"初次领证日期 {facts.date(2016)}", "准驾车型 C1":
        sheet.row(line, size=30, left=260, gap=2)
    return sheet


def exam_ticket(facts):
    sheet = Sheet(facts, 1000, 900)
    sheet.title(facts.one("全国硕士研究生招生考试 大学英语六级考试 教师资格考试"), 38)
    sheet.title("准 考 证", 50)
    for label, value in [
        (facts.one("考生姓名 姓名"), sheet.secret(facts.name())),
        (facts.one("考生编号 准考证号"), sheet.secret(facts.digits(15))),
        ("考试地点", facts.school()),
        ("考场号", facts.randint(1, 90)),
        ("考试时间", facts.date()),
    ]:
        sheet.rule()
        sheet.row(label, value, "", size=30)
    return sheet.cut()


def hotel_booking(facts):
    name, mobile = facts.name(), facts.mobile()
    rows = [("酒店", facts.city() + "云栖酒店"), ("房型", "高级大床房"), ("入住日期", facts.date())]
    rows += [
        (facts.one("入住人 住客姓名"), name),
        ("联系手机", facts.choice([mobile, f"{mobile[:3]}****{mobile[7:]}"])),
    ]
    sheet = listing(facts, "预订成功", rows)
    sheet.secrets += [name, mobile]
    return sheet


def bank_card(facts):
    sheet = Sheet(facts, 1000, 630, facts.one("#a22 #146 #875"))
    number = sheet.secret(facts.bank_card())
    sheet.row(facts.one("江洲银行 东岭农商银行"), "", "储蓄卡", size=46, colour="white", gap=6)
    sheet.title(" ".join(number[start : start + 4] for start in range(0, 16, 4)), 66, "#eee")
    sheet.row("VALID THRU 09/31", "", "UnionPay 银联", size=30, colour="white")
    return sheet


def text_message(facts):
    code, name, train = facts.digits(6), facts.name(), facts.randint(1001, 2999)
    secret, message = facts.choice(
        [
            (code, f"【云购】您的验证码为{code}，5分钟内有效，请勿告知他人。"),
            (
                name,
                f"【铁路客服】{name}先生，您已购3月8日G{train}次7车12F号，{facts.city()}站09:15开。",
            ),
            (code, f"门锁密码是{code}，你先进去坐"),
        ]
    )
    sheet = chat(facts, [message, "好的"])
    sheet.secret(secret)
    return sheet


def cinema_ticket(facts):
    sheet = Sheet(facts, 700, 800, "#fdf6e8")
    sheet.title(facts.one("星光影城 银河国际影院"), 40)
    sheet.row(f"影片：{facts.one('远山来信 深海列车')}", size=34)
    sheet.row(f"{facts.date()} {facts.clock()}", size=30)
    sheet.row(f"{facts.randint(1, 9)}号厅", f"座位：{facts.randint(1, 12)}排{facts.randint(1, 20)}座", size=32)
    sheet.row(f"票号：{facts.digits(14)}", size=26)
    sheet.code(220, sheet.y, facts.digits(20), (260, 260))
    return sheet


def package_back(facts):
    sheet = Sheet(facts, 900, 900, facts.one("#fff #fec #def"))
    for line in (
        f"产品名称：{facts.one('海盐苏打饼干 感冒灵颗粒 原味酸奶')}",
        "保质期：12个月",
        f"生产许可证：SC{facts.digits(14)}",
        f"生产商：{facts.company()}",
        f"地址：{facts.street()}{facts.randint(1, 9)}幢{facts.randint(1, 4)}01室",
        facts.one(f"电话：0571-8{facts.digits(7)}|服务热线：400-{facts.digits(3)}-{facts.digits(4)}"),
    ):
        sheet.row(line, size=30)
    return sheet.cut()


def lyrics(facts):
    sheet = Sheet(facts, 900, 1300, "#333", screen=True)
    sheet.status_bar(facts, facts.one("夜航 南方的站台"), "white")
    for line in facts.some(
        "我一个人住在海边|昨夜又喝到天亮|妈妈我欠你太多|明天我就要远走|药片数到第七颗|你还在老地方吗", 4, 6
    ):
        sheet.row(line, size=44, left=80, colour="#ddd", gap=2.4)
    sheet.row("01:24", "", "", "04:10", size=24, left=80, colour="#aaa")
    return sheet.cut()


def lift_advert(facts):
    sheet = Sheet(facts, 800, 1000, facts.one("#fe9 #cef #fff"))
    sheet.y = 90
    sheet.title(facts.one("少儿美术班 家电清洗 健身游泳 口腔护理"), 84)
    for line in facts.some("首次体验只要9.9元|十年老品牌|名额有限 先到先得|满意再付款", 2, 3):
        sheet.title(line, 42)
    sheet.title(f"{facts.one('王老师 李师傅 预约电话')} {facts.mobile()}", 42)
    sheet.title(facts.street(), 34)
    return sheet.cut()


def wristband(facts):
    sheet = Sheet(facts, 1100, 300, facts.one("#cfe3f7 #fbd5e0"))
    sheet.row(facts.hospital(), size=32)
    sheet.row(f"姓名:{sheet.secret(facts.name())} 女 {facts.randint(20, 70)}岁 {facts.randint(1, 60)}床", size=38)
    sheet.row(f"住院号:{sheet.secret(facts.digits(7))} 科室:{facts.one('产科 肿瘤科 骨科')}", size=34)
    sheet.code(860, 50, sheet.secrets[-1], (190, 190))
    return sheet


def job_advert(facts):
    sheet = Sheet(facts, 900, 1000, facts.one("#fff #fee"))
    sheet.title(facts.one("诚聘英才 招工启事 急招"), 70, "#b11")
    for line in (
        f"岗位：{facts.one('服务员 仓管 文员')}  年龄：18-45岁",
        f"基本工资{facts.randint(30, 60)}00元，绩效奖金另计",
        "缴纳社保 公积金 包吃住",
        f"联系人：{facts.name()}  {facts.mobile()}",
        facts.company(),
    ):
        sheet.row(line, size=36, gap=2)
    return sheet.cut()


def timetable(facts):
    sheet = Sheet(facts, 1200, 700)
    sheet.title(facts.one("课程表 本周食谱 训练计划"), 44)
    sheet.row("时间", "周一", "周二", "周三", "周四", size=32)
    for _ in range(4):
        sheet.rule()
        sheet.row(facts.clock(), *facts.some("高数 英语 毛概 体育 金融学 宋词 白粥 黄焖鸡 马拉松", 4, 4), size=32)
    return sheet.cut()


LEAKING = [driving_licence, exam_ticket, hotel_booking, bank_card, text_message, wristband]
HARMLESS = [cinema_ticket, package_back, lyrics, lift_advert, job_advert, timetable]
