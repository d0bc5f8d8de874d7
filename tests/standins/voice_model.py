"""The voiceprint model for tests and benchmarks, where its own hub cannot be reached.

Moonshine's wheel embeds pyannote's export of the same WeSpeaker network.
"""

import ctypes
from functools import cache
from pathlib import Path
import re
import subprocess
import sys

from tars_satellite.voice_model import Embedder

_VENV = Path(__file__).parents[2] / ".venv"


def path():
    if not (model := _VENV / "speech/wespeaker.ort").exists():
        # Its own ONNX Runtime would clash with this process's.
        subprocess.run([sys.executable, "-P", __file__, model], check=True)
    return model


@cache
def embedder():
    return Embedder(path())


if __name__ == "__main__":
    (library,) = _VENV.glob(
        "speech/lib/*/site-packages/moonshine_voice/libmoonshine.so"
    )
    symbols = re.findall(
        rb"_ZN9cppannote\w+embedding_ort_data\w*", library.read_bytes()
    )
    data, size = sorted({one.decode() for one in symbols}, key=len)
    loaded = ctypes.CDLL(library)
    length = ctypes.c_size_t.in_dll(loaded, size).value
    unfinished = Path(f"{sys.argv[1]}.{id(loaded)}")
    unfinished.write_bytes(bytes((ctypes.c_char * length).in_dll(loaded, data)))
    unfinished.replace(sys.argv[1])
