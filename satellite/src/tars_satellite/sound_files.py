"""Reading sound files."""

from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np

from .errors import SatelliteError
from .protocol import MIC_RATE
from .samples import Samples


def read(path: Path) -> Samples:
    """Return a file of any format that FFmpeg knows as 16 kHz mono."""
    parts = [np.zeros(0, np.int16)]
    try:
        with av.open(f"file:{path}") as file:
            if not file.streams.audio:
                raise SatelliteError(f"{path} has no sound in it.")
            # A broadcast changes its rate and channels between programmes.
            for _, frames in groupby(file.decode(audio=0), _format_of):
                resampler = av.AudioResampler("s16", "mono", MIC_RATE)
                for frame in chain(frames, [None]):
                    parts += [new.to_ndarray()[0] for new in resampler.resample(frame)]
    except av.FFmpegError as err:
        raise SatelliteError(f"Cannot read {path} as sound: {err.strerror}.") from err
    return np.concatenate(parts, dtype=np.int16)


def _format_of(frame: av.AudioFrame) -> tuple[object, ...]:
    return frame.sample_rate, frame.layout.name, frame.format.name
