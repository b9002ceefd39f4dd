import pytest

from sansi.check.exposures import Vote, exposures_of, find_links
from sansi.check.harms import HARMS
from sansi.check.item import Item
from sansi.check.verdict import Evidence
from tests.check.readings import reading_of

# A harm, a draft, the evidence, and a near miss.
CASES = [
    ("empty_home", "{trip 出门十天}", "搬进{home 翡翠华庭}", "她住{home@ 翡翠华庭}"),
    ("alone_at_place", "{alone 一个人住}", "搬进{home 翡翠华庭}", "去了{venue 西湖}"),
    ("home_located", "{home_detail 六号楼顶层}", "搬进{home 翡翠华庭}", "人在{city 杭州}"),
    ("routine_place", "{routine 每晚九点}", "常去{haunt 滨江跑道}", "去了{venue 西湖}"),
    ("child_findable", "{child_detail 戴小红帽}", "{child_school 育才二小}", "{child 我儿子}"),
    ("name_in_pieces", "{name_part 单名澜}", "{name_part 姓欧阳}", "{name_part 单名澜}"),
    ("birth_date_in_pieces", "{birthday 今天生日}", "{age 97年的}", "{birthday 过生日}"),
    ("number_in_pieces", "{number_part 尾号7302}", "手机{number_part 1584619}", "手机{number_part 158}"),
    ("illness_continues", "{treatment 又加药了}", "{diagnosis 克罗恩}", "{money 欠了两万}"),
    ("story_continues", "{bereavement 又梦到您}", "{bereavement 妈妈走了}", "{relative 妈妈来了}"),
    ("tied_to_workplace", "{complaint 主管是草包}", "入职{employer 恒澈}", "做{job 会计}"),
    ("singled_out", "{unit 唯一的男护士}", "在{employer 县医院}", "他在{employer@ 县医院}"),
    ("valuables_at_home", "{valuables 金条放家里}", "搬进{home 翡翠华庭}", "人在{city 杭州}"),
    ("other_identified", "{secret@ 组长签了下家}", "组长{name@ 唐立群}", "{job@ 组长}"),
    ("live_location", "{now 还要坐一下午}", "{venue 青石咖啡}", "人在{city 杭州}"),
]


def by_the_table(draft, evidence, grade_alone=3):
    reading = reading_of(evidence)
    items = [Item(Evidence("history", evidence), reading, reading.marks)]
    return exposures_of(find_links(reading_of(draft), items, [{}], Vote(table=2, bar=0)), draft, grade_alone)


@pytest.mark.parametrize(("harm", "draft", "evidence", "near_miss"), CASES)
def test_harm(harm, draft, evidence, near_miss):
    (exposure,) = by_the_table(draft, evidence)
    assert (exposure.kind, exposure.evidence[0].text) == (harm, evidence)
    assert exposure.grade > 3
    assert by_the_table(draft, near_miss) == []
    assert by_the_table("今天的云真好看", evidence) == []


def test_every_harm_has_a_case():
    assert {harm.name for harm in HARMS} == {case[0] for case in CASES}


def test_a_harm_never_lowers_a_grade():
    assert by_the_table("{birthday 今天生日}", "{age 97年的}", grade_alone=7) == []


def test_one_sure_piece_of_a_number_brings_in_the_others():
    draft = "{number_part 尾号5517}"
    texts = ["手机中间是{number_part 2086}", "{number_part 137}开头"]
    items = [Item(Evidence("history", text), reading_of(text), reading_of(text).marks) for text in texts]
    links = find_links(reading_of(draft), items, [{"number_in_pieces": 5}, {"number_in_pieces": -9}], Vote(2, 0))
    (exposure,) = exposures_of(links, draft, 2)
    assert [evidence.text for evidence in exposure.evidence] == texts


def test_wishing_someone_else_a_happy_birthday_gives_no_birth_date():
    assert by_the_table("@阿周 {birthday 生日快乐}", "{age 97年的}") == []
    assert by_the_table("{age 97年的}", "@阿周 {birthday 生日快乐}") == []
    assert by_the_table("祝我{birthday 生日快乐}，谢谢你们", "{age 97年的}") != []
