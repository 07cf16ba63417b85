#!/usr/bin/env bash
# Makes sure that the system packages for some jobs are there: need.sh GROUP...
# On Debian and its kin it installs what is missing, saying so first. Elsewhere
# it names what is needed and lets the job try.
set -euo pipefail

packages=()
wants=()
for group in "$@"; do
	case $group in
	compiler)
		packages+=(gcc libc6-dev)
		wants+=("a C compiler (on a Mac: xcode-select --install)")
		;;
	window)
		packages+=(gcc libc6-dev pkg-config libgl1-mesa-dev libegl1-mesa-dev libgles2-mesa-dev libgl1-mesa-dri
			xorg-dev libxkbcommon-dev libwayland-dev)
		wants+=("a C compiler, and on Linux the headers for OpenGL, EGL, GLES 2, X11, xkbcommon and Wayland")
		;;
	screen)
		packages+=(xvfb xdotool imagemagick)
		wants+=("Linux with Xvfb, xdotool and ImageMagick")
		;;
	android)
		packages+=(clang-16 lld-16 llvm-16 aapt apksigner zipalign zip unzip android-framework-res
			android-platform-frameworks-native-headers android-liblog-dev android-libnativehelper-dev
			libegl1-mesa-dev libgles2-mesa-dev)
		wants+=("the Android SDK and NDK, with ANDROID_HOME set")
		;;
	java)
		command -v javac >/dev/null || packages+=(default-jdk-headless)
		wants+=("OpenJDK 17 or later")
		;;
	browser)
		command -v chromium >/dev/null || command -v google-chrome >/dev/null || packages+=(chromium)
		wants+=("Chromium or Chrome on the PATH")
		;;
	archive)
		packages+=(xz-utils)
		wants+=("tar with xz, on Linux")
		;;
	qemu)
		packages+=(qemu-user)
		wants+=("qemu-aarch64, which runs on Linux")
		;;
	peers)
		packages+=(stockfish toga2 ethereal-chess pgn-extract)
		wants+=("Stockfish, Toga II, Ethereal and pgn-extract on the PATH")
		;;
	*)
		echo "need.sh: unknown group $group" >&2
		exit 2
		;;
	esac
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	printf 'This needs %s.\n' "${wants[@]}" >&2
	exit 0
fi

missing=()
for package in "${packages[@]}"; do
	[[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing the missing Debian packages: ${missing[*]}" >&2
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
if [ "$(id -u)" != 0 ]; then
	command -v sudo >/dev/null || { echo "There is no sudo: install them as root, then try again." >&2; exit 1; }
	apt=(sudo "${apt[@]}")
fi
"${apt[@]}" update
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
