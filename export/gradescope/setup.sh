#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The autograder itself needs g++ and Python 3.6 or later.
set -euo pipefail

if command -v apt-get >/dev/null; then
	export DEBIAN_FRONTEND=noninteractive
	apt-get update
	install=(apt-get install -y --no-install-recommends)
	"${install[@]}" python3 g++ golang-go nodejs
	javas=(openjdk-{21,17}-jdk-headless default-jdk-headless)
elif command -v dnf >/dev/null; then
	install=(dnf install -y)
	"${install[@]}" python3 gcc-c++ golang nodejs
	javas=(java-{21,17,latest,11}-openjdk-devel)
else
	echo "This base image has neither apt-get nor dnf. Choose Ubuntu 22.04 or later." >&2
	exit 1
fi

# An image's default Java may be 11, which lacks the records and switches that students write.
for java in "${javas[@]}"; do
	"${install[@]}" "$java" && break
done
javac -version

g++ -std=gnu++2a -x c++ -fsyntax-only /dev/null ||
	echo "This base image's g++ is too old for the students' C++. Choose Ubuntu 22.04 or later." >&2
