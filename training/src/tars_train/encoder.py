"""Making stage 2's encoder: Whisper tiny's for one window, then phonetic layers, as ONNX."""

import json
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
import numpy as np
import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file
from scipy import signal

from tars_satellite.wake.verifier import STEP_MS, WINDOW_MS, WINDOW_SAMPLES

from . import alignment, phonetics
from .material import Material
from .workshop import Workshop

_WHISPER = "openai/whisper-tiny.en"
_FFT, _HOP, _WIDTH, _HEADS, _LAYERS = 400, 160, 384, 6, 4
_STEPS = WINDOW_MS // STEP_MS
_FRAMES = WINDOW_SAMPLES // _HOP // 2


class _Graph:
    """Each operator is a method that returns the name of its output."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        name = f"{operator}{len(self.nodes)}"
        self.nodes.append(
            onnx.helper.make_node(operator, names, [name], name, **attributes)
        )
        return name

    def _constant(self, value: Any) -> str:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        name = f"constant{len(self.constants)}"
        self.constants.append(onnx.numpy_helper.from_array(array, name))
        return name


def make(
    path: Path, workshop: Workshop, speech: list[Path], material: Material
) -> None:
    """Write the encoder, given recordings of many people speaking English."""
    aligned = alignment.align(workshop, speech)
    _export(whisper := workshop.folder / "whisper.onnx", [])
    windows = phonetics.windows(workshop, whisper, aligned, material)
    _export(path, workshop.keep("layers", phonetics.train, windows))


def _export(path: Path, layers: list[Any]) -> None:
    """Write a model that takes a window's samples and gives a row for each step."""
    everything = load_file(hf_hub_download(_WHISPER, "model.safetensors"))
    weights = {name.removeprefix("model.encoder."): w for name, w in everything.items()}
    config = Path(hf_hub_download(_WHISPER, "preprocessor_config.json"))
    op = _Graph()
    mel = _log_mel(op, np.array(json.loads(config.read_bytes())["mel_filters"]))
    both = op("Concat", *_transformer(op, weights, mel), axis=1)
    output = op(
        "ReduceMean", op("Reshape", both, [_STEPS, -1, 2 * _WIDTH]), [1], keepdims=0
    )
    output = _phonetic(op, layers, output) if layers else output
    describe = onnx.helper.make_tensor_value_info
    graph = onnx.helper.make_graph(
        op.nodes,
        "whisper-tiny encoder",
        [describe("samples", onnx.TensorProto.FLOAT, [WINDOW_SAMPLES])],
        [describe(output, onnx.TensorProto.FLOAT, [_STEPS, None])],
        op.constants,
    )
    opset = onnx.helper.make_opsetid("", 20)
    model = onnx.helper.make_model(graph, opset_imports=[opset], ir_version=9)
    # Seven bits, so that a processor without VNNI does not saturate and differ.
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )


def _log_mel(op: _Graph, filters: Any) -> str:
    """Whisper's own features, but relative to the loudest, so that level does not matter."""
    waves = np.fft.rfft(np.eye(_FFT)).T * signal.get_window("hann", _FFT)
    basis = np.concatenate([waves.real, waves.imag])[:, None]
    samples = op("Reshape", "samples", [1, 1, -1])
    spectrum = op(
        "Conv", samples, basis, strides=[_HOP], pads=[_FFT // 2, _FFT // 2 - _HOP]
    )
    mel = op("Conv", op("Mul", spectrum, spectrum), np.tile(filters, 2)[..., None])
    level = op("Mul", op("Log", op("Max", mel, 1.0)), 1 / np.log(10))
    relative = op("Max", op("Sub", level, op("ReduceMax", level)), -8.0)
    return op("Div", op("Add", relative, 5.0), 4.0)


def _phonetic(op: _Graph, layers: list[Any], rows: str) -> str:
    def layer(rows: str, number: int) -> str:
        return op(
            "Relu", op("Add", op("MatMul", rows, layers[number]), layers[number + 1])
        )

    hidden = layer(rows, 0)
    for number in range(2, len(layers), 2):
        padded = op("Pad", hidden, [1, 0, 1, 0])
        taps = [
            op("Slice", padded, [tap], [tap + _STEPS]) for tap in range(phonetics.TAPS)
        ]
        hidden = op("Add", hidden, layer(op("Concat", *taps, axis=1), number))
    return hidden


def _transformer(op: _Graph, weights: dict[str, Any], mel: str) -> tuple[str, str]:
    """Return the output, and the last layer's input, which tells sounds apart as well."""

    def both(name: str) -> tuple[Any, Any]:
        return weights[f"{name}.weight"], weights.get(f"{name}.bias", 0.0)

    def linear(rows: str, name: str) -> str:
        kernel, bias = both(name)
        return op("Add", op("MatMul", rows, kernel.T), bias)

    def heads(rows: str, name: str, order: list[int]) -> str:
        split = op("Reshape", linear(rows, name), [_FRAMES, _HEADS, -1])
        return op("Transpose", split, perm=order)

    hidden = op("Gelu", op("Conv", mel, *both("conv1"), pads=[1, 1]))
    hidden = op("Gelu", op("Conv", hidden, *both("conv2"), pads=[1, 1], strides=[2]))
    hidden = op("Transpose", op("Reshape", hidden, [_WIDTH, _FRAMES]))
    hidden = op("Add", hidden, weights["embed_positions.weight"][:_FRAMES])
    for layer in (f"layers.{number}" for number in range(_LAYERS)):
        entering = rows = op(
            "LayerNormalization", hidden, *both(f"{layer}.self_attn_layer_norm")
        )
        queries = heads(rows, f"{layer}.self_attn.q_proj", [1, 0, 2])
        keys = heads(rows, f"{layer}.self_attn.k_proj", [1, 2, 0])
        values = heads(rows, f"{layer}.self_attn.v_proj", [1, 0, 2])
        likeness = op("Mul", op("MatMul", queries, keys), (_WIDTH / _HEADS) ** -0.5)
        mixed = op(
            "Transpose", op("MatMul", op("Softmax", likeness), values), perm=[1, 0, 2]
        )
        mixed = op("Reshape", mixed, [_FRAMES, _WIDTH])
        hidden = op("Add", hidden, linear(mixed, f"{layer}.self_attn.out_proj"))
        rows = op("LayerNormalization", hidden, *both(f"{layer}.final_layer_norm"))
        rows = op("Gelu", linear(rows, f"{layer}.fc1"))
        hidden = op("Add", hidden, linear(rows, f"{layer}.fc2"))
    return op("LayerNormalization", hidden, *both("layer_norm")), entering
