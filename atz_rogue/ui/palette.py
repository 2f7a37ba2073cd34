"""The interface's colours: bone and rust on a night sky."""

Colour = tuple[int, int, int]

HIGHLIGHT_LEVEL = 128
"""A background with a channel this bright is a highlight.

With 16 colours only highlights keep a background, and with none they are shown in reverse video.
"""

BACKGROUND: Colour = (10, 11, 14)
PANEL: Colour = (19, 21, 26)
SELECTION: Colour = (128, 44, 24)
FRAME: Colour = (78, 82, 92)

UNLIT_LEVEL = 30
"""Ground in sight has a channel at least this bright, and no other ground has."""

MEMORY: Colour = (17, 18, 22)
ROOF: Colour = (27, 25, 29)

BRIGHT: Colour = (248, 243, 228)
TEXT: Colour = (204, 199, 184)
DIM: Colour = (142, 143, 144)
FAINT: Colour = (122, 124, 128)

ACCENT: Colour = (232, 178, 88)
INFO: Colour = (116, 184, 214)
GOOD: Colour = (132, 196, 104)
WARN: Colour = (236, 208, 84)
DANGER: Colour = (232, 88, 72)
