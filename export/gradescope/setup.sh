#!/usr/bin/env bash
# Gradescope runs this once, to build the image. On its default image, Ubuntu 22.04, it installs the versions
# that the handout names. The autograder itself needs only g++ and Python 3.6 or later.
set -euo pipefail

if command -v apt-get >/dev/null; then
	export DEBIAN_FRONTEND=noninteractive
	apt-get update
	install=(apt-get install -y --no-install-recommends)
	"${install[@]}" python3 g++ curl ca-certificates
	javas=(openjdk-{21,17}-jdk-headless default-jdk-headless)
elif command -v dnf >/dev/null; then
	install=(dnf install -y)
	"${install[@]}" python3 gcc-c++ tar gzip findutils util-linux
	javas=(java-{21,latest,17}-openjdk-devel)
else
	echo "This base image has neither apt-get nor dnf. Choose Ubuntu 22.04 or later." >&2
	exit 1
fi

missing() {
	echo "WARNING: $1 could not be installed, so programs that need it will not be marked. Build the autograder again." >&2
}

install_java() {
	for java in "${javas[@]}"; do
		"${install[@]}" "$java" && return
	done
}

# download NAME URL SHA256 unpacks an official release into /opt/NAME, where run_autograder looks first.
download() {
	local archive=/opt/$1.tar.gz
	curl --fail --silent --show-error --location --retry 3 --output "$archive" "$2" &&
		echo "$3  $archive" | sha256sum --check &&
		mkdir -p "/opt/$1" &&
		tar --extract --gzip --no-same-owner --strip-components 1 --file "$archive" --directory "/opt/$1" &&
		rm "$archive"
}

install_java || missing Java
# Ubuntu 22.04 has Go 1.18 and Node.js 12, which reject ordinary modern programs.
download go https://go.dev/dl/go1.27.0.linux-amd64.tar.gz \
	675c26c449cbb18fc24b74650de1eabbae6e16f64326fd85a283fb3b58280685 || missing Go
download node https://nodejs.org/dist/v24.19.0/node-v24.19.0-linux-x64.tar.gz \
	f625d97cd707df4ff96254916fbc5ff014f09c09effe5a1e0ca8f6d41a8789d4 || missing Node.js

# Leave students' programs nowhere to write but the folders that isolation.py clears after each case.
find / -xdev \( -type f -o -type d \) -perm -o+w ! -path /tmp ! -path /var/tmp ! -path /run/lock ! -path '/dev*' -exec chmod o-w {} +
