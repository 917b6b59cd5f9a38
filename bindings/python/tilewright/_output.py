"""What maps and shapes share: they are drawn, saved and reported on in the same way."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from . import _arguments, _native
from ._types import PathLike, Picture
from ._waiting import heedfully

if TYPE_CHECKING:
    import PIL.Image


class Output:
    #: The word by which the C functions start.
    _KIND: ClassVar[str]
    _handle: Any

    def picture(self, scale: int = 1) -> Picture:
        """RGBA, by [y, x, channel]: flat in 2D, and isometric in 3D."""
        scale = _arguments.whole(scale, "scale")
        return _native.call_for_picture(f"{self._KIND}_picture", self._handle, scale)

    def image(self, scale: int = 1) -> PIL.Image.Image:
        """The picture as a PIL image."""
        import PIL.Image

        return PIL.Image.fromarray(self.picture(scale))

    def save(self, path: PathLike, scale: int = 1) -> list[Path]:
        """Writes a file, whole or not at all, and lists it with its companions, such as an .mtl."""
        scale = _arguments.whole(scale, "scale")

        def save() -> list[Path]:
            _native.call(f"{self._KIND}_save", self._handle, _arguments.path(path), scale)
            return _native.saved_files()

        return heedfully(save)

    def encode(self, format: str, scale: int = 1) -> bytes:
        """The bytes of a file in a format such as "png", "json" or "glb"."""
        arguments = (_arguments.text(format), _arguments.whole(scale, "scale"))
        return bytes(
            heedfully(lambda: _native.call(f"{self._KIND}_encode", self._handle, *arguments))
        )
