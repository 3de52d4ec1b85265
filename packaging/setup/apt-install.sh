#!/bin/sh
# Installs those of the named Debian packages that are missing. With none missing it needs neither root nor a network.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If a later step fails, install its equivalents of: $*" >&2
    exit 0
fi

# Since Debian 13 and Ubuntu 24.04, some libraries have "t64" after their names.
installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" "$1t64" 2>/dev/null | grep -qx installed
}

current_name() {
    if apt-cache show "$1t64" >/dev/null 2>&1; then echo "$1t64"; else echo "$1"; fi
}

apt_get() {
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120 "$@"
}

missing=
for package; do
    installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" != 0 ]; then
    if ! sudo=$(command -v sudo); then
        echo "Packages are missing. As root, run: apt-get install$missing" >&2
        exit 1
    fi
fi

echo "Installing$missing"
# One unreachable source fails the update, though the others may hold all that is needed.
apt_get update || true
set --
for package in $missing; do
    set -- "$@" "$(current_name "$package")"
done
apt_get install --yes --no-install-recommends "$@" >/dev/null
