name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make test lint api ios-check test-arm64 e2e e2e-nearby

  # The stand-in SDK and the native tests are made of Debian 12's packages.
  debian:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm
    env:
      GOTOOLCHAIN: auto
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v4
      - run: make test-native apk
      - uses: actions/upload-artifact@v4
        with:
          name: apk-stand-in
          path: build/sixtyfour-x86_64.apk

  # The runner has Google's SDK and NDK. Only a tag is signed with the real key.
  apk:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Take the real key
        if: github.ref_type == 'tag'
        env:
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          KEYSTORE_PASS: ${{ secrets.KEYSTORE_PASS }}
        run: |
          if [ -z "$KEYSTORE_BASE64" ] || [ -z "$KEYSTORE_PASS" ]; then
            echo "::error::A release needs the secrets KEYSTORE_BASE64 and KEYSTORE_PASS. With another key, nobody could update."
            exit 1
          fi
          base64 --decode <<<"$KEYSTORE_BASE64" >"$RUNNER_TEMP/android.p12"
          echo "KEYSTORE=$RUNNER_TEMP/android.p12" >>"$GITHUB_ENV"
      - name: Build
        env:
          KEYSTORE_PASS: ${{ github.ref_type == 'tag' && secrets.KEYSTORE_PASS || '' }}
        run: |
          test -d "$ANDROID_NDK_HOME"
          make apk
      - uses: actions/upload-artifact@v4
        with:
          name: apk-ndk
          path: build/*.apk

  emulator:
    needs: [apk, debian]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The newest image does not always boot, and that must not hold up a release.
    continue-on-error: ${{ github.ref_type == 'tag' && matrix.image.api == '37.0' }}
    strategy:
      fail-fast: false
      matrix:
        apk: [ndk, stand-in]
        image:
          - { api: "23", target: default }
          - { api: "36", target: google_apis }
          # These two have 16 KB pages.
          - { api: "35", target: google_apis_ps16k }
          - { api: "37.0", target: google_apis_ps16k }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - uses: actions/download-artifact@v4
        with:
          name: apk-${{ matrix.apk }}
          path: build
      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.image.api }}
          target: ${{ matrix.image.target }}
          arch: x86_64
          profile: pixel_2
          ram-size: 4096M
          script: make e2e-emulator
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator-${{ matrix.image.api }}-${{ matrix.apk }}
          path: build/emulator.*

  ios-simulator:
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make ios-simulator
      - run: mobile/ios/launch-in-simulator.sh
      - run: tar -C build/ios-simulator -czf build/ios-simulator.tar.gz Sixty-Four.app
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ios-simulator
          path: build/ios-simulator.*

  release:
    if: github.ref_type == 'tag'
    needs: [test, emulator]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: apk-ndk
      - name: Publish the APK and its checksum
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum sixtyfour.apk >sixtyfour.apk.sha256
          gh release create "$GITHUB_REF_NAME" sixtyfour.apk sixtyfour.apk.sha256 --verify-tag --generate-notes
