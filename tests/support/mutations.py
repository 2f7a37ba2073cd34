"""Ways to spoil a file: its bytes, or one value of the document in it."""

import base64
import json
import zlib
from collections import defaultdict
from copy import deepcopy
from functools import cache

HOSTILE = "\x1b]0;owned\x07\x1b[2J\x9b{0}{x}%s\u202e\ud800<&>生\U000f0005\n"
NUMBERS = (-1, 0, 1, 2, 7, 40, 999, -999, 19_000, 10**6, 10**10, 2**70)
STRANGERS = (None, True, 1.5, float("nan"), 3, "text", [], {}, [[]], [1, 1])


@cache
def bomb():
    """50 MB of cells in 50 KB."""
    squeezer = zlib.compressobj()
    packed = b"".join(squeezer.compress(bytes(1 << 20)) for _ in range(50)) + squeezer.flush()
    return base64.b64encode(packed).decode()


def places(value, path=(), shape=""):
    """Each path into a document, with a shape that is the same for every entry of a list."""
    if path:
        yield shape, path, value
    if isinstance(value, dict):
        tag = value.get("tag", "")
        for key, part in value.items():
            yield from places(part, (*path, key), f"{shape}{tag}.{key}")
    elif isinstance(value, list):
        row = len(value) <= 4 and path and isinstance(path[-1], int)
        for at, part in enumerate(value):
            yield from places(part, (*path, at), f"{shape}[{at if row else ''}]")


class Mutator:
    def __init__(self, document):
        self.document, self.by_shape, self._texts = document, defaultdict(list), []
        for shape, path, value in places(document):
            self.by_shape[shape].append(path)
            self._texts += [value] if isinstance(value, str) and len(value) < 40 else []

    def _other(self, old, key, peer, dice):
        if dice.random() < 0.1 or old is None:
            return dice.choice((*STRANGERS, *NUMBERS, peer))
        if isinstance(old, bool):
            return not old
        if isinstance(old, int | float):
            return dice.choice((*NUMBERS, old + 1, old - 1, peer))
        if isinstance(old, str):
            packed = [bomb(), old[: len(old) // 2]] * 4 if key in ("cells", "swatches", "camp") else []
            return dice.choice(
                ["", "zzz", HOSTILE, "long " * 50_000, dice.choice(self._texts), peer, peer, *packed]
            )
        if isinstance(old, list):
            return dice.choice(
                ([], old[1:], old[:-1], old[::-1], old + old[-1:], [*old, dice.choice(NUMBERS)])
            )
        return dice.choice(({}, old | {"zzz": 1}, peer, *[dict([*old.items()][:-1])] * 2))

    def mutant(self, dice, shape=None):
        """A copy with one value changed, and what the change was."""
        paths = self.by_shape[shape or dice.choice(list(self.by_shape))]
        copy, (*way, key), peer = deepcopy(self.document), dice.choice(paths), self.document
        for step in dice.choice(paths):
            peer = peer[step]
        holder = copy
        for step in way:
            holder = holder[step]
        old = holder[key]
        holder[key] = self._other(old, key, peer, dice)
        return copy, f"{'.'.join(map(str, (*way, key)))}: {old!a:.40} -> {holder[key]!a:.40}"


def spoiled(data, dice):
    """Damage that knows nothing of the format, and its name."""
    at = dice.randrange(len(data))
    ways = {
        "cut short": lambda: data[:at],
        "a byte changed": lambda: data[:at] + dice.randbytes(1) + data[at + 1 :],
        "a piece lost": lambda: data[:at] + data[at + dice.randrange(1, 60) :],
        "noise": lambda: dice.randbytes(2000),
        "UTF-16": lambda: data.decode().encode("utf-16"),
        "enormous": lambda: data + b" " * (40 << 20),
        "countless values": lambda: b'{"a":[' + b"[]," * 5_000_000 + b"[]]}",
        "deep": lambda: dice.choice((b'{"a":', b"a = ")) + dice.choice((b"[", b'{"a":', b"{a=")) * 20_000,
        "deep keys": lambda: b"a." * 15_000 + b"a = 1",
        "deep inside": lambda: data.replace(b"[]", b"[" * 900 + b"]" * 900, 1),
        "a long number": lambda: data.replace(b"1", b"1" * 5000, 1),
    }
    name = dice.choice(list(ways))
    return ways[name](), name


def as_toml(value, top=True):
    if isinstance(value, dict):
        entries = [f"{json.dumps(key)} = {as_toml(part, False)}" for key, part in value.items()]
        return "\n".join(entries) if top else f"{{{', '.join(entries)}}}"
    if isinstance(value, list):
        return f"[{', '.join(as_toml(part, False) for part in value)}]"
    if isinstance(value, str):  # TOML cannot spell half a surrogate pair
        return json.dumps(value.replace("\ud800", ""), ensure_ascii=False)
    return json.dumps("" if value is None else value).lower()
