"""Where and when an encounter happens."""

from enum import StrEnum


class Area(StrEnum):
    URBAN = "urban"
    OUTSKIRTS = "outskirts"
    RURAL = "rural"


class Light(StrEnum):
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


class Weather(StrEnum):
    CLEAR = "clear"
    RAIN = "rain"
    FOG = "fog"


PHASES = (1, 2, 3)

BUILDING_TYPES = (
    "apartments", "church", "dock", "hospital", "house", "mall", "military_base", "office",
    "police_station", "restaurant", "box_store", "retail_store", "school", "supermarket", "warehouse",
)  # fmt: skip

WHEELED_BUILDINGS = ("rv", "trailer")
VEHICLE_TYPES = ("bus", "motorcycle", "pickup_truck", "rv", "sedan", "semi_truck", "sports_car", "suv")
