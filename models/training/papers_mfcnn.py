"""The MF-CNN as its paper has it, for the ablation: fixed vectors, the ten latest posts, and 0/1 for the rest."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from models.training.export_encoder import load_exported
from models.training.network import FEATURES, FILTER_WIDTHS, FILTERS
from sansi.account import Account
from sansi.check import model_files
from sansi.check.encoder import load_tokenizer
from sansi.check.friends import infer
from sansi.check.history import Identity, timestamp

Sample = tuple[str, Account]

_DIMENSIONS = 64
_TOKENS = 48
_POSTS = 10
_PROFILE = ("location", "gender", "education", "occupation", "tags")
_INFERRED = ("location", "education", "occupation")


class _Network(nn.Module):
    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.words = nn.Embedding.from_pretrained(vectors)  # type: ignore[no-untyped-call]
        self.filters = nn.ModuleList(nn.Conv1d(_DIMENSIONS, FILTERS, width) for width in FILTER_WIDTHS)
        inputs = 2 * FEATURES + len(_PROFILE) + len(_INFERRED)
        self.judge = nn.Sequential(nn.Dropout(0.3), nn.Linear(inputs, 128), nn.ReLU(), nn.Linear(128, 1))

    def forward(self, ids: Tensor, flags: Tensor) -> Tensor:
        words = self.words(ids.flatten(0, 1)).transpose(1, 2)
        texts = torch.cat([torch.relu(each(words)).amax(2) for each in self.filters], 1).unflatten(0, ids.shape[:2])
        logits: Tensor = self.judge(torch.cat([texts[:, 0], texts[:, 1:].amax(1), flags], 1))[:, 0]
        return logits


def scores(train: Sequence[Sample], rises: Sequence[bool], test: Sequence[Sample], *, context: bool) -> list[float]:
    """Trains it, and gives its logit that each test draft's grade rises. Without `context` it is a draft-only CNN."""
    torch.manual_seed(0)
    vectors = load_exported(model_files.ENCODE).words.weight.detach()
    vectors = torch.pca_lowrank(vectors, _DIMENSIONS)[0] * len(vectors) ** 0.5
    network = _Network(vectors)
    optimiser = torch.optim.Adam(network.parameters())
    ids, flags = _tensors(train, context)
    targets = torch.tensor(rises).float()
    for _ in range(6):
        for rows in torch.randperm(len(ids)).split(64):
            loss = functional.binary_cross_entropy_with_logits(network(ids[rows], flags[rows]), targets[rows])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
    with torch.no_grad():
        found: list[float] = network.eval()(*_tensors(test, context)).tolist()
    return found


def _tensors(samples: Sequence[Sample], context: bool) -> tuple[Tensor, Tensor]:
    tokenizer = load_tokenizer()
    tokenizer.enable_truncation(_TOKENS)
    tokenizer.enable_padding(length=_TOKENS)
    ids, flags = [], []
    for text, given in samples:
        account = given if context else Account()
        latest = [post.text for post in sorted(account.posts, key=timestamp)[-_POSTS:]]
        latest += [""] * ((_POSTS if context else 1) - len(latest))
        ids.append([encoding.ids for encoding in tokenizer.encode_batch([text, *latest])])
        identity = Identity("", account.profile, tuple(friend.profile for friend in account.friends))
        inferred = {guess.item for guess in infer(identity)}
        flags.append(
            [bool(getattr(account.profile, item)) for item in _PROFILE] + [item in inferred for item in _INFERRED]
        )
    return torch.tensor(ids), torch.tensor(flags).float()
