# `make help` lists the targets. docs/building.md says more.

NEED := internal/tools/need.sh
# Tools are pinned here, outside the app's go.mod, and kept in the user's cache.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/sixtyfour
FYNE := $(TOOLS)/fyne@v1.7.4/fyne
LINT := $(TOOLS)/golangci-lint@v2.15.0/golangci-lint
ACTIONLINT := $(TOOLS)/actionlint@v1.7.7/actionlint
APIDIFF := $(TOOLS)/apidiff@v0.0.0-20261121134650-e1094eeca1b5/apidiff
# Debian keeps chess programs in /usr/games.
export PATH := $(PATH):/usr/games

# To learn whether a C name is a type, cgo compiles `NAME *__cgo_undefined__2;` and looks for an error. With each
# error, GCC searches all known names for a spelling hint, which for OpenGL's thousands of names takes minutes.
# This macro keeps the line valid for a type, and otherwise makes it a syntax error, which needs no hint.
# It changes no generated code, and does nothing if a later cgo uses another name.
ifeq ($(shell go env CC),gcc)
NO_SPELLING_HINTS := -D__cgo_undefined__2=const(x)
endif

# These targets ship nothing, so they compile with less work: no profile, no debugger's data, and C without
# optimisation. Go code is still optimised. They use the same flags, so that they share Go's build cache.
QUICK := run test test-native lint api ios-check
$(QUICK): export GOFLAGS := $(shell go env GOFLAGS) -pgo=off -gcflags=all=-dwarf=false
$(QUICK): export CGO_CFLAGS := $(filter-out -g -O2,$(shell go env CGO_CFLAGS)) -O0 $(NO_SPELLING_HINTS)
# `make measure` times this build, so its C stays optimised.
phone: export GOFLAGS := $(shell go env GOFLAGS) -pgo=off

.PHONY: help run test test-native lint api api-record e2e e2e-emulator e2e-nearby screenshots tour apk ios ios-simulator ios-check package install measure test-arm64 chesstool phone bench match ladder network humanlike pgo agreement perft-full soak fuzz icons clean

help:
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

run: ## open the app in a phone-shaped window (ARGS="--data DIR")
	@$(NEED) window
	go run . $(ARGS)

# The race detector makes a search twenty times slower, so it skips the packages that only calculate. The engine's own
# tests then run with it, for the engine's threads. Every run gets -race, or Go would compile the standard library again.
unwatched = $(foreach package,$(1),-gcflags='sixtyfour/$(package)=-race=false -dwarf=false')
CALCULATION := rules internal/engine/eval internal/engine/tablebase internal/humanlike/network internal/motifs

# `make lint` runs go vet, so the tests leave it out.
test: ## run the tests; they need no display
	@$(NEED) compiler
	go test -vet=off -tags ci -race $(call unwatched,$(CALCULATION) internal/engine) \
		$$(go list -tags ci ./... | grep -vx -e sixtyfour/rules -e sixtyfour/internal/engine)
	go test -vet=off -race $(call unwatched,$(CALCULATION)) ./internal/engine
	@mkdir -p build
	go test -vet=off -race $(call unwatched,rules) -coverprofile build/rules.cover ./rules
	@go tool cover -func build/rules.cover | awk '/^total/ && $$3 + 0 < 95 { print "rules: coverage is below 95%"; exit 1 }'

test-native: ## run Android's C code in a JVM, and compile the iPhone's Objective-C
	@$(NEED) compiler android java
	go test -vet=off -tags ci,native -race -count 1 ./mobile ./internal/tools/checklib

test-arm64: ## run the engine's tests, with its NEON code, under qemu
	@$(NEED) qemu
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 -run 'Vector|Incremental|NodeCount' ./internal/engine/...

lint: $(LINT) $(ACTIONLINT) ## run go vet, golangci-lint and actionlint
	go vet -tags ci ./...
	$(LINT) run
	$(ACTIONLINT) .github/workflows/ci.yml

api: $(APIDIFF) ## check that the public packages still have all that the last release had
	@$(NEED) compiler
	@APIDIFF="$(APIDIFF)" internal/tools/api.sh check

api-record: $(APIDIFF) ## record the public packages of a release for `make api` (RELEASE=COMMIT)
	APIDIFF="$(APIDIFF)" internal/tools/api.sh record $(or $(RELEASE),$(shell cat internal/apitest/testdata/released/commit))

e2e: phone ## play the main job on Fyne's phone driver, on a virtual screen
	go test -tags e2e -count 1 -run '^TestPhone' -v ./internal/e2e

e2e-emulator: ## play, kill, continue and replay a game in the running Android emulator (APK=...)
	SIXTYFOUR_APK="$(abspath $(or $(APK),build/sixtyfour-x86_64.apk))" go test -tags e2e -count 1 -timeout 30m -run '^TestEmulator' -v ./internal/e2e

e2e-nearby: ## play nearby games on loopback: over a bad link, and against the page in Chromium
	@$(NEED) browser
	go test -tags e2e -count 1 -run '^TestWholeGame' -v ./internal/nearby

screenshots: phone ## remake the README's pictures
	go test -tags e2e -count 1 -run '^TestScreenshots' ./internal/e2e

tour: phone ## picture every screen at every size, into build/tour
	go test -tags e2e -count 1 -timeout 30m -run '^TestTour' ./internal/e2e

apk: $(FYNE) ## build the signed APKs: build/sixtyfour.apk for phones, and one for x86_64
	FYNE="$(FYNE)" mobile/android/build-apk.sh build/sixtyfour.apk arm64
	FYNE="$(FYNE)" mobile/android/build-apk.sh build/sixtyfour-x86_64.apk amd64

ios: ## build the signed iPhone app, on a Mac (BUNDLE_ID=...)
	@mobile/ios/build-app.sh device

ios-simulator: ## build the app for the iOS simulator, on a Mac
	@mobile/ios/build-app.sh simulator

ios-check: ## type-check the whole module for iOS, on any system
	go run ./internal/tools/ioscheck

package: $(FYNE) ## package the desktop app into build/package
	@$(NEED) window archive
	FYNE="$(FYNE)" internal/tools/package.sh

install: $(FYNE) ## install the desktop app for this user
	@$(NEED) window archive
	FYNE="$(FYNE)" internal/tools/package.sh install

measure: phone ## measure start-up, memory, CPU and touch beside an empty Fyne app
	go build -tags mobile -o build/empty-phone ./internal/tools/empty
	go test -tags e2e -count 1 -run '^$$' -bench 'BesideAnEmptyApp|LikeAndroid' -timeout 30m -benchtime 1x ./internal/e2e

chesstool: ## build build/chesstool
	CGO_ENABLED=0 go build -o build/chesstool ./cmd/chesstool

phone: ## build build/sixtyfour-phone, which runs Fyne's phone driver
	@$(NEED) window screen
	go build -tags mobile,probe -o build/sixtyfour-phone .

bench: chesstool ## time chesstool beside its peers
	@$(NEED) peers qemu
	go run ./internal/tools/bench build/chesstool
	go test -run '^$$' -bench 'Search|Cancel|Kernels' ./internal/engine/...
	internal/tools/count-instructions.sh
	go test -run '^$$' -bench Library -benchtime 1x ./internal/library
	go test -run '^$$' -bench Explorer -benchtime 1x ./internal/explorer

match: chesstool ## play two UCI engines (ARGS="-help"); by default level 12 against Toga II
	@$(NEED) peers
	go run ./internal/tools/match $(if $(SIXTYFOUR_TESTDATA),-openings $(SIXTYFOUR_TESTDATA)/openings/8moves_v3-every10th.pgn) $(ARGS)

ladder: chesstool ## play each level against the one below (GAMES=200)
	@$(NEED) peers
	go build -o build/match ./internal/tools/match
	internal/tools/match/ladder.sh build/match build/chesstool $(or $(GAMES),200)

network: ## train the engine's network again (three hours of one core); it can be stopped and resumed
	@$(NEED) peers
	@mkdir -p build
	go run ./cmd/trainer data
	go run ./cmd/trainer train

humanlike: ## fit the human-like model again (35 minutes of one core)
	@test -n "$(SIXTYFOUR_TESTDATA)" || { echo "Set SIXTYFOUR_TESTDATA; see docs/opponents.md"; exit 1; }
	go run ./cmd/trainer sight
	go run ./cmd/trainer calculation

pgo: ## profile the search, for the compiler to optimise the app and chesstool by
	@mkdir -p build
	go test -trimpath -o build/engine.test -run '^$$' -bench Search -benchtime 20s -cpuprofile default.pgo ./internal/engine
	cp default.pgo cmd/chesstool/

agreement: ## hold the review's marks against Stockfish (EVERY=3: one game in three)
	@$(NEED) peers
	@test -n "$(SIXTYFOUR_TESTDATA)" || { echo "Set SIXTYFOUR_TESTDATA; see docs/testing.md"; exit 1; }
	@mkdir -p build
	go run ./internal/tools/agreement -every $(or $(EVERY),3) $(addprefix $(SIXTYFOUR_TESTDATA)/pgn/lichess/,db-100.pgn export-clk-200.pgn)

perft-full: ## check the public perft tables to their full depth (under an hour)
	@test -n "$(SIXTYFOUR_TESTDATA)" || { echo "Set SIXTYFOUR_TESTDATA; see docs/testing.md"; exit 1; }
	SIXTYFOUR_FULL=1 go test -count 1 -timeout 0 -run PerftTables ./rules

soak: ## a long run of the monkey, 1,000 kills, and ten trials of each kind of damage
	@mkdir -p build
	go test -tags ci -count 1 -timeout 1h -run 'Monkey|CutOff' ./ui -args -monkeys 100
	SIXTYFOUR_KILLS=1000 go test -count 1 -v -run LostToAKill ./internal/play
	SIXTYFOUR_DAMAGE_TRIALS=10 go test -count 1 -v -run '^TestDamage$$' ./internal/store >build/damage.log || { cat build/damage.log; exit 1; }
	@grep 'faults,' build/damage.log

fuzz: ## run each fuzz target for 30 seconds
	@grep -ro --include '*_test.go' '^func Fuzz[A-Za-z]*' rules recordings internal cmd | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name$$" -fuzztime 30s "./$$(dirname "$$file")" || exit; done

icons: ## redraw the PNG icons
	go run ./internal/tools/icons

clean: ## remove build/
	rm -rf build

$(FYNE):
	GOBIN="$(@D)" go install fyne.io/tools/cmd/$(notdir $(@D))

$(LINT):
	GOBIN="$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/$(notdir $(@D))

$(ACTIONLINT):
	GOBIN="$(@D)" go install github.com/rhysd/actionlint/cmd/$(notdir $(@D))

$(APIDIFF):
	GOBIN="$(@D)" go install golang.org/x/exp/cmd/$(notdir $(@D))
