"""Colours by their names in CSS. Pillow is slow to import, and most colours do without it."""

import re

from PIL.ImageColor import getrgb


def as_hex(name: str) -> str:
    """Empty if it is no colour."""
    if opacity := re.fullmatch(r"rgba\((.*),\s*(0?\.\d+|[01](?:\.0*)?)\s*\)", name):  # the library counts it to 255
        name = f"rgba({opacity[1]},{round(float(opacity[2]) * 255)})"
    try:
        return "#" + bytes(getrgb(name)).hex()
    except ValueError:
        return ""
