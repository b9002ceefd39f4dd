"""Fine-tunes the upper layers and the heads. It can be stopped at any moment, and goes on from its checkpoint."""

import copy
import logging
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from models.training.batches import IGNORED, Batch, Tokenized, batch_of, grouped
from models.training.corpus import Corpus
from models.training.mixture import one_pass
from models.training.network import FROZEN_LAYERS, Network, Outputs
from sansi.check.encoder import load_tokenizer

_RATES = {"layers": 5e-5, "taps": 1e-4, "filter_bias": 1e-4, "grade": 1e-4, "tag": 2e-4, "kind": 1.5e-3, "other": 1e-3}
_WARM_UP_STEPS = 30
_AVERAGED_STEPS = 120  # The running mean of the weights is what ships: it does what a falling rate would.
_CHECKPOINT_SECONDS = 90

log = logging.getLogger(__name__)


def fit_encoder(network: Network, corpus: Corpus, steps: int, checkpoint: Path) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device).requires_grad_(False).train()
    # The start was distilled from several teachers. Labels alone would train that out of it.
    teacher = copy.deepcopy(network).eval()
    trained = {name: weight.requires_grad_() for name, weight in network.named_parameters() if _is_trained(name)}
    network.layers[:FROZEN_LAYERS].eval()
    rates = [_RATES[name.split(".")[0]] for name in trained]
    optimiser = torch.optim.AdamW([{"params": [weight]} for weight in trained.values()], fused=True)
    mean = {name: weight.detach().clone() for name, weight in trained.items()}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        network.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        mean, done = saved["mean"], saved["step"]

    def save(step: int) -> None:
        partial = checkpoint.with_suffix(".partial")
        torch.save({"weights": trained, "optimiser": optimiser.state_dict(), "mean": mean, "step": step}, partial)
        partial.replace(checkpoint)

    saved_at = time.monotonic()
    for step, rows in islice(enumerate(_groups(corpus), 1), done, max(done, steps)):
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(1, step / _WARM_UP_STEPS)
        batch = Batch(*(tensor.to(device) for tensor in batch_of(rows)))
        with torch.autocast(device, torch.bfloat16):
            states = network.lower(batch.ids)
            both = [model.upper(states, batch.ids > 0) for model in (network, teacher)]
        outputs, taught = (Outputs(*(output.float() for output in each)) for each in both)
        losses = _losses(outputs, taught, batch)
        torch.autograd.backward(losses.sum())
        torch.nn.utils.clip_grad_norm_(trained.values(), 5.0)
        optimiser.step()
        optimiser.zero_grad()
        for name, weight in trained.items():
            mean[name].lerp_(weight.detach(), max(1 / _AVERAGED_STEPS, min(1, 5 / step)))
        log.info("step %d: %s", step, " ".join(f"{loss:.3f}" for loss in losses.tolist()))
        if step == steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
            save(step)
            saved_at = time.monotonic()
    network.load_state_dict(mean, strict=False)
    network.cpu().eval()


def _groups(corpus: Corpus) -> Iterator[list[Tokenized]]:
    for seed in count():
        yield from grouped(one_pass(corpus, seed), load_tokenizer(), seed)


def _is_trained(name: str) -> bool:
    module, _, rest = name.partition(".")
    return module in _RATES and (module != "layers" or int(rest.split(".")[0]) >= FROZEN_LAYERS)


def _losses(outputs: Outputs, taught: Outputs, batch: Batch) -> Tensor:
    """Sums, not means, so that a text counts the same in a batch of long ones as in a batch of short ones."""
    present = batch.ids > 0
    steps = (batch.grades[:, None] > torch.arange(1, 8, device=batch.ids.device)).float()
    steps = taught.grades.sigmoid().lerp(steps, batch.trust[:, None])
    grade = functional.binary_cross_entropy_with_logits(outputs.grades, steps, reduction="sum")
    tags = functional.one_hot(batch.tags.clamp(0), outputs.tags.shape[2]).float()
    tags = taught.tags.softmax(2).lerp(tags, batch.trust[:, None, None])
    tag = functional.cross_entropy(outputs.tags[present], tags[present], reduction="sum")
    chances = outputs.kinds.log_softmax(2)
    marked = batch.others != IGNORED
    # Where pieces were not looked for, an unmarked token may well be one.
    token_weights = present * torch.where(marked | batch.all_marked[:, None], 1.0, 0.2)
    kind = -(chances.masked_fill(~batch.kinds, -1e4).logsumexp(2) * token_weights).sum()
    # What the exposures ask is whether a text has a kind at all.
    greatest = (chances.exp() * present[..., None]).amax(1)[batch.all_marked, 1:].clamp(1e-5, 1 - 1e-5)
    certain = batch.kinds & (batch.kinds.sum(2, keepdim=True) == 1)
    has_kind = certain.any(1)[batch.all_marked, 1:].float()
    known = has_kind.bool() | ~batch.kinds.any(1)[batch.all_marked, 1:]
    presence = functional.binary_cross_entropy(greatest, has_kind, known.float(), reduction="sum")
    other = functional.binary_cross_entropy_with_logits(
        outputs.others[marked], batch.others[marked].float(), reduction="sum"
    )
    return torch.stack([2 * grade, 0.1 * tag, 0.08 * kind, 0.3 * presence, 0.03 * other]) / 40
