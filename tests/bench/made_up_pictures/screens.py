"""Screens that both leaking and harmless pictures show."""

from tests.bench.made_up_pictures.sheet import Sheet

SMALL_TALK = (
    "哈哈哈哈哈哈|你吃了吗|还没呢，在想吃什么|这个剧太好看了|真的假的|笑死我了|周末看电影不|好呀好呀|你看热搜了吗|"
    "这猫也太可爱了吧|我也想要一只|晚安|收到|这家的蛋糕看起来不错，下次可以试试看|冲！|等我打完这局|天气真好|第二季什么时候出啊"
)


def chat(facts, messages):
    page, theirs, mine, ink = facts.choice(
        [
            ("#ededed", "white", "#95ec69", "#111"),
            ("#111", "#2c2c2c", "#28824a", "#eee"),
            ("white", "#e9e9eb", "#a8d4ff", "#111"),
        ]
    )
    sheet = Sheet(facts, 900, 400 + 260 * len(messages), page, screen=True)
    if facts.maybe(0.7):
        sheet.status_bar(facts, facts.one("阿橙 小熊软糖 快乐星球 月亮不睡"), ink)
    for message in messages:
        if facts.maybe(0.15):
            sheet.title(facts.one("|昨天 |下午") + facts.clock(), 24, "#888")
        is_mine, lines = facts.maybe(), sheet.wrap(message, 36, 560)
        width, height = max(sheet.length(line, 36) for line in lines), 50 * len(lines) + 34
        left, face = (748 - width, 794) if is_mine else (152, 24)
        sheet.draw.rectangle((face, sheet.y, face + 82, sheet.y + 82), "#c98" if is_mine else "#89c")
        sheet.draw.rounded_rectangle(
            (left - 24, sheet.y, left + width + 24, sheet.y + height), 12, mine if is_mine else theirs
        )
        for index, line in enumerate(lines):
            sheet.put(left, sheet.y + 42 + 50 * index, line, 36, ink, "lm")
        sheet.y += height + 30
    return sheet.cut()


def listing(facts, heading, rows):
    """An app's page of names on the left and values on the right."""
    sheet = Sheet(facts, 900, 400 + 100 * len(rows), facts.one("white #f6f7f9"), screen=True)
    sheet.status_bar(facts, heading)
    for name, value in rows:
        sheet.put(44, sheet.y, name, 32, "#666")
        sheet.put(856, sheet.y, value, 32, anchor="ra")
        sheet.y += 84
    return sheet.cut()
