#!/bin/sh
# Installs the Debian packages that are named and missing. Without apt it names
# them instead, and lets the build find out whether their like is installed.
set -eu

if ! command -v go >/dev/null; then
	echo "Gridlock needs Go 1.26 or later on the PATH." >&2
	exit 1
fi
if ! command -v apt-get >/dev/null; then
	echo "==> If the next step fails, install your system's equivalents of: $*"
	exit 0
fi

missing=
for package; do
	dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" -ne 0 ]; then
	if ! command -v sudo >/dev/null; then
		echo "As root, run: apt-get install$missing" >&2
		exit 1
	fi
	sudo=sudo
fi
echo "==> Installing system packages:$missing"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
