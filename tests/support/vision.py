"""What a person sees of a cell: on a terminal of some depth and theme, and with some colour blindness."""

import numpy as np

from atz_rogue.ui.terminal.colours import STYLES


def _colours(text):
    return [tuple(bytes.fromhex(code)) for code in text.split()]


# The default ink and paper, then the sixteen colours.
THEMES = {
    "dark": _colours(
        "e5e5e5 000000 000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
        "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
    ),
    "light": _colours(
        "2e3436 ffffff 2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf "
        "555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec"
    ),
    **{
        f"solarized_{name}": _colours(
            f"{defaults} 073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5 "
            "002b36 cb4b16 586e75 657b83 839496 6c71c4 93a1a1 fdf6e3"
        )
        for name, defaults in (("dark", "839496 002b36"), ("light", "657b83 fdf6e3"))
    },
}

# Matrices on linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
BLINDNESSES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def _of_256(number):
    if number >= 232:
        return (8 + 10 * (number - 232),) * 3
    return tuple((0, 95, 135, 175, 215, 255)[(number - 16) // unit % 6] for unit in (36, 6, 1))


def shown(ink, paper, depth, theme="dark"):
    """The two colours that reach the eye, from the codes that the game sends."""
    pair, sixteen = THEMES[theme][:2], THEMES[theme][2:]
    codes = (int(code) for part in STYLES[depth](ink, paper) if part for code in part.split(";"))
    faint = reverse = False
    for code in codes:
        if code in (38, 48):
            pair[code // 48] = _of_256(next(codes)) if next(codes) == 5 else tuple(next(codes) for _ in "rgb")
        elif code >= 30:
            pair[code // 10 == 4] = sixteen[code % 10 + 8 * (code >= 90)]
        faint, reverse = faint or code == 2, reverse or code == 7
    if faint:
        pair[0] = tuple((a + b) // 2 for a, b in zip(*pair, strict=True))
    return tuple(pair[::-1] if reverse else pair)


def _linear(colour, blindness=None):
    level = np.array(colour) / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return (BLINDNESSES[blindness] @ linear).clip(0, 1) if blindness else linear


def contrast(a, b, blindness=None):
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(_XYZ[1] @ _linear(colour, blindness) + 0.05 for colour in (a, b))
    return light / dark


def difference(a, b, blindness=None):
    """The distance in CIELAB: about 2 can just be seen, and 20 is another colour at a glance."""

    def lab(colour):
        share = _XYZ @ _linear(colour, blindness) / _XYZ.sum(axis=1)
        x, y, z = np.where(share > 0.008856, np.cbrt(share), 7.787 * share + 16 / 116)
        return np.array([116 * y, 500 * (x - y), 200 * (y - z)])

    return float(np.linalg.norm(lab(a) - lab(b)))
