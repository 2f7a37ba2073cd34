"""The interface's colours: bone and rust on a night sky."""

Colour = tuple[int, int, int]

HIGHLIGHT_LEVEL = 96
"""A background with a channel this bright is a highlight.

With 16 colours only highlights keep a background, and with none they are shown in reverse video.
"""

BACKGROUND: Colour = (10, 11, 14)
PANEL: Colour = (19, 21, 26)
SELECTION: Colour = (104, 52, 36)
FRAME: Colour = (78, 82, 92)

BRIGHT: Colour = (248, 243, 228)
TEXT: Colour = (204, 199, 184)
DIM: Colour = (132, 133, 134)

ACCENT: Colour = (232, 178, 88)
INFO: Colour = (116, 184, 214)
GOOD: Colour = (132, 196, 104)
WARN: Colour = (236, 208, 84)
DANGER: Colour = (232, 88, 72)
