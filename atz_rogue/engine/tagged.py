"""Records of many kinds that a save has to tell apart."""

from typing import Any, ClassVar


class Tagged:
    """A record that a save names by its tag, so that the class can be renamed or moved."""

    __slots__ = ()
    tag: ClassVar[str]
    by_tag: ClassVar[dict[str, type[Any]]] = {}

    def __init_subclass__(cls) -> None:
        if "tag" in vars(cls):
            Tagged.by_tag[cls.tag] = cls
