#!/usr/bin/env bash
# Builds a signed APK: build-apk.sh OUT.apk arm64|amd64
# See docs/building.md for the signing key and the choice of SDK.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
build=$root/build/android
mkdir -p "$build" "$(dirname "${1:?usage: build-apk.sh OUT.apk arm64|amd64}")"
out=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift

fail() { echo "build-apk.sh: $*" >&2; exit 1; }
newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }

oldest_api=23
case ${1:-} in
arm64) triple=aarch64-linux-android ;;
amd64) triple=x86_64-linux-android ;;
*) fail "the architecture must be arm64 or amd64" ;;
esac

# use_installed_sdk succeeds if Google's SDK and NDK are both to be found.
use_installed_sdk() {
	local sdk ndk tools
	for sdk in "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Android/Sdk" "$HOME/Library/Android/sdk"; do
		tools=$(newest "$sdk"/build-tools/*)
		[ -x "$tools/apksigner" ] || continue
		for ndk in "${ANDROID_NDK_HOME:-}" "$(newest "$sdk"/ndk/*)" "$sdk/ndk-bundle"; do
			strip=$(newest "$ndk"/toolchains/llvm/prebuilt/*/bin/llvm-strip)
			[ -x "$strip" ] || continue
			echo "Using the Android SDK in $sdk and the NDK in $ndk"
			system_libraries=${strip%/bin/*}/sysroot/usr/lib/$triple/$oldest_api
			export ANDROID_HOME=$sdk ANDROID_NDK_HOME=$ndk PATH=$tools:$PATH
			return 0
		done
	done
	return 1
}

use_stand_in_sdk() {
	[ "$(uname -sm)" = "Linux x86_64" ] || fail "install the Android SDK and NDK, and set ANDROID_HOME"
	echo "No Android SDK with an NDK was found: using a stand-in made from Debian's packages"
	"$root/internal/tools/need.sh" android
	"$here/make-sdk.sh" "$build/sdk"
	export ANDROID_HOME=$build/sdk
	unset ANDROID_NDK_HOME
	strip=llvm-strip-16
	system_libraries=$ANDROID_HOME/ndk-bundle/toolchains/llvm/prebuilt/linux-x86_64/sysroot/lib-$triple
}

# Android installs an update only if it has the same key, so the key must
# outlive the checkout.
find_key() {
	if [ -n "${KEYSTORE:-}" ]; then
		[ -f "$KEYSTORE" ] || fail "KEYSTORE names no file: $KEYSTORE"
		[ -n "${KEYSTORE_PASS:-}" ] || fail "set KEYSTORE_PASS to the password of $KEYSTORE"
		return
	fi
	local keys=${XDG_CONFIG_HOME:-$HOME/.config}/sixtyfour
	export KEYSTORE=$keys/android.p12 KEYSTORE_PASS=sixtyfour
	[ -f "$KEYSTORE" ] && return
	echo "Making a signing key in $KEYSTORE. Keep it: updates need the same one."
	(umask 077 && mkdir -p "$keys" && keytool -genkeypair -keystore "$KEYSTORE" -storepass:env KEYSTORE_PASS \
		-alias sixtyfour -keyalg RSA -keysize 3072 -validity 10000 -dname CN=Sixty-Four)
}

# fyne writes into the app's folder and wants the manifest there, so it gets a copy.
copy_sources() {
	rm -rf "$build/src" "$build/apk"
	mkdir "$build/src"
	(cd "$root" && cp -R ./*.go default.pgo go.mod go.sum FyneApp.toml Icon.png rules recordings ui mobile internal "$build/src")
	cp "$here/AndroidManifest.xml" "$build/src"
}

# The architecture is named, since "-os android" would also build 32-bit ones.
# An NDK before 28 aligns for 4 KB pages unless it is told otherwise.
package() {
	(cd "$build/src" && CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$FYNE" package -os "android/$1" -name sixtyfour -release)
	unzip -qo "$build/src/sixtyfour.apk" classes.dex 'lib/*' -d "$build/apk"
	rm "$build/src/sixtyfour.apk"
}

# fyne's resources have no icon for Android 6 and 7, so the manifest is linked again with ours.
link_resources() {
	detail() { sed -n "s/^$1 = //p" "$root/FyneApp.toml" | tr -d '"'; }
	aapt2 compile --dir "$here/res" -o "$build/res.zip"
	aapt2 link -I "$(newest "$ANDROID_HOME"/platforms/*/android.jar)" --manifest "$here/AndroidManifest.xml" \
		--version-code "$(detail Build)" --version-name "$(detail Version)" -o "$build/res.apk" "$build/res.zip"
	unzip -qo "$build/res.apk" -d "$build/apk"
}

# fyne stores everything uncompressed, with only a v1 signature, by a published key.
repack_and_sign() {
	"$strip" "$build"/apk/lib/*/*.so
	rm -f "$build/unaligned.apk"
	# Android 11 and later refuse a compressed resources.arsc (and zip -9 would override -n).
	(cd "$build/apk" && zip -qrXD -n .arsc:.png ../unaligned.apk .)
	zipalign -f 4 "$build/unaligned.apk" "$build/aligned.apk"
	apksigner sign --ks "$KEYSTORE" --ks-pass env:KEYSTORE_PASS --v4-signing-enabled false --out "$out" "$build/aligned.apk"
}

check() {
	apksigner verify "$out"
	zipalign -c 4 "$out"
	[[ $(unzip -v "$out" resources.arsc) == *Stored* ]] || fail "resources.arsc is compressed"
	local badging wanted permissions=android.permission.INTERNET
	badging=$(aapt2 dump badging "$out")
	for wanted in "name='app.sixtyfour.chess'" "dkVersion:'$oldest_api'" "targetSdkVersion:'35'" "launchable-activity" "ic_launcher.xml"; do
		[[ $badging == *"$wanted"* ]] || fail "the manifest lacks $wanted"
	done
	[[ $badging != *debuggable* ]] || fail "the app is debuggable"
	[ "$(sed -n "s/^uses-permission: name='\(.*\)'/\1/p" <<<"$badging")" = "$permissions" ] || fail "the permissions are not just: $permissions"
	[[ $(unzip -l "$out") == *ic_launcher.png* ]] || fail "there is no plain icon"
	[ "$(wc -c <"$out")" -lt 24000000 ] || fail "the APK has 24 MB or more"
	(cd "$root" && go run ./internal/tools/checklib "$build"/apk/lib/*/*.so "$here/AndroidManifest.xml" "$system_libraries")
}

: "${FYNE:?run this through \"make apk\", which builds the fyne tool}"
use_installed_sdk || use_stand_in_sdk
find_key
copy_sources
package "$1"
link_resources
repack_and_sign
check
echo "$out: signed, $(($(wc -c <"$out") / 1000)) kB"
