"""Evens out the inputs of the large products, so that rounding them to 8 bits loses little.

A few of BERT's dimensions are thirty times the rest. Each is divided by about the root of its excess, and the weights
that read it are multiplied by as much: the product is the same, and its rounding error a fifth.
"""

from functools import partial

import torch
from torch import Tensor, nn

from models.training.corpus import written_by_subject
from models.training.network import Network
from sansi.check.encoder import load_tokenizer

_SMOOTHED = (".qkv", ".up")


@torch.no_grad()
def smoothed_weights(network: Network) -> dict[str, Tensor]:
    """The network's weights, with `NAME.smoothing`, by which the input of each changed product is to be multiplied."""
    greatest: dict[str, Tensor] = {}

    def record(name: str, _module: nn.Module, inputs: tuple[Tensor]) -> None:
        greatest[name] = inputs[0].abs().amax((0, 1))

    modules = {name: module for name, module in network.named_modules() if name.endswith(_SMOOTHED)}
    hooks = [module.register_forward_pre_hook(partial(record, name)) for name, module in modules.items()]
    encodings = load_tokenizer().encode_batch([example.text for example in written_by_subject()])
    network.eval()(torch.tensor([encoding.ids for encoding in encodings if len(encoding) == 24][:32]))
    for hook in hooks:
        hook.remove()
    weights = network.state_dict()
    for name, sizes in greatest.items():
        # In coarse steps, so that frozen layers come out the same on any machine.
        factors = 2 ** ((sizes / sizes.median()).clamp(1).log2().round() / 2)
        weights[f"{name}.weight"] = weights[f"{name}.weight"] * factors
        weights[f"{name}.smoothing"] = 1 / factors
    return weights
