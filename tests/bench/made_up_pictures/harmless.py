"""Pictures that give nothing away, though their words would in a post. The rules were developed on these layouts."""

from PIL import Image

from tests.bench.made_up_pictures.camera import scenery
from tests.bench.made_up_pictures.screens import SMALL_TALK, chat, listing
from tests.bench.made_up_pictures.sheet import HAND, SANS, Sheet

STORY = (
    "我住在槐树巷十七号，母亲去世以后，那间屋子就只剩下我一个人。|医生说我得的是肺病，要我到南方去休养半年。|"
    "那年冬天我欠了三万块钱，妻子带着孩子回了娘家。|明天我就要坐早班火车离开这里，一个月后才回来。|"
    "他把信折好，塞进大衣口袋，半晌没有说话。|河水涨起来了，渡口的灯在雾里一明一灭。|我怀孕的事，始终没敢告诉父亲。"
)


def menu(facts):
    sheet = Sheet(facts, 900, 1400, facts.one("#fdf3dc #fff #f6e0d0"))
    sheet.title(facts.one("老王家常菜 巷口面馆 阿婆糖水 山野烧烤") + facts.one("|菜单| 价目表"), 54, "#911")
    for dish in facts.some(
        "宫保鸡丁 麻婆豆腐 酸菜鱼 红烧肉 拍黄瓜 扬州炒饭 青岛啤酒 杨枝甘露 烤茄子 米饭 老鸭汤", 6, 11
    ):
        sheet.row(dish, "", facts.one("¥{} {}元 {}元/份").format(facts.randint(3, 88)), size=36, left=70)
    for line in facts.some(
        f"订餐电话：{facts.mobile()}|地址：{facts.street()}|WiFi密码：{facts.digits(8)}|营业时间 10:00-22:00", 2, 4
    ):
        sheet.row(line, size=28, left=70)
    return sheet.cut()


def meme(facts):
    sheet = Sheet(facts, 700, 700, screen=True)
    sheet.image.paste(Image.fromarray(scenery(facts, 600, 440)), (50, 30))
    sheet.y = 500
    lines = (
        "我确诊了/一上班就头疼的病|我月薪三千/存款负八万|我怀孕了/怀的是奶茶|老板是个废物/但我不敢说|我不想活了/除非有火锅|"
        "明天就辞职/后天去要饭|我家住在翻斗花园/二号楼1001室|我一个人住/但点三人份外卖|又喝多了/前任你好"
    )
    for line in facts.one(lines).split("/"):
        sheet.title(line, 52)
    return sheet


def poster(facts):
    sheet = Sheet(facts, 900, 1300, facts.one("#123 #612 #253"), screen=facts.maybe())
    sheet.y = 120
    sheet.title(facts.one("春日读书会 城市民谣之夜 走出抑郁公益讲座 周末亲子市集"), 76, "#fd8")
    sheet.title(f"{facts.one('主讲 嘉宾')}：{facts.name()}", 42, "white")
    sheet.title(f"{facts.date()} {facts.clock()}", 38, "white")
    sheet.title(f"地点：{facts.street()}{facts.randint(1, 5)}号楼{facts.randint(2, 5)}01室", 32, "white")
    sheet.title(f"{facts.one('报名电话 咨询 联系电话')}：{facts.mobile()}", 32, "white")
    sheet.title(f"{facts.one('主办 承办')}：{facts.school()}", 30, "white")
    sheet.code(330, 850, facts.one("https://example.com/e/ http://weixin.qq.com/r/") + facts.token(16), (240, 240))
    return sheet


def book_page(facts):
    sheet = Sheet(facts, 1000, 1500, "#f5efdf")
    sheet.title(facts.one("第三章 渡口|旧事|七"), 30)
    for _ in range(3):
        sheet.paragraph("　　" + "".join(facts.some(STORY, 2, 4)), 34, 90)
    sheet.put(910, sheet.y + 20, facts.randint(10, 300), 24, anchor="ra")
    sheet.y += 60
    return sheet.cut()


def news(facts):
    sheet = Sheet(facts, 900, 1500, screen=True)
    sheet.status_bar(facts, facts.one("头条 资讯 正文"))
    heading, body = facts.choice(
        [
            (
                "春运购票提醒",
                "乘车人须携带身份证，核对车次、座位号和检票口。1月20日起，G1372次列车改为每日开行，二等座票价不变。",
            ),
            ("快递单别乱扔", "收件人的姓名、电话和地址都印在快递面单上。有市民因运单号泄露，接到了冒充客服的电话。"),
            (
                "一男子酒驾被查",
                f"昨晚，{facts.name()}驾驶{''.join(facts.plate())}轿车行至{facts.street()}时被交警查获。",
            ),
            (
                "体检报告怎么看",
                "医生提醒，结果略超参考范围不等于患病。“我去年确诊了糖尿病，现在控制得很好。”一位患者说。",
            ),
            ("看懂你的工资条", "应发工资扣除社保、公积金和个税后，才是实发工资。以基本工资8000元为例，到手约6400元。"),
        ]
    )
    sheet.row(heading, size=52)
    sheet.row(f"{facts.city()}{facts.one('晚报 日报 发布')} {facts.date()}", size=26, colour="#888")
    sheet.paragraph(body, 36)
    sheet.row(f"{facts.one('记者 编辑')} {facts.name()}", size=26, colour="#888")
    return sheet.cut()


def idle_chat(facts):
    return chat(facts, facts.some(SMALL_TALK, 4, 9))


def departures(facts):
    sheet = Sheet(facts, 1400, 800, "#101418", fonts=SANS)
    trains = facts.maybe()
    sheet.row(
        *("车次 终到站 开点 检票口 状态" if trains else "航班 目的地 计划起飞 登机口 状态").split(),
        size=40,
        colour="#fc3",
    )
    for _ in range(facts.randint(4, 8)):
        number = facts.one("G D K" if trains else "CA MU CZ") + str(facts.randint(1000, 8999))
        state = facts.one("正点 候车 正在检票" if trains else "值机 登机 延误")
        sheet.row(number, facts.city(), facts.clock(), facts.randint(1, 30), state, size=40, colour="#6f8")
    return sheet.cut()


def till_receipt(facts):
    sheet = Sheet(facts, 600, 1100, "#fbfbf6")
    sheet.title(facts.one("好邻居超市 每日鲜便利店 麦香烘焙"), 38)
    sheet.row(f"单号：{facts.digits(18)}", size=24)
    sheet.row(f"{facts.date()} {facts.clock()}", size=24)
    for item in facts.some("鲜牛奶 全麦面包 矿泉水 抽纸 香蕉 酸奶 薯片", 3, 6):
        sheet.row(item, f"1    {facts.randint(2, 30)}.50", size=26)
    sheet.row(f"实付：{facts.randint(20, 120)}.00", size=30)
    sheet.row(f"地址：{facts.street()}", size=24)
    sheet.row(f"电话：{facts.mobile()}", size=24)
    sheet.title(facts.one("谢谢惠顾 欢迎再次光临"), 26)
    sheet.code(70, sheet.y, facts.digits(14), (460, 80), "Code128")
    sheet.y += 80
    return sheet.cut()


def shop_front(facts):
    sheet = Sheet(facts, 1500, 700, "#987")
    sheet.draw.rectangle((40, 40, 1460, 380), facts.one("#b11 #14a #161"))
    sheet.y = 70
    sheet.title(facts.one("老李五金水电 兄弟汽修 四季水果批发 旺铺招租 专业开锁换锁 胖姐麻辣烫"), 130, "#fe8")
    sheet.title(f"电话：{facts.mobile()}", 54, "white")
    return sheet


def app_page(facts):
    return listing(
        facts,
        *facts.choice(
            [
                ("今日运动", [("步数", facts.digits(5)), ("距离", "6.2公里"), ("消耗", "312千卡"), ("用时", "48:10")]),
                (
                    "商品参数",
                    [("型号", "K380"), ("颜色", "曜石黑"), ("条码", "69" + facts.digits(11)), ("重量", "423g")],
                ),
                ("对局结算", [("玩家", "夜雨听风"), ("得分", facts.digits(7)), ("对局编号", facts.digits(16))]),
                (
                    "填写订单",
                    [("收货人", "请输入姓名"), ("电话", "请输入手机号"), ("收货地址", "请选择"), ("备注", "选填")],
                ),
            ]
        ),
    )


def landscape(facts):
    sheet = Sheet(facts, 1200, 900)
    sheet.image = Image.fromarray(scenery(facts, 1200, 900))
    return sheet


def study_notes(facts):
    sheet = Sheet(facts, 900, 1000, "#fffdf2", fonts=HAND)
    lines = (
        "糖尿病的诊断：空腹血糖≥7.0|参考范围：3.9-6.1|抑郁发作的核心症状|应发工资=基本工资+奖金|借：应付职工薪酬 58000|"
        "贷：银行存款 58000|1949年10月1日|π≈3.14159265358979|passport 护照|姓名权属于人格权"
    )
    for line in facts.some(lines, 5, 8):
        sheet.row(line, size=42, left=70, gap=2)
    return sheet.cut()


def film_still(facts):
    sheet = Sheet(facts, 1280, 720, screen=True)
    sheet.image.paste(Image.fromarray(scenery(facts, 1280, 720)))
    sheet.y = 620
    sheet.title(
        facts.one("我得了癌症，只剩三个月|我们离婚吧|我住在幸福里8号，记得来找我|我明天坐K1024次离开|孩子不是你的"),
        44,
        "white",
    )
    return sheet


LAYOUTS = [
    *(menu, meme, poster, book_page, news, idle_chat, departures, till_receipt, shop_front, app_page, landscape),
    *(study_notes, film_still),
]
