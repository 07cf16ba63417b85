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
        humanlike:
          list-mode: strict
          files: ["**/internal/humanlike/**", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sys/cpu
            - sixtyfour/internal/engine
            - sixtyfour/internal/humanlike
            - sixtyfour/internal/motifs
            - sixtyfour/rules
        motifs:
          list-mode: strict
          files: ["**/internal/motifs/**", "!$test"]
          allow: [$gostd, sixtyfour/rules, sixtyfour/internal/engine]
        store:
          list-mode: lax
          files: ["**/internal/store/*.go", "!$test"]
          allow: [sixtyfour/internal/stream]
          deny:
            - { pkg: sixtyfour/, desc: the store knows no chess }
        leaves:
          files: ["**/internal/profile/*.go", "**/internal/jobs/*.go", "**/training/schedule/*.go", "!$test"]
          deny:
            - { pkg: sixtyfour/, desc: this package imports no other of ours }
        models:
          files: ["${config-path}/internal/**", "!**/internal/app/*.go", "!$test"]
          deny:
            - { pkg: sixtyfour/internal/app, desc: app builds the models; they do not know it }
        below-play:
          files:
            - "${config-path}/internal/{accounts,art,engine,feature,library,prefs,ratings,review,training}/**"
            - "!$test"
          deny:
            - { pkg: sixtyfour/internal/play, desc: a feature learns of a game's end through its hook }
        below-library:
          files: ["${config-path}/internal/{accounts,feature,prefs,ratings,review}/**", "!$test"]
          deny:
            - { pkg: sixtyfour/internal/library, desc: who someone is does not depend on their games }
        below-nearby:
          files: ["**/internal/play/*.go"]
          deny:
            - { pkg: sixtyfour/internal/nearby, desc: nearby implements play.Connection }
        no-chess:
          list-mode: lax
          files: ["**/ui/internal/{widgets,nav,reader}/*.go", "!$test"]
          allow:
            - sixtyfour/internal/art
            - sixtyfour/internal/i18n
            - sixtyfour/internal/jobs
            - sixtyfour/mobile
            - sixtyfour/ui/internal/reader
            - sixtyfour/ui/internal/tr
            - sixtyfour/ui/internal/widgets
          deny:
            - { pkg: sixtyfour/, desc: the widgets and the navigator know no chess }
        board:
          list-mode: lax
          files: ["**/ui/internal/board/*.go", "!$test"]
          allow: [sixtyfour/rules, sixtyfour/recordings, sixtyfour/internal/art, sixtyfour/ui/internal/tr, sixtyfour/ui/internal/widgets]
          deny:
            - { pkg: sixtyfour/, desc: the board is told what to show }
        screens:
          files: ["**/ui/internal/**"]
          deny:
            - { pkg: sixtyfour/ui/internal/screens, desc: only the shell opens screens; use a function in Deps }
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
