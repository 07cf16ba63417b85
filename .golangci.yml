version: "2"

run:
  build-tags: [ci, e2e, native, probe]

linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gocritic, gocyclo, lll, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    lll:
      line-length: 120
    exhaustive:
      default-signifies-exhaustive: true
    gocyclo:
      min-complexity: 15
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    # Imports run one way; docs/architecture.md draws it.
    depguard:
      rules:
        rules:
          list-mode: strict
          files: ["**/rules/*.go", "!$test"]
          allow: [$gostd]
        recordings:
          list-mode: strict
          files: ["**/recordings/**", "!$test"]
          allow: [$gostd, sixtyfour/rules, sixtyfour/recordings, golang.org/x/text, golang.org/x/net/html, github.com/klauspost/compress/zstd]
        engine:
          list-mode: strict
          files: ["**/internal/engine/**", "!$test"]
          allow: [$gostd, sixtyfour/rules, sixtyfour/internal/engine, golang.org/x/sys/cpu]
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "!$test"]
          allow: [sixtyfour/internal/stream]
          deny:
            - { pkg: sixtyfour/, desc: the store knows no chess }
        below-play:
          files: ["**/internal/library/*.go", "**/internal/prefs/*.go", "**/internal/accounts/*.go", "**/internal/art/*.go", "**/internal/engine/**"]
          deny:
            - { pkg: sixtyfour/internal/play, desc: play imports these }
        below-nearby:
          files: ["**/internal/play/*.go"]
          deny:
            - { pkg: sixtyfour/internal/nearby, desc: nearby imports play }
        badger:
          files: ["!**/internal/store/*.go"]
          deny:
            - { pkg: github.com/dgraph-io, desc: only the store imports Badger }
        fyne:
          files: ["!**/ui/**", "!**/mobile/**", "!**/tools/empty/**", "!${config-path}/main.go"]
          deny:
            - { pkg: fyne.io, desc: "only ui, mobile and main.go import Fyne" }
            - { pkg: sixtyfour/ui, desc: only main.go imports the UI }
            - { pkg: sixtyfour/mobile, desc: only main.go and the UI use the phone }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [sixtyfour]
    gofumpt:
      module-path: sixtyfour
