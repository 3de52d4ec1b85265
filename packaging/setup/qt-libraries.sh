#!/bin/sh
# Installs what Qt's Linux wheels take from the system: libraries for X11, Wayland and printing, and a font.
set -eu

[ "$(uname)" = Linux ] || exit 0

set -- libcups2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libwayland-client0 libwayland-cursor0 \
    libx11-xcb1 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 \
    libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0

if [ -z "$(find /usr/share/fonts -name '*.[ot]tf' 2>/dev/null | head -n 1)" ]; then
    set -- "$@" fonts-dejavu-core
fi

if command -v apt-get >/dev/null; then
    exec "$(dirname "$0")/apt-install.sh" "$@"
fi
