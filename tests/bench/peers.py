"""The tools that Sansi is measured against."""

import tempfile
from pathlib import Path


def argus_redact():
    """Whether argus-redact's fast mode finds anything to redact."""
    from argus_redact import redact

    return lambda text: bool(redact(text, mode="fast", lang="zh")[1])


def papers_fasttext(train_rows):
    """The paper's recipe: jieba words, single words only, 300 dimensions."""
    import fasttext
    import jieba

    def line(text):
        return " ".join(jieba.cut(" ".join(text.split())))

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "train.txt")
        path.write_text("".join(f"__label__{row['grade'] >= 3} {line(row['text'])}\n" for row in train_rows), "utf-8")
        model = fasttext.train_supervised(str(path), dim=300, thread=1, verbose=0)
    return lambda text: model.predict(line(text))[0][0] == "__label__True"


def privacy_filter():
    """openai/privacy-filter, as its model card runs it. It downloads 3 GB."""
    from transformers import pipeline

    return pipeline("token-classification", "openai/privacy-filter", aggregation_strategy="simple")
