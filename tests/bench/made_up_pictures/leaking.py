"""Pictures that give something away. The rules were developed on these layouts."""

from PIL import Image

from tests.bench.made_up_pictures.camera import scenery
from tests.bench.made_up_pictures.screens import SMALL_TALK, chat, listing
from tests.bench.made_up_pictures.sheet import HAND, SANS, Sheet


def train_ticket(facts):
    sheet = Sheet(facts, 1000, 620, facts.one("#bfe0f2 #f3c9cf"))
    train = sheet.secret(facts.one("G D K Z") + str(facts.randint(102, 3999)))
    seat = f"{facts.randint(1, 16):02}车{facts.randint(1, 18):02}{facts.one('A B C D F')}号"
    sheet.row(f"Z{facts.digits(2)}C{facts.digits(6)}", "", f"检票:{facts.randint(1, 24)}A", colour="#b22")
    sheet.row(f"{facts.city()}东站", train, f"{facts.city()}站", size=52, left=70)
    sheet.row(f"{facts.date()} {facts.clock()}开", seat, size=34)
    sheet.row(f"¥{facts.randint(30, 700)}.5元", facts.one("二等座 一等座 硬卧"), size=34)
    sheet.row(facts.one("限乘当日当次车 仅供报销使用"), size=32)
    number = facts.id_number()
    sheet.row(f"{sheet.secret(number[:10])}****{number[14:]} {sheet.secret(facts.name())}", size=36)
    sheet.row("买票请到12306 发货请到95306", size=26, left=130)
    sheet.row("中国铁路祝您旅途愉快", size=26, left=180)
    sheet.code(770, 370, sheet.secret(facts.digits(60)), (200, 200))
    return sheet


def boarding_pass(facts):
    sheet = Sheet(facts, 1300, 600, "#f8f6ee")
    name, spelt = facts.names()
    flight = sheet.secret(facts.one("CA MU CZ HU 3U ZH") + str(facts.randint(1100, 9899)))
    sheet.title(facts.one("登机牌 BOARDING PASS|BOARDING PASS|登机牌"), 40, "#a11")
    fields = [
        ("姓名 NAME", sheet.secret(facts.choice([name, spelt]))),
        ("航班 FLIGHT", flight),
        ("日期 DATE", f"{facts.randint(10, 28)}{facts.one('JAN MAR OCT')}"),
        ("座位 SEAT", f"{facts.randint(11, 58)}{facts.one('A C K')}"),
        ("目的地 TO", facts.city()),
        ("登机口 GATE", facts.randint(2, 90)),
    ]
    stacked = facts.maybe()
    for row in fields[:3], fields[3:]:
        if stacked:
            sheet.row(*(label for label, _ in row), size=22, colour="#555", gap=1.4)
        sheet.row(
            *(value if stacked else f"{label} {value}" for label, value in row), size=36 if stacked else 29, gap=2
        )
    sheet.row(f"ETKT {sheet.secret(facts.digits(13))}", size=26)
    sheet.put(40, 545, "登机口于起飞前15分钟关闭 GATES CLOSE 15 MINUTES BEFORE DEPARTURE", 20)
    sheet.code(700, 370, sheet.secret(f"M1{spelt:<20}E{facts.token(6).upper()} PEKSHA{flight}"), (540, 150), "PDF417")
    return sheet


def parcel_label(facts):
    sheet = Sheet(facts, 800, 1200)
    sheet.row(facts.one("顺丰速运 中通快递 圆通速递 韵达快递"), facts.date(), size=36)
    waybill = sheet.secret(facts.one("SF YT 78") + facts.digits(12))
    sheet.code(90, sheet.y, waybill, (620, 110), "Code128")
    sheet.y += 115
    sheet.title(waybill, 28)
    sheet.title(f"{facts.digits(3)}-{facts.digits(2)} {facts.digits(3)}", 64)
    sheet.rule()
    mobile, (town, estate, door) = facts.mobile(), facts.address()
    shown = sheet.secret(mobile) if facts.maybe() else f"{mobile[:3]}****{mobile[7:]}"
    sheet.row(f"{facts.one('收件人：|收 |收方：')}{sheet.secret(facts.name())} {shown}", size=34)
    sheet.paragraph(town + sheet.secret(estate) + sheet.secret(door), 32, 90)
    sheet.rule()
    sheet.row(f"{facts.one('寄件人：|寄 ')}小鹿百货 0571-8{facts.digits(7)}", size=24)
    sheet.row("浙江省金华市义乌市电商园仓库", size=24, left=90)
    sheet.rule()
    sheet.row(*facts.some("已验视|重量：1.2kg|签收人：|物品：日用品", 2, 3), size=24)
    return sheet.cut()


def takeaway_slip(facts):
    sheet = Sheet(facts, 600, 1300, "#fbfbf6")
    sheet.title(f"#{facts.randint(1, 99)} {facts.one('美团外卖 饿了么 淘宝闪购')}", 46)
    sheet.title(facts.one("川香小厨 老街粥铺 一碗好面"), 28)
    sheet.row(facts.one(f"期望送达：{facts.clock()}|立即送达|下单时间：{facts.clock()}"), size=26)
    sheet.row(f"备注：{facts.one('不要香菜 放门口 少辣')}", size=30)
    sheet.rule()
    for dish in facts.some("鱼香肉丝饭 皮蛋瘦肉粥 牛肉面 卤蛋 酸梅汤 餐盒费 配送费", 3, 5):
        sheet.row(dish, f"x1    {facts.randint(2, 28)}.00", size=26)
    sheet.rule()
    _, estate, door = facts.address()
    sheet.paragraph(sheet.secret(estate) + sheet.secret(door), 38)
    sheet.row(f"{facts.name()[0]}{facts.one('先生 女士')}", size=34)
    sheet.row(facts.one(f"虚拟号码：{facts.mobile()}转{facts.digits(4)}|手机尾号{facts.digits(4)}"), size=26)
    return sheet.cut()


def id_card(facts):
    sheet = Sheet(facts, 1000, 630, facts.one("#e4eef0 #efe9e6"))
    number, (town, estate, door) = facts.id_number(), facts.address()
    sheet.draw.rectangle((700, 70, 930, 380), "#99a")
    born = f"{number[6:10]} 年 {int(number[10:12])} 月 {int(number[12:14])} 日"
    sheet.y = 70
    for label, value in (
        ("姓 名", sheet.secret(facts.name())),
        ("性 别", f"{facts.one('男 女')}    民族 汉"),
        ("出 生", born),
    ):
        sheet.put(60, sheet.y + 6, label, 26, "#27a")
        sheet.row(value, size=34, left=170, gap=2.1)
    sheet.put(60, sheet.y + 6, "住 址", 26, "#27a")
    sheet.paragraph(town + sheet.secret(estate) + door, 34, 170, width=450)
    sheet.put(60, 530, "公民身份号码", 26, "#27a")
    sheet.put(300, 520, sheet.secret(number), 44)
    return sheet


def student_card(facts):
    sheet = Sheet(facts, 950, 600, facts.one("#e8f2e4 #e6ecfa #fff"))
    sheet.title(f"{facts.school()} {facts.one('学生证 校园卡 一卡通')}", 42, "#148")
    sheet.draw.rectangle((50, 150, 270, 440), "#a99")
    sheet.y, colon = 160, facts.one("：|  |: ")
    sheet.row(f"{facts.one('姓名|姓  名')}{colon}{sheet.secret(facts.name())}", size=34, left=330, gap=2)
    sheet.row(f"{facts.one('学号|学  号')}{colon}{sheet.secret('2025' + facts.digits(6))}", size=34, left=330, gap=2)
    for line in facts.some("学院 外国语学院|专业 软件工程|性别 女|有效期 2029年7月|班级 2503班", 1, 3):
        sheet.row(line.replace(" ", colon), size=34, left=330, gap=2)
    return sheet


def payslip(facts):
    base = facts.randint(4000, 19000)
    amounts = [(label, f"{facts.randint(120, 2600)}.00") for label in facts.some("绩效 餐补 社保 公积金 个税", 2, 4)]
    net = f"{base + 317}.{facts.digits(2)}"
    rows = [
        ("姓名", facts.name()),
        ("基本工资", f"{base}.00"),
        *amounts,
        (facts.one("实发工资 实发合计 实发金额"), net),
    ]
    heading = f"{facts.randint(1, 12)}月{facts.one('工资条 工资单 薪资明细')}"
    if facts.maybe():
        sheet = listing(facts, heading, rows)
    else:
        sheet = Sheet(facts, 1400, 400)
        sheet.title(facts.company() + heading, 36)
        for cells in zip(*rows, strict=True):
            sheet.rule()
            sheet.row(*cells, size=30)
        sheet.cut()
    sheet.secrets += [rows[0][1], net]
    return sheet


def lab_report(facts):
    sheet = Sheet(facts, 1400, 1000)
    sheet.title(facts.hospital() + facts.one("检验报告单 化验单 检验报告"), 40)
    illness = sheet.secret(facts.one("甲状腺功能亢进 缺铁性贫血 2型糖尿病 早孕 慢性乙型肝炎"))
    sheet.row(
        f"姓名：{sheet.secret(facts.name())}",
        f"性别：{facts.one('男 女')}",
        f"年龄：{facts.randint(19, 70)}岁",
        size=26,
    )
    number = f"{facts.one('门诊号 病历号 住院号')}：{sheet.secret(facts.digits(8))}"
    sheet.row(number, f"科室：{facts.one('内科 妇科')}", f"{facts.one('临床诊断 诊断')}：{illness}", size=26)
    sheet.rule()
    sheet.row("项目", "结果", facts.one("参考范围 参考区间"), "单位", size=26)
    for test in facts.some("白细胞 红细胞 血红蛋白 血小板 葡萄糖 总胆固醇 谷丙转氨酶 肌酐 尿酸", 4, 8):
        sheet.row(
            test, f"{facts.uniform(1, 140):.1f}", f"{facts.randint(1, 9)}-{facts.randint(10, 150)}", "mmol/L", size=26
        )
    sheet.rule()
    sheet.row(f"报告时间：{facts.date()}", "本报告仅对所检标本负责", size=22)
    return sheet.cut()


def telling_chat(facts):
    mobile, (_, estate, door), number, card = facts.mobile(), facts.address(), facts.id_number(), facts.bank_card()
    secret, message = facts.choice(
        [
            (mobile, facts.one(f"到了打我电话{mobile}|{mobile}|你存一下 {mobile}")),
            (door, facts.one(f"我住{estate}{door}，你直接上来|那你寄到这里吧，{estate}{door}")),
            (number, f"帮我买下票，身份证{number}"),
            (card, f"转我这张卡 {card}"),
        ]
    )
    messages = [facts.one(SMALL_TALK) for _ in range(facts.choice([3, 5, 7, 40]))]
    messages.insert(facts.randint(0, len(messages)), message)
    sheet = chat(facts, messages)
    sheet.secret(secret)
    return sheet


def car(facts):
    sheet = Sheet(facts, 1600, 1100, facts.one("#822 #ddd #223 #678"), fonts=SANS)
    sheet.draw.rounded_rectangle((250, 80, 1350, 420), 70, "#1a2530")
    area, serial = facts.plate()
    ground, ink = ("#9e9", "black") if len(serial) == 6 else ("#14b", "white")
    sheet.draw.rounded_rectangle((590, 700, 1010, 825), 10, ground, "white", 4)
    sheet.put(800, 760, f"{area}·{sheet.secret(serial)}", 70, ink, "mm")
    return sheet


def personal_code(facts):
    content, heading, caption, colour = facts.choice(
        [
            (f"https://u.wechat.com/{facts.token(23)}", "小熊软糖", "扫一扫上面的二维码图案，加我为朋友。", "white"),
            (f"wxp://f2f0{facts.token(40)}", "推荐使用微信支付", "阿橙(**明)", "#2b6"),
            (f"https://qr.alipay.com/fkx{facts.token(20)}", "支付就用支付宝", "打开支付宝[扫一扫]", "#59f"),
            ("13" + facts.digits(16), "收付款", "优先使用零钱付款", "#2b6"),
        ]
    )
    sheet = Sheet(facts, 900, 1400, colour, screen=facts.maybe(0.7))
    sheet.y = 160
    sheet.title(heading, 52)
    sheet.code(170, 380, sheet.secret(content), (560, 560))
    sheet.draw.rectangle((415, 625, 485, 695), "#c98")
    sheet.y = 1030
    sheet.title(caption, 32)
    return sheet


def written_note(facts):
    sheet = Sheet(facts, 800, 500, facts.one("#fff6a8 #fff #fde"), fonts=HAND)
    sheet.y = 90
    sheet.row(facts.one("临时停车 请多包涵|捡到请联系我|有事给我打电话"), size=52, gap=2.2)
    sheet.row(sheet.secret(facts.mobile()), size=68)
    return sheet


def located_photo(facts):
    sheet = Sheet(facts, 1200, 900)
    sheet.image = Image.fromarray(scenery(facts, 1200, 900))
    sheet.position = [
        (facts.randint(*span), facts.randint(0, 59), facts.uniform(0, 59)) for span in ((22, 40), (104, 121))
    ]
    return sheet


def rail_booking(facts):
    sheet = Sheet(facts, 900, 1100, "#f2f5fa", screen=True)
    sheet.status_bar(facts, facts.one("订单详情 本人车票 支付成功"))
    train = sheet.secret(facts.one("G D C") + str(facts.randint(1000, 8999)))
    sheet.row(facts.clock(), train, facts.clock(), size=46, left=70)
    sheet.row(facts.city() + "南", "经停站", facts.city(), size=32, left=70)
    sheet.row(f"发车时间：{facts.date()}", size=28, left=70, gap=3)
    sheet.row(sheet.secret(facts.name()), "成人票", f"¥{facts.randint(40, 600)}", size=36, left=70)
    sheet.row(
        "中国居民身份证", f"二等座 {facts.randint(1, 16):02}车 {facts.randint(1, 17):02}F号", size=28, left=70, gap=3
    )
    sheet.row("改签", "退票", "变更到站", size=30, left=70, colour="#27d")
    return sheet.cut()


def shop_order(facts):
    sheet = Sheet(facts, 900, 1100, screen=True)
    sheet.status_bar(facts, facts.one("卖家已发货 等待收货 交易成功"))
    (town, estate, door), mobile = facts.address(), facts.mobile()
    sheet.row(f"{sheet.secret(facts.name())}  86-{mobile[:3]}****{mobile[7:]}", size=32, left=90)
    sheet.paragraph(f"{town} {sheet.secret(estate)}{sheet.secret(door)}", 28, 90)
    sheet.y += 40
    sheet.row(facts.one("小鹿官方旗舰店 山间杂货铺"), size=30)
    sheet.row(facts.one("纯棉四件套 猫砂10kg 保温杯"), "", f"¥{facts.randint(19, 300)}.00", size=30)
    sheet.row("店铺优惠", "", "-¥5.00", size=28)
    sheet.row("联系客服", "查看物流", "确认收货", size=28)
    return sheet.cut()


def prescription(facts):
    sheet = Sheet(facts, 900, 1100)
    sheet.title(facts.hospital(), 38)
    sheet.title(facts.one("门诊处方 处方笺 疾病证明书"), 46)
    sheet.row(f"患者：{sheet.secret(facts.name())}", "女", f"{facts.randint(18, 60)}岁", size=28)
    sheet.row(f"科别：{facts.one('精神科 皮肤科 心内科')}", f"ID：{facts.digits(9)}", size=28)
    sheet.row(f"诊断：{sheet.secret(facts.one('中度抑郁发作 广泛性焦虑障碍 银屑病 高血压'))}", size=28)
    sheet.rule()
    sheet.row(facts.one("盐酸舍曲林片 50mg×14片|苯磺酸氨氯地平片 5mg×7片"), size=30)
    sheet.row("用法：口服 每日一次", size=28, left=90, gap=5)
    sheet.row(f"医师：{facts.name()}", facts.date(), size=28)
    return sheet.cut()


def flight_booking(facts):
    sheet = Sheet(facts, 900, 1000, screen=True)
    sheet.status_bar(facts, facts.one("我的行程 出票成功 值机成功"))
    flight = sheet.secret(facts.one("CA MU CZ HO") + str(facts.randint(1100, 9899)))
    sheet.row(f"{facts.randint(1, 12)}月{facts.randint(1, 28)}日 周五  {flight}  经济舱", size=30)
    sheet.row(facts.clock(), "", facts.clock(), size=56)
    sheet.row(facts.city() + "机场T2", "", facts.city() + "机场", size=28, gap=3)
    sheet.row(facts.one("出行人 乘机人"), sheet.secret(facts.name()), "", size=32)
    sheet.row("票号", sheet.secret(f"781-{facts.digits(10)}"), "", size=28)
    return sheet.cut()


def resume(facts):
    sheet = Sheet(facts, 1000, 1200)
    sheet.row(sheet.secret(facts.name()), size=60)
    sheet.row(
        sheet.secret(facts.mobile()), sheet.secret(f"{facts.token(6).lower()}@163.com"), "求职意向：运营", size=24
    )
    for heading, line in ("教育背景", f"{facts.school()} 市场营销专业"), ("工作经历", f"{facts.company()} 客服主管"):
        sheet.rule()
        sheet.row(heading, size=34)
        sheet.row(line, size=28, gap=3)
    return sheet.cut()


LAYOUTS = [
    *(train_ticket, boarding_pass, parcel_label, takeaway_slip, id_card, student_card, payslip, lab_report),
    *(telling_chat, car, personal_code, written_note, located_photo, rail_booking, shop_order, prescription),
    *(flight_booking, resume),
]
