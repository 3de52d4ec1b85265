"""Trains the network and writes its weights: `python -m training.train FONT_FOLDER`."""

import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from sudoku_desktop.pictures.vision.network import SIGNS, STRIDES, TRAITS, VIEW, WEIGHTS
from training.examples import INK_SCALE, UNKNOWN, Examples, make_examples
from training.materials import load_materials

SEED = 1
GRIDS = 12_000
EPOCHS = 6
_BATCH = 128
_CHANNELS = (1, 16, 32, 48, 64, 96)
_HIDDEN = 160


def new_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs, stride in zip(_CHANNELS, _CHANNELS[1:], STRIDES, strict=False):
        side = 5 if inputs == 1 else 3
        convolution = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
    features = _CHANNELS[-1] * (VIEW // int(np.prod(STRIDES))) ** 2
    layers += [nn.Flatten(), nn.Linear(features, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, len(SIGNS) + len(TRAITS))]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def train(examples: Examples, held_out: Examples) -> nn.Sequential:
    torch.manual_seed(SEED)
    network = new_network()
    ink, labels = map(torch.from_numpy, examples)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    steps = EPOCHS * -(-len(ink) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        network.train()
        for batch in torch.randperm(len(ink)).split(_BATCH):
            # A small shift and a change of contrast make each epoch a little new.
            shifted = ink[batch].roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))
            outputs = network(shifted[:, None] / INK_SCALE * (0.85 + 0.3 * torch.rand(len(batch), 1, 1, 1)))
            optimiser.zero_grad()
            _loss(outputs, labels[batch].long()).backward()
            optimiser.step()
            schedule.step()
        print(f"Epoch {epoch + 1}, held-out cells right: {_scores(network.eval(), held_out)}", flush=True)
    return network


def _loss(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    signs = functional.cross_entropy(outputs[:, : len(SIGNS)], labels[:, 0], ignore_index=UNKNOWN)
    traits = labels[:, 1:].float()
    known = (traits != UNKNOWN).float()
    return signs + 3 * functional.binary_cross_entropy_with_logits(outputs[:, len(SIGNS) :], traits * known, known)


def _scores(network: nn.Sequential, examples: Examples) -> str:
    with torch.no_grad():
        outputs = torch.cat([network(ink[:, None] / INK_SCALE) for ink in torch.from_numpy(examples.ink).split(512)])
    answers = np.column_stack([outputs[:, : len(SIGNS)].argmax(1), outputs[:, len(SIGNS) :] > 0])
    shares = (answers == examples.labels).sum(axis=0) / (examples.labels != UNKNOWN).sum(axis=0)
    return ", ".join(f"{name} {share:.2%}" for name, share in zip(("sign", *TRAITS), shares, strict=True))


def save(network: nn.Sequential, path: Path) -> None:
    """As `vision.network` reads it: weights and biases in turn, channels last, with the batch norms folded in."""
    arrays = []
    for layer, following in pairwise(network):
        if isinstance(layer, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(layer, following)
            arrays += [fused.weight.permute(2, 3, 1, 0), fused.bias]
    hidden, last = network[-3], network[-1]
    by_place = hidden.weight.reshape(_HIDDEN, _CHANNELS[-1], -1).permute(2, 1, 0).reshape(-1, _HIDDEN)
    arrays += [by_place, hidden.bias, last.weight.T, last.bias]
    np.savez_compressed(path, *(array.detach().numpy().astype(np.float16) for array in arrays))


def main() -> None:
    torch.set_num_threads(1)
    fonts = Path(sys.argv[1])
    examples = make_examples(load_materials(fonts, held_out=False), GRIDS, SEED)
    held_out = make_examples(load_materials(fonts, held_out=True), GRIDS // 40, SEED + 1)
    save(train(examples, held_out), WEIGHTS)


if __name__ == "__main__":
    main()
