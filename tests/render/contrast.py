def contrast(ink, ground):
    """The WCAG ratio of two colours written as #rrggbb."""
    darker, lighter = sorted(map(_luminance, (ink, ground)))
    return (lighter + 0.05) / (darker + 0.05)


def linear(colour):
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]


def _luminance(colour):
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear(colour), strict=True))
