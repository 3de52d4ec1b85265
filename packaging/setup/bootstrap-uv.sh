#!/bin/sh
# Usage: bootstrap-uv.sh PYTHON FOLDER. Installs uv as FOLDER/bin/uv, leaving the system's Python as it is.
set -eu

python=$1 folder=$2

# Debian and Ubuntu package this part of the standard library separately.
if ! "$python" -c 'import ensurepip' 2>/dev/null; then
    version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    "$(dirname "$0")/apt-install.sh" "python$version-venv" ca-certificates
fi

"$python" -m venv --clear "$folder"
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check 'uv>=0.13,<0.14'
