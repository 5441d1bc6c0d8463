#!/bin/sh
# Unpacks Debian 12's Prometheus 2.42, the oldest release that the rules support,
# into bin/ and prints the binary's path. It installs nothing and needs no root,
# but apt's package lists must be current (apt-get update).
#
#   old=$(test/e2e/old-prometheus.sh) && OLD_PROMETHEUS=$old go test -C test ./e2e
set -eu

release=2.42
bin=$(cd "$(dirname "$0")/../.." && pwd)/bin
binary=$bin/prometheus-$release

if [ ! -x "$binary" ]; then
	version=$(apt-cache madison prometheus | awk -v prefix="$release." 'index($3, prefix) == 1 { print $3; exit }')
	if [ -z "$version" ]; then
		echo "$0: apt offers no Prometheus $release. It takes Debian 12, after apt-get update." >&2
		exit 1
	fi
	mkdir -p "$bin"
	scratch=$(mktemp -d "$bin/unpack.XXXXXX")
	trap 'rm -rf "$scratch"' EXIT
	(cd "$scratch" && apt-get download "prometheus=$version" >&2)
	dpkg-deb -x "$scratch"/prometheus_*.deb "$scratch/package"
	mv "$scratch/package/usr/bin/prometheus" "$binary"
fi
echo "$binary"
