"""Teaching Pillow to open HEIF. The library is large, and few pictures need it."""

from pi_heif import register_heif_opener


def register() -> None:
    register_heif_opener()
