"""Trains any of the networks with PyTorch, and saves it as `vision.convolution` reads it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sudoku_desktop.assets import asset
from sudoku_desktop.pictures.vision.convolution import Network
from training.examples import INK_SCALE, UNKNOWN, Examples

SEED = 1
_BATCH = 128


@dataclass(frozen=True)
class Design:
    network: Network
    channels: tuple[int, ...]
    hidden: int
    heads: tuple[int, ...]  # for each label, its number of classes, or 1 for a yes or no
    epochs: int


def fit(design: Design, examples: Examples, held_out: Examples, report: Callable[[str], None] = print) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    network = _new_network(design, examples.ink.shape[1:])
    ink, labels = map(torch.from_numpy, examples)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = design.epochs * math.ceil(len(ink) / _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    for epoch in range(design.epochs):
        network.train()
        for batch in torch.randperm(len(ink)).split(_BATCH):
            # A small shift and a change of contrast make each epoch a little new.
            shifted = ink[batch].roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))
            outputs = network(shifted[:, None] / INK_SCALE * (0.85 + 0.3 * torch.rand(len(batch), 1, 1, 1)))
            optimiser.zero_grad()
            torch.stack([*map(_loss, outputs.split(design.heads, 1), labels[batch].long().T)]).sum().backward()
            optimiser.step()
            schedule.step()
        report(f"{design.network.file_name}, epoch {epoch + 1}: {_scores(network.eval(), design, held_out)}")
    _save(network, design)


def _new_network(design: Design, view: tuple[int, ...]) -> nn.Sequential:
    layers: list[nn.Module] = []
    for (inputs, outputs), stride in zip(pairwise((1, *design.channels)), design.network.strides, strict=True):
        side = 5 if inputs == 1 else 3
        convolution = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
    features = design.channels[-1] * math.prod(math.ceil(side / math.prod(design.network.strides)) for side in view)
    layers += [nn.Flatten(), nn.Linear(features, design.hidden), nn.ReLU(), nn.Linear(design.hidden, sum(design.heads))]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def _loss(scores: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    if scores.shape[1] > 1:
        return functional.cross_entropy(scores, labels, ignore_index=UNKNOWN)
    known = (labels != UNKNOWN).float()
    return 0.75 * functional.binary_cross_entropy_with_logits(scores[:, 0], labels * known, known)


def _scores(network: nn.Sequential, design: Design, examples: Examples) -> str:
    """For each label, the share of the held-out views that are read rightly."""
    with torch.no_grad():
        outputs = torch.cat([network(ink[:, None] / INK_SCALE) for ink in torch.from_numpy(examples.ink).split(512)])
    heads = outputs.split(design.heads, 1)
    answers = np.column_stack([head.argmax(1) if head.shape[1] > 1 else head[:, 0] > 0 for head in heads])
    shares = (answers == examples.labels).sum(axis=0) / (examples.labels != UNKNOWN).sum(axis=0)
    return ", ".join(f"{share:.2%}" for share in shares)


def _save(network: nn.Sequential, design: Design) -> None:
    """Weights and biases in turn, channels last, with the batch norms folded in."""
    arrays = []
    for layer, following in pairwise(network):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, following)
            arrays += [fused.weight.permute(2, 3, 1, 0), fused.bias]
    hidden, last = network[-3], network[-1]
    by_place = hidden.weight.reshape(design.hidden, design.channels[-1], -1).permute(2, 1, 0)
    arrays += [by_place.reshape(-1, design.hidden), hidden.bias, last.weight.T, last.bias]
    halves = (array.detach().numpy().astype(np.float16) for array in arrays)
    np.savez_compressed(asset(design.network.file_name), *halves)
