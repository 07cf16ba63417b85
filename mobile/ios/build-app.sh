#!/usr/bin/env bash
# Builds and signs the iPhone app: build-app.sh device|simulator
# It does without the fyne tool, which wants a certificate even for the simulator
# and cannot add to Info.plist. See docs/iphone.md.
set -euo pipefail
cd "$(dirname "$0")/../.."

fail() { echo "build-app.sh: $*" >&2; exit 1; }
detail() { sed -n "s/^$1 = \"\{0,1\}\([^\"]*\)\"\{0,1\}\$/\1/p" FyneApp.toml; }

id=${BUNDLE_ID:-$(detail ID)} oldest=15.0 app=build/ios-$1/Sixty-Four.app
if [ "$1" = device ]; then
	sdk=iphoneos platform=iPhoneOS arch=arm64 target=arm64-apple-ios$oldest
else
	sdk=iphonesimulator platform=iPhoneSimulator arch=$(go env GOHOSTARCH) target=$(uname -m)-apple-ios$oldest-simulator
fi
[ "$(uname)" = Darwin ] || fail 'this needs a Mac with Xcode: see docs/iphone.md. "make ios-check" works anywhere.'
xcrun --sdk $sdk --show-sdk-path >/dev/null 2>&1 || fail "install Xcode with its iOS platform, then: sudo xcode-select -s /Applications/Xcode.app"

# find_profile sets $profile to the newest provisioning profile for the bundle ID and
# $covered to its team and ID, and leaves it decoded in build/profile.plist.
find_profile() {
	while IFS= read -r profile; do
		security cms -D -i "$profile" >build/profile.plist 2>/dev/null || continue
		covered=$(plutil -extract Entitlements.application-identifier raw build/profile.plist) || continue
		# shellcheck disable=SC2053 # a paid team's profile may be for "*"
		[[ $id == ${covered#*.} ]] && return
	done < <(ls -t ~/Library/Developer/Xcode/UserData/Provisioning\ Profiles/*.mobileprovision \
		~/Library/MobileDevice/Provisioning\ Profiles/*.mobileprovision 2>/dev/null)
	fail "no provisioning profile is for $id: docs/iphone.md says how to get one, and how to set BUNDLE_ID"
}

rm -rf "$app"
mkdir -p "$app"
[ "$1" != device ] || find_profile

flags="-isysroot $(xcrun --sdk $sdk --show-sdk-path) -target $target"
GOOS=ios GOARCH=$arch CGO_ENABLED=1 CC=$(xcrun --sdk $sdk --find clang) CGO_CFLAGS="-O2 $flags" CGO_LDFLAGS=$flags \
	go build -tags release -trimpath -ldflags=-w -o "$app/sixtyfour" .
sed -e "s/@ID@/$id/; s/@VERSION@/$(detail Version)/; s/@BUILD@/$(detail Build)/; s/@PLATFORM@/$platform/; s/@OLDEST@/$oldest/" \
	mobile/ios/Info.plist >"$app/Info.plist"
plutil -lint "$app/Info.plist"
for scale in 2 3; do
	sips -z $((60 * scale)) $((60 * scale)) Icon.png --out "$app/AppIcon60x60@${scale}x.png" >/dev/null
done

if [ "$1" = device ]; then
	cp "$profile" "$app/embedded.mobileprovision"
	plutil -extract Entitlements xml1 -o build/entitlements.plist build/profile.plist
	plutil -replace application-identifier -string "${covered%%.*}.$id" build/entitlements.plist
	# The certificate that the profile names, by its SHA-1.
	identity=$(plutil -extract DeveloperCertificates.0 raw build/profile.plist | base64 --decode | shasum | cut -c1-40 | tr a-f A-F)
	codesign --force --sign "${IDENTITY:-$identity}" --entitlements build/entitlements.plist --generate-entitlement-der "$app"
else
	codesign --force --sign - "$app"
fi
echo "$app: built and signed"
