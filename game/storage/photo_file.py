"""The small file beside a scenario that says which photo lies under its table in the editor, and how.

It is kept apart so that the scenario can be sent to a friend as it is.
"""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.errors import BadInput
from game.storage.files import delete, read_bytes, write_bytes

LARGEST = 10_000


class PhotoPlacement(BaseModel):
    """A photo, and how it lies on the table."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    picture: Annotated[str, Field(pattern=r"^[0-9a-f]+\.jpg$")]
    """The name of the picture's copy in the user's folder of photos."""
    scale: Annotated[float, Field(gt=0.001)]
    """The picture's pixels to a centimetre of the table."""
    corner: tuple[float, float] = (0.0, 0.0)
    """Where the picture's top left corner lies, in centimetres."""
    turns: Annotated[int, Field(ge=0, le=3)] = 0
    """How many quarter turns clockwise the picture is given."""
    shown: bool = True


def _path_for(scenario: Path) -> Path:
    return scenario.with_name(f"{scenario.name}.photo.json")


def contents(scenario: Path) -> bytes:
    """The bytes of a scenario's photo file, which are none if it has no such file."""
    try:
        return read_bytes(_path_for(scenario), LARGEST, "photo file")
    except BadInput:
        return b""


def read(scenario: Path) -> PhotoPlacement | None:
    """The placement of a scenario's photo, if it has one. Raises BadInput if the file is damaged."""
    if not (data := contents(scenario)):
        return None
    try:
        return PhotoPlacement.model_validate_json(data)
    except ValidationError:
        raise BadInput(f"The photo cannot be put back, because {_path_for(scenario)} is damaged.") from None


def encode(placement: PhotoPlacement | None) -> bytes:
    return f"{placement.model_dump_json()}\n".encode() if placement else b""


def write(scenario: Path, placement: PhotoPlacement | None) -> None:
    """Writes a scenario's photo file, or deletes it if there is no placement."""
    if placement:
        write_bytes(_path_for(scenario), encode(placement))
    elif contents(scenario):
        delete(_path_for(scenario))
