"""Runs the small convolutional networks, with NumPy. `training/` makes their weights."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_desktop.assets import asset
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.runtime.budget import Budget

_BATCH = 64


@dataclass(frozen=True)
class Network:
    """Convolutions with these strides, a hidden layer, and the outputs."""

    file_name: str
    strides: tuple[int, ...]

    def outputs(self, views: Array, budget: Budget) -> Array:
        """A row for each grey view."""
        batches = [np.empty((0, len(self._layers[-1][1])), np.float32)]
        for start in range(0, len(views), _BATCH):
            budget.check()
            batches.append(self._forward(views[start : start + _BATCH]))
        return np.concatenate(batches)

    def _forward(self, views: Array) -> Array:
        *convolutions, (hidden, hidden_bias), (last, last_bias) = self._layers
        values = views[..., None]
        for (kernel, bias), stride in zip(convolutions, self.strides, strict=True):
            side = len(kernel)
            padded = np.pad(values, ((0, 0), (side // 2,) * 2, (side // 2,) * 2, (0, 0)))
            windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
            values = np.maximum(np.tensordot(np.moveaxis(windows, 3, 5), kernel, 3) + bias, 0)
        outputs: Array = np.maximum(values.reshape(len(views), -1) @ hidden + hidden_bias, 0) @ last + last_bias
        return outputs

    @cached_property
    def _layers(self) -> list[tuple[Array, Array]]:
        with np.load(asset(self.file_name)) as stored:
            arrays = [stored[name].astype(np.float32) for name in stored.files]
        return list(zip(arrays[::2], arrays[1::2], strict=True))


def normalised(scores: Array) -> Array:
    """Each row as log-probabilities."""
    result: Array = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return result
