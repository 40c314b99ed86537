#!/usr/bin/env bash
# Gradescope runs this once, to build the image. The autograder itself needs python3 and g++.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 g++ default-jdk-headless golang-go
