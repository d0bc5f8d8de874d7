"""WeSpeaker's ResNet, which turns speech into a voiceprint."""

import hashlib
from pathlib import Path
import subprocess
import sys

import kaldi_native_fbank
import numpy as np
from numpy.typing import NDArray
import onnxruntime

from .errors import SatelliteError
from .protocol import MIC_RATE, VOICEPRINT_LENGTH
from .samples import Samples

REPOSITORY = "Wespeaker/wespeaker-voxceleb-resnet34-LM"
FILE_NAME = "voxceleb_resnet34_LM.onnx"
_DOWNLOAD_DEADLINE_S = 600


class Embedder:
    """Making one reads its file, and raises SatelliteError if it is no such model."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Every request has another length, and the memory for each would be kept.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.log_severity_level = 4
        try:
            with path.open("rb") as file:
                self.name = hashlib.file_digest(file, "sha256").hexdigest()[:16]
            self._session = onnxruntime.InferenceSession(path, options)
            noise = np.random.default_rng(0).integers(-999, 999, MIC_RATE, np.int16)
            length = len(self.embed(noise))
        except OSError as err:
            raise SatelliteError(f"Cannot read {path}: {err.strerror}") from err
        except Exception as err:  # ONNX Runtime's errors have nothing else in common.
            raise SatelliteError(f"{path} is not a WeSpeaker model: {err}") from err
        if length != VOICEPRINT_LENGTH:
            raise SatelliteError(f"{path} is not WeSpeaker's ResNet34")

    def embed(self, speech: Samples) -> NDArray[np.float32]:
        """Return the voiceprint of 16 kHz speech, as a unit vector."""
        features, *others = (one.name for one in self._session.get_inputs())
        rows = _filterbank(speech)[None]
        # pyannote's export of the same network also takes a weight for each frame.
        inputs = {features: rows} | dict.fromkeys(
            others, np.ones(rows.shape[:2], np.float32)
        )
        vector = self._session.run(None, inputs)[0].ravel()
        return np.asarray(vector / np.linalg.norm(vector), "<f4")


def load(setting: str, folder: Path) -> Embedder:
    """Return the model that a setting names or, with none, the usual one."""
    return Embedder(folder / Path(setting).expanduser() if setting else fetch(folder))


def fetch(folder: Path) -> Path:
    """Return the model's file, which is downloaded the first time."""
    if not (path := folder / FILE_NAME).exists():
        # In a process of its own, so that the hub's client does not stay in memory.
        command = [sys.executable, "-P", "-m", __name__, str(path)]
        try:
            subprocess.run(
                command,
                capture_output=True,
                text=True,
                timeout=_DOWNLOAD_DEADLINE_S,
                check=True,
            )
        except subprocess.SubprocessError as err:
            cause = (
                str(getattr(err, "stderr", "") or "it took too long")
                .strip()
                .rpartition("\n")[2]
            )
            raise SatelliteError(f"Cannot download {REPOSITORY}: {cause}") from err
    return path


def _filterbank(speech: Samples) -> NDArray[np.float32]:
    options = kaldi_native_fbank.FbankOptions()
    options.frame_opts.dither = 0
    options.frame_opts.window_type = "hamming"
    options.mel_opts.num_bins = 80
    bank = kaldi_native_fbank.OnlineFbank(options)
    bank.accept_waveform(MIC_RATE, speech.tolist())
    bank.input_finished()
    rows = np.stack([bank.get_frame(n) for n in range(bank.num_frames_ready)])
    return np.asarray(rows - rows.mean(0), np.float32)


if __name__ == "__main__":
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(REPOSITORY, FILE_NAME, local_dir=Path(sys.argv[1]).parent)
    except OSError as error:
        sys.exit(" ".join(str(error.__cause__ or error).split())[:300])
