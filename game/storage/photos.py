"""The user's folder of photos: an upright, reduced copy of each picture that has been traced."""

import os
import warnings
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from game.errors import BadInput
from game.storage.files import home, make_folder, read_bytes, write_bytes

LONGEST, SHORTEST = 2400, 16
"""The most and the fewest pixels along a copy's longer side."""
MOST_PIXELS = 64_000_000
MOST_BYTES = 100_000_000
FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "GIF", "TIFF")


def add(path: Path) -> str:
    """Copies a picture into the folder, and returns the copy's name."""
    copy = BytesIO()
    _read(path).save(copy, "JPEG", quality=92, subsampling=0)
    name = f"{sha256(copy.getvalue()).hexdigest()[:24]}.jpg"
    write_bytes(make_folder(home() / "photos") / name, copy.getvalue())
    return name


def load(name: str) -> Image.Image:
    """The copy of that name, in RGB."""
    path = home() / "photos" / name
    try:
        return _read(path)
    except BadInput:
        raise BadInput(
            f"The photo is missing: {path} cannot be read. Drop the picture on the window to bring it back."
        ) from None


def _read(path: Path) -> Image.Image:
    # Unlike Path.is_file, this takes a name that is too long for the system.
    if not os.path.isfile(path):  # noqa: PTH113
        raise BadInput(f"There is no picture at {path}.")
    data = read_bytes(path, MOST_BYTES, "photo")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _decode(data)
    except Image.DecompressionBombError:
        raise BadInput(
            f"{path} has too many pixels. Save a copy of at most {MOST_PIXELS // 10**6} megapixels."
        ) from None
    except UnidentifiedImageError:
        raise BadInput(f"{path} is not a JPEG, HEIC, PNG, BMP, WebP, GIF or TIFF picture.") from None
    except Exception:  # Each of Pillow's decoders fails in a way of its own.
        raise BadInput(f"{path} is damaged or incomplete, and cannot be shown.") from None
    if max(picture.size) < SHORTEST:
        raise BadInput(f"{path} is too small to trace.")
    return picture


def _decode(data: bytes) -> Image.Image:
    """The picture upright, reduced and on white, without the camera's metadata."""
    picture = _open(data)
    # A JPEG can be decoded at a fraction of its size, which is far quicker.
    picture.draft(None, (LONGEST, LONGEST))
    if picture.width * picture.height > MOST_PIXELS:
        raise Image.DecompressionBombError
    if picture.mode.startswith("I;16"):
        picture = picture.convert("I").point(lambda grey: grey / 256)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((LONGEST, LONGEST))
    picture = ImageOps.exif_transpose(picture)
    canvas = Image.new("RGB", picture.size, "white")
    canvas.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return canvas


def _open(data: bytes) -> Image.Image:
    try:
        return Image.open(BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        # Its libraries are large, so they are loaded only for a picture that needs them.
        from pillow_heif import register_heif_opener

        register_heif_opener()
        return Image.open(BytesIO(data), formats=("HEIF",))
