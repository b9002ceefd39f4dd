"""The MF-CNN's account side in PyTorch, and its export as the `fuse` graph."""

from pathlib import Path

import torch
from onnx import TensorProto, helper
from torch import Tensor, nn

from models.training.graph import Builder
from sansi.check.fusion import ITEM_FEATURES, TEXT_FEATURES
from sansi.check.harms import HARMS


class FusionNetwork(nn.Module):
    """The product of the two sides asks "this in the draft, and that in the item"."""

    def __init__(self, width: int, draft_features: int = TEXT_FEATURES, item_features: int = ITEM_FEATURES) -> None:
        super().__init__()
        self.draft = nn.Linear(draft_features, width)
        self.item = nn.Linear(item_features, width)
        self.harms = nn.Linear(3 * width, len(HARMS))
        self.dropout = nn.Dropout(0.2)
        nn.init.constant_(self.harms.bias, -5)

    def forward(self, draft: Tensor, items: Tensor) -> Tensor:
        one, other = torch.relu(self.draft(draft)), torch.relu(self.item(items))
        logits: Tensor = self.harms(self.dropout(torch.cat([one * other, torch.minimum(one, other), one + other], -1)))
        return logits


def export_fusion(network: FusionNetwork, path: Path) -> None:
    """`draft` (one row) and `items` (a row each) in; each item's `logits` for the harms out."""
    graph = Builder(network.state_dict())
    sides = graph.node("Relu", graph.linear("draft", "draft")), graph.node("Relu", graph.linear("items", "item"))
    joined = graph.node("Concat", *(graph.node(operator, *sides) for operator in ("Mul", "Min", "Add")), axis=1)
    graph.linear(joined, "harms", output="logits")
    inputs = [
        helper.make_tensor_value_info("draft", TensorProto.FLOAT, [1, TEXT_FEATURES]),
        helper.make_tensor_value_info("items", TensorProto.FLOAT, ["items", ITEM_FEATURES]),
    ]
    graph.save(path, inputs, ["logits"], {})
