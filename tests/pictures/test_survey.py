import numpy as np
import pytest

from sansi.i18n import tr
from sansi.pictures.codes import Code
from sansi.pictures.documents import DOCUMENTS
from sansi.pictures.marks import own_rule
from sansi.pictures.page import Page
from sansi.pictures.survey import Survey
from tests.pictures.samples import WIDTH, chat_of, line, page_of

MENU = "巷口面馆菜单 / 牛肉面|18元 / 订餐电话13957104826 / 地址：望江路53号 / WiFi密码：80488683"
PAYSLIP = "3月工资条 / 姓名|基本工资|实发工资 / 林晓悦|9000.00|8231.50"


def found(page, content=None):
    codes = [] if content is None else [Code(content, np.float32([[0, 0], [9, 0], [9, 9], [0, 9]]))]
    return Survey(page_of(page) if isinstance(page, str) else page, codes).marks


@pytest.mark.parametrize(
    ("written", "phrases"),
    [
        ("杭州东站|G1372|长沙南站 / 07车12F号|二等座 / 限乘当日当次车", ["G1372", "07车12F号"]),
        (
            "G137207车12F号 / 二等座|检票：5A / 3301061995****2046 岑悦",
            ["G1372", "07车12F号", "3301061995****2046", "岑悦"],
        ),
        ("登机牌 / 姓名 NAME|航班 FLIGHT|座位 SEAT / LIN/XIAOYUE|MU5137|41K", ["LIN/XIAOYUE", "MU5137", "41K"]),
        (
            "中通快递 / 收 闵悦明 158****1687 / 广东省深圳市龙岗区香樟公寓2 / 6-1-903 / 已验视",
            ["闵悦明", "158****1687", "广东省深圳市龙岗区香樟公寓2 6-1-903"],
        ),
        ("美团外卖 / 立即送达 / 备注：少辣 / 香樟家园23号楼902", ["香樟家园23号楼902"]),
        ("姓 名|林思 / 性别 女|民族 汉 / 公民身份号码 42011119650619003", ["林思", "42011119650619003"]),
        ("江洲大学 学生证 / 姓名：沈婷 / 学号：2025289817", ["江洲大学", "沈婷", "2025289817"]),
        ("工作证 / 姓名：沈婷 / 部门：市场部 / 工号：A10237", ["沈婷", "A10237"]),
        (PAYSLIP, ["林晓悦", "9000.00", "8231.50"]),
        (
            "仁和医院检验报告单 / 姓名：陈建性别：男 / 临床诊断：2型糖尿病 / 送检人 陈建",
            ["陈建", "2型糖尿病", "陈建", ""],
        ),
        ("报名表 / 姓名|王芳 / 性别|女 / 出生日期|1998.3.14", ["王芳", "1998.3.14"]),
        ("G7319 / 武汉南|郑州 / 张子|成人票 / 二等座|05车 09F号", ["G7319", "张子", "05车 09F号"]),
        ("翠湖公寓16-3-2601 / 小鹿官方旗舰店 / 店铺优惠|联系客服", ["翠湖公寓16-3-2601"]),
        ("赵雨 86-186****2167 / 查看物流|确认收货", ["赵雨", "186****2167"]),
        ("患者：郑俊 / 科别：皮肤科 / 诊断：银屑病 / 医师：唐雨", ["郑俊", "银屑病", ""]),
        ("沈婷女士，您的验证码是482913", ["沈婷", "482913"]),
        (
            "林晓悦 / 13957104826|lxy@163.com / 教育背景 / 营销专业 / 工作经历 / 禾木有限公司 客服",
            ["林晓悦", "13957104826", "lxy@163.com"],
        ),
        ("出票成功 / MU5137 经济舱 / 出行人|沈婷", ["MU5137", "沈婷"]),
        ("校园卡 / 姓  名: 闵思 / 学  号: 2025093285", ["闵思", "2025093285"]),
        ("老王烧烤 / 浙A·3O582", ["浙A·3O582"]),
        ("临时停车 / 13957104826", ["13957104826"]),
        ("招聘 报名 / 身份证11010519491231002X", ["11010519491231002X"]),
        ("这家咖啡不错 / 我的电话13957104826", ["13957104826"]),
        ("//@小王:转发 / 我住锦绣花园3 / 栋2单元501", ["锦绣花园3 栋2单元501"]),
    ],
)
def test_what_gives_something_away_is_marked(written, phrases):
    assert [mark.text for mark in found(written)] == phrases


@pytest.mark.parametrize(
    "written",
    [
        MENU,
        "读书会 / 主讲：林晓悦 / 地点：滨河路220号1号楼301室 / 报名电话：18614559502",
        "车次|终到站|检票口|状态 / G1372|长沙|5|正点",
        "填写订单 / 收货人|请输入姓名 / 电话|请输入手机号 / 收货地址|请选择",
        "好邻居超市 / 单号：58392017 / 会员 138****2046 / 实付：28.00 / 地址：望江路530号 / 谢谢惠顾",
        "读书会 / 联系人：王芳 / 电话：18614559502 / 地址：滨河路220号 / 报名|主办",
        "姓名|性别|年龄 / 电话|住址|学历",
        "乘车人须携带身份证，核对车次、座位号 / 和检票口。记者了解到，二等座票价不变 / 编辑 王芳",
        " / ".join(["我住在槐树巷十七号，母亲去世以后，只剩我。"] * 6),
    ],
)
def test_public_matter_and_blank_forms_are_not(written):
    assert found(written) == []


def test_a_meme_may_say_where_it_lives():
    captions = ["我家住在翻斗花园", "二号楼1001室呀"]
    assert (
        found(Page([line(text, 450 - 30 * len(text), 70 * row, height=60) for row, text in enumerate(captions)], WIDTH))
        == []
    )


def test_a_sign_is_known_by_its_lettering_and_a_visiting_card_is_not_one():
    def under(heading):
        return found(Page([line(heading, 20, 0, height=70), line("电话：13957104826", 20, 90)], WIDTH))

    assert (len(under("胖姐麻辣烫")), len(under("林晓悦"))) == (0, 1)


def test_only_a_chat_or_a_note_is_taken_for_peoples_own_words():
    assert Survey(chat_of("在吗", "我确诊了", "啊"), []).speech.text == "在吗\n我确诊了\n啊"
    assert Survey(page_of("<备忘录|完成 / 我确诊了"), []).speech.text == "我确诊了"
    assert Survey(page_of("我确诊了 / 一上班就头疼的病"), []).speech.text == ""


@pytest.mark.parametrize(
    ("written", "content", "rule"),
    [
        ("", "https://u.wechat.com/EAbc123", "picture_chat_code"),
        ("扫一扫上面的二维码图案，加我为朋友", "", "picture_chat_code"),
        ("", "wxp://f2f0abc", "picture_collection_code"),
        ("", "BEGIN:VCARD\nFN:x", "picture_contact_code"),
        ("", "WIFI:T:WPA;S:home;P:secret;;", "picture_wifi_code"),
        ("", "otpauth://totp/x?secret=ABC", "picture_secret_code"),
        ("", "M1LIN/XIAOYUE         EABC123 PEKSHA", "picture_boarding_code"),
        ("", "身份证11010519491231002X", "id_card"),
        (MENU, "134567890123456789", "picture_payment_code"),
        (PAYSLIP, "", "picture_document_code"),
        (MENU, "wxp://f2f0abc", None),
        ("", "https://example.com/13957104826", None),
    ],
)
def test_codes(written, content, rule):
    assert [mark.rule for mark in found(written, content) if not mark.text] == [rule] * bool(rule)
    if rule and rule.startswith("picture_"):
        assert tr(f"pictures.{rule}")


def test_every_document_is_explained():
    assert all(tr(f"pictures.{own_rule(document.name)}") for document in DOCUMENTS)
