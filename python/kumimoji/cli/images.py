"""Turns a PNG or a JPEG into a black-and-white picture, through Pillow."""

import io
import warnings
from typing import TYPE_CHECKING

from .._extras import require
from .inputs import BadInput, name_of

if TYPE_CHECKING:
    from PIL.Image import Image

LONGER_SIDE = 20
LARGEST_PIXEL_ART = 50
WHITE = 255


def opened(data: bytes, path: str) -> "Image":
    """The right way up, as a viewer shows it."""
    try:
        pillow, operations = (require(f"PIL.{name}", "image") for name in ("Image", "ImageOps"))
    except ModuleNotFoundError as error:
        raise BadInput(str(error)) from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", pillow.DecompressionBombWarning)
            image: Image = operations.exif_transpose(
                pillow.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            )
    except pillow.UnidentifiedImageError:
        raise BadInput(f"{name_of(path)} is not a PNG or a JPEG") from None
    except (pillow.DecompressionBombError, pillow.DecompressionBombWarning):
        raise BadInput(f"{name_of(path)} has too many pixels; scale it down") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput(f"{name_of(path)} is damaged: {error}") from None
    return image


def in_grey(image: "Image") -> "Image":
    """On white paper. An icon of one colour, even white, is the shape of its opaque part."""
    from PIL import Image, ImageOps

    if image.mode.startswith("I"):  # sixteen bits, which a plain conversion would clip
        return image.convert("I").point(lambda value: value / 256).convert("L")
    colour = image.convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), colour).convert("L")
    is_blank = not any(grey.histogram()[: WHITE - 5])
    return ImageOps.invert(colour.getchannel("A")) if is_blank else grey


def fitted(size: tuple[int, int], wanted: tuple[int, int] | None) -> tuple[int, int]:
    """The largest size within `wanted` that keeps the proportions."""
    if wanted is None and max(size) <= LARGEST_PIXEL_ART:
        return size
    width, height = wanted or (LONGER_SIDE, LONGER_SIDE)
    scale = min(width / size[0], height / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def dark_cells(image: "Image", size: tuple[int, int] | None, threshold: int | None) -> list[str]:
    """By default, dark is below the middle of the darkest cell and the lightest."""
    from PIL import Image

    width, height = fitted(image.size, size)
    levels = in_grey(image).resize((width, height), Image.Resampling.BOX).tobytes()
    if threshold is None:
        is_flat = min(levels) == max(levels)
        threshold = (WHITE + 1) // 2 if is_flat else (min(levels) + max(levels) + 1) // 2
    cells = "".join("#" if level < threshold else "." for level in levels)
    return [cells[start : start + width] for start in range(0, len(cells), width)]
