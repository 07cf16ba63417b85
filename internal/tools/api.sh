#!/usr/bin/env bash
# Compares the public packages with the last release, or records a release to compare them with:
#
#	api.sh check
#	api.sh record COMMIT
#
# The release is kept as apidiff's export files, so a check needs no git history. APIDIFF names the program.
set -euo pipefail
cd "$(dirname "$0")/../.."

packages=(rules recordings recordings/pgn ui mobile)
released=$PWD/internal/apitest/testdata/released
# With the tag ci, Fyne needs no display libraries.
GOFLAGS="$(go env GOFLAGS) -tags=ci"
export GOFLAGS

export_file() {
	echo "$released/${1//\//-}.export"
}

check() {
	local release status=0 package breaks
	release=$(cat "$released/commit")
	for package in "${packages[@]}"; do
		# apidiff exits with 0 even when it finds a break, so its output decides.
		breaks=$("$APIDIFF" -incompatible "$(export_file "$package")" "sixtyfour/$package")
		if [ -n "$breaks" ]; then
			printf '%s breaks programs that were written for the release %s:\n%s\n' "$package" "$release" "$breaks" >&2
			status=1
		fi
	done
	if [ $status = 0 ]; then
		echo "Compatible with the release $release: ${packages[*]}"
	fi
	return $status
}

record() {
	local release package
	release=$(git rev-parse --short --verify "$1^{commit}")
	checkout=$(mktemp -d)
	trap 'rm -rf "$checkout"' EXIT
	git archive "$release" | tar -x -C "$checkout"
	cd "$checkout"
	for package in "${packages[@]}"; do
		GOFLAGS="$GOFLAGS -trimpath" "$APIDIFF" -w "$(export_file "$package")" "sixtyfour/$package"
	done
	echo "$release" >"$released/commit"
}

case "${1:-}/$#" in
check/1) check ;;
record/2) record "$2" ;;
*)
	echo "usage: api.sh check | api.sh record COMMIT" >&2
	exit 2
	;;
esac
