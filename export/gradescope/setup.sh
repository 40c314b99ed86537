#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Remove a language that you do not take.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 g++ default-jdk-headless golang-go
