#!/usr/bin/env bash
# Launches the app of "make ios-simulator" in a new simulator, sends it to the background
# and back, and fails unless it is still running. It leaves build/ios-simulator.png and .log.
set -euo pipefail
cd "$(dirname "$0")/../.."

fail() { echo "launch-in-simulator.sh: $*" >&2; cat "$log" >&2; exit 1; }

app=build/ios-simulator/Sixty-Four.app log=$PWD/build/ios-simulator.log
id=$(plutil -extract CFBundleIdentifier raw "$app/Info.plist")

# The newest iOS that the selected Xcode can run, and the first iPhone that it supports.
read -r runtime model < <(xcrun simctl list --json runtimes | jq -r --arg sdk "$(xcrun --sdk iphonesimulator --show-sdk-version)" '
	def major: split(".")[0] | tonumber;
	[.runtimes[] | select(.isAvailable and .platform == "iOS" and (.version | major) <= ($sdk | major))] | last |
	.identifier + " " + ([.supportedDeviceTypes[] | select(.productFamily == "iPhone")] | first | .identifier)')
device=$(xcrun simctl create Sixty-Four "$model" "$runtime")
trap 'xcrun simctl delete "$device"' EXIT
xcrun simctl bootstatus "$device" -b
xcrun simctl install "$device" "$app"

# With zombies, a message to a freed object is a crash every time. The answer is "ID: PID".
: >"$log"
launched=$(SIMCTL_CHILD_NSZombieEnabled=YES xcrun simctl launch --stderr="$log" "$device" "$id")
pid=${launched##* }
sleep 20
xcrun simctl io "$device" screenshot build/ios-simulator.png
kill -0 "$pid" || fail "the app has ended after its launch"

xcrun simctl launch "$device" com.apple.Preferences
sleep 5
xcrun simctl launch "$device" "$id"
sleep 5
kill -0 "$pid" || fail "the app has ended on its way to the background and back"

data=$(xcrun simctl get_app_container "$device" "$id" data)
[ -n "$(find "$data" -name MANIFEST)" ] || fail "the app has not opened its store"
echo "The app runs in $model with $runtime"
