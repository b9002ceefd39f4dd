"""The documents that people photograph: the words by which each is known, and the fields that give something away.

A new document is one entry here, its sentence `picture_NAME` in `resources/translations/pictures.toml`, and a test.
A finding is always a field's value, so that a blank form, or a covered copy, is clear.
"""

import re
from typing import NamedTuple

from sansi.pictures import values
from sansi.pictures.values import (
    CHINESE_NAME,
    HAN,
    LATIN_NAME,
    MASKED_ID,
    MASKED_MOBILE,
    MOBILE,
    RARE_NAME,
    SERIAL,
    any_word,
)


class Field(NamedTuple):
    kind: str
    grade: int
    label: re.Pattern[str] | None  # The value is beside or under it. With none, the value tells by its shape.
    value: re.Pattern[str]  # Of the match, the group `value` counts if there is one.
    runs_on: bool = False  # Into the line below.


def _field(kind: str, grade: int, labels: str, value: str, *, runs_on: bool = False) -> Field:
    label = re.compile(any_word(labels), re.IGNORECASE) if labels else None
    return Field(kind, grade, label, re.compile(value, re.MULTILINE), runs_on)


class Document(NamedTuple):
    name: str
    titles: re.Pattern[str]  # Its own words, or a holder's name. It takes one of them, and `least` cues in all.
    cues: re.Pattern[str]
    least: int
    fields: tuple[Field, ...]
    tells: str  # The kind of fact, if any, that it is worth a note for even with no name on it.


_HOLDERS = (
    "姓名 旅客 乘客 乘车人 乘机人 出行人 入住人 住客 患者 病人 就诊人 受检者 考生 持证人 持卡人 所有人 权利人 "
    "户名 户主 收件人 收货人 寄件人 收方 寄方 申请人 承租人 出租人 借款人 投保人 纳税人"
)
_NAME_AND_PHONE = rf"(?:(?<!{HAN})|(?<=[收寄]))(?P<value>{RARE_NAME})[ ，,（(]*(?:\+?86[ -])?"


def _document(
    name: str, titles: str, cues: str, *fields: Field, shape: str = "", least: int = 3, tells: str = ""
) -> Document:
    title = "|".join(
        filter(None, [any_word(titles), rf"{any_word(_HOLDERS)}(?=[:：\s]+{CHINESE_NAME}|[:：] ?{RARE_NAME})", shape])
    )
    all_cues = re.compile(f"{title}|{any_word(cues)}", re.IGNORECASE)
    return Document(name, re.compile(title, re.IGNORECASE), all_cues, least, fields, tells)


_PERSON = _field("name", 5, f"{_HOLDERS} 员工 联系人 顾客 客户 name passenger", f"{CHINESE_NAME}|{LATIN_NAME}")
_PLAINLY_A_NAME = (
    _field("name", 5, "", rf"(?:{any_word(_HOLDERS)}[:：] ?|{MASKED_ID} ?)(?P<value>{RARE_NAME})"),
    _field("name", 5, "姓名 收件人 收货人", RARE_NAME),
    _field("name", 5, "", rf"(?<!\S)(?P<value>{RARE_NAME}) ?(?:成人|学生|儿童)票"),
    _field("name", 5, "", rf"{_NAME_AND_PHONE}(?:{MOBILE}|{MASKED_MOBILE})"),
)
# Where a paper has few other words. It is no reason for a warning by itself, but a copy must cover it.
_NAME_ALONE = _field("name", 4, "", rf"(?<!\S){CHINESE_NAME}(?<![站州京汉都沙东南西北门城市座票卡])(?!\S)")
_BIRTH = _field("birth_date", 5, "出生 出生日期 出生年月 生日 date_of_birth", rf"{values.DATE}|(?:19|20)\d{{6}}")
_HOME = _field(
    "address", 7, "住址 家庭住址 家庭地址 现住址 居住地址 户籍地址 户口所在地 坐落", values.PLACE, runs_on=True
)
_PHONE = _field("contact", 7, "", MOBILE)
_PARTIAL_PHONE = _field("number_part", 3, "", MASKED_MOBILE)
_PARTIAL_ID = _field("number_part", 5, "", MASKED_ID)
_ID_NUMBER = _field(
    "document",
    8,
    "公民身份号码 身份证号 身份证号码 身份证 证件号 证件号码 证号 社会保障号码 护照号 护照号码 passport_no",
    SERIAL,
)
_ANYONES = (_PERSON, *_PLAINLY_A_NAME, _BIRTH, _HOME, _PARTIAL_PHONE, _PARTIAL_ID, _ID_NUMBER)

DOCUMENTS = (
    _document(
        "boarding_pass",
        "登机牌 登机凭证 行程单 电子客票号 乘机人 boarding_pass etkt",
        "航班 登机口 座位 舱位 登机时间 目的地 始发站 到达站 序号 日期 姓名 旅客 票号 起飞 值机 flight gate seat name "
        "class 机场 经济舱 公务舱 头等舱 出票",
        _field("journey", 6, "", values.FLIGHT),
        _field("journey", 4, "", values.DEPARTURE),
        _field("journey", 4, "座位 座位号 seat seat_no", r"\d{1,2}[A-L]"),
        _field("document", 6, "票号 客票号 订单号 常旅客 etkt tkt ticket_no pnr", SERIAL),
        _field("name", 5, "", rf"(?<![A-Z]){LATIN_NAME}$"),
        *_ANYONES,
        _NAME_ALONE,
    ),
    _document(
        "ticket",
        "限乘当日 仅供报销 报销凭证 买票请到 乘车人 行程信息提示 铁路电子客票",
        "检票 车次 二等座 一等座 商务座 硬座 硬卧 软卧 无座 座位 发车 出发 车票 成人票 学生票 订单号 改签 退票 "
        "中国铁路 12306",
        _field("journey", 6, "", values.TRAIN),
        _field("journey", 6, "", values.SEAT),
        _field("journey", 4, "", values.DEPARTURE),
        _field("document", 6, "订单号 取票号 电子客票号", SERIAL),
        *_ANYONES,
        _NAME_ALONE,
        shape=f"{values.SEAT}|{MASKED_ID}",
    ),
    _document(
        "parcel_label",
        "收件人 收货人 收件地址 收货地址 收货信息 配送地址 送餐地址 收方 寄件人 寄方 运单号 已验视 签收人 顾客号码 "
        "虚拟号 隐私号 期望送达 立即送达 商家小票 顾客联 集包 代收货款",
        "快递 速运 速递 物流 顺丰 圆通 中通 申通 韵达 极兔 京东 邮政 菜鸟 外卖 美团 饿了么 闪购 订单 下单 备注 餐具 "
        "送达 骑手 配送费 重量 签收 打印时间 单号 包装费 餐盒 实付 地址 电话 收货 发货 ems",
        _field("address", 7, "收件地址 收货地址 配送地址 送餐地址 寄件地址 地址 送至", values.PLACE, runs_on=True),
        _field("address", 7, "", values.ADDRESS, runs_on=True),
        _field("number_part", 4, "运单号 快递单号 单号 取件码", SERIAL),
        _field("number_part", 4, "", values.WAYBILL),
        _PHONE,
        *_ANYONES,
        shape=rf"(?<!\S)[收寄](?!{HAN})|{_NAME_AND_PHONE}{MASKED_MOBILE}",
    ),
    _document(
        "id_card",
        "公民身份号码 居民身份证 驾驶证 行驶证 社会保障卡 通行证 护照 居住证 结婚证 离婚证 常住人口 出生医学证明 "
        "不动产权 passport",
        "姓名 性别 民族 出生 住址 国籍 证号 签发 有效期 准驾车型 号牌号码 所有人 持证人 登记日期 权利人 坐落 name sex "
        "nationality",
        _field("document", 8, "", f"{values.LONG_NUMBER}|{values.MACHINE_READABLE}"),
        _field("document", 7, "车辆识别代号 发动机号码 档案编号 卡号 结婚证字号", SERIAL),
        *_ANYONES,
        _NAME_ALONE,
    ),
    _document(
        "student_card",
        "学生证 校园卡 一卡通 学生卡 准考证 录取通知书 成绩单 学籍 学号 考生号 student_id",
        "姓名 性别 学院 院系 专业 班级 年级 入学 学制 有效期 考点 考场 大学 中学 同学 录取",
        _field("document", 6, "学号 考生号 考号 准考证号 学籍号 卡号 编号 student_id student_no", SERIAL),
        _field("name", 5, "", rf"^(?P<value>{CHINESE_NAME}) ?同学"),
        *_ANYONES,
        _NAME_ALONE,
        _field("school", 4, "", values.SCHOOL),
        _field("unit", 3, "班级", r"\S*\d\S*|\S+班"),
    ),
    _document(
        "staff_card",
        "工作证 员工证 工牌 工号 员工编号 staff_id",
        "姓名 部门 职务 岗位 职位 入职 公司",
        _field("document", 5, "工号 员工编号 编号 staff_id", SERIAL),
        *_ANYONES,
        _NAME_ALONE,
        _field("employer", 4, "", values.COMPANY),
    ),
    _document(
        "payslip",
        "工资条 工资单 薪资单 工资明细 薪资明细 薪酬明细 实发 应发 收入纳税明细 代发工资",
        "基本工资 岗位工资 绩效 奖金 补贴 津贴 加班 社保 公积金 个税 所得税 养老 扣款 扣除 税前 税后 姓名 工号 部门 "
        "已申报",
        _field(
            "money",
            5,
            "实发 实发工资 实发合计 实发金额 应发 应发工资 应发合计 基本工资 岗位工资 绩效 绩效工资 绩效奖金 奖金 "
            "税前工资 税后工资 到手 收入 收入合计 代发工资 公积金 住房公积金 个税 个人所得税 社保 养老保险",
            values.AMOUNT,
        ),
        *_ANYONES,
    ),
    _document(
        "medical_report",
        "检验报告 检查报告 化验单 报告单 体检报告 诊断证明 诊断书 病历 处方 出院记录 出院小结 门诊号 住院号 病案号 "
        "临床诊断 参考范围 参考区间 参考值 就诊人",
        "医院 姓名 性别 年龄 科室 科别 床号 标本 样本 送检 检验者 审核 医师 医生 结果 诊断 主诉 超声 报告时间 "
        "报告日期 用法 就诊 保健院 卫生院 诊所 项目 单位",
        _field(
            "diagnosis",
            5,
            "诊断 临床诊断 初步诊断 出院诊断 入院诊断 病理诊断 诊断意见 诊断结果 超声提示 检查提示 检查结论 印象 结论 "
            "主诉",
            values.DIAGNOSIS,
        ),
        _field("document", 5, "门诊号 住院号 病案号 病历号 就诊卡号 就诊号 体检号 体检编号 医保号", SERIAL),
        *_ANYONES,
        least=4,
        tells="treatment",
    ),
    _document(
        "form",
        "姓名 入住人 户名 简历 求职意向 教育背景 教育经历 工作经历 实习经历 自我评价",
        "性别 年龄 出生 民族 籍贯 政治面貌 婚姻 学历 毕业院校 电话 手机 邮箱 住址 身份证 证件 专业 紧急联系人 "
        "入住 离店 房型 订单号 开户行 账号 卡号 余额",
        _PHONE,
        _field("contact", 7, "", values.EMAIL),
        *_ANYONES,
        _NAME_ALONE,
    ),
)
