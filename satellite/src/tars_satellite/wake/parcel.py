"""A pair as one file, in which it travels from the trainer to Home Assistant and on."""

import io
from pathlib import Path
import zipfile
import zlib

from .pair import FILE_NAME, PairError

_FILES = (FILE_NAME, "stage1.tflite", "stage2.npz")
_LARGEST_FILE_BYTES = 2_000_000


def pack(folder: Path) -> bytes:
    """Return a pair's folder as a zip file."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in _FILES:
            archive.writestr(name, (folder / name).read_bytes())
    return file.getvalue()


def unpack(parcel: bytes, folder: Path) -> Path:
    """Write a pair's three files and no others, and return its own. Or raise PairError."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(io.BytesIO(parcel)) as archive:
            for name in _FILES:
                if archive.getinfo(name).file_size > _LARGEST_FILE_BYTES:
                    raise PairError(f"the new pair's {name} is over 2 MB")
                (folder / name).write_bytes(archive.read(name))
    except (zipfile.BadZipFile, zlib.error, KeyError, OSError) as err:
        raise PairError(f"the new pair cannot be unpacked: {err}") from err
    return folder / FILE_NAME
