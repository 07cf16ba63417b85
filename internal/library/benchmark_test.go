package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
)

// BenchmarkLibrary reports each figure once for each size; run it with -benchtime 1x.
func BenchmarkLibrary(b *testing.B) {
	for _, size := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			dir := b.TempDir()
			benchmarkImport(b, dir, size)
			var l *Library
			median := func(unit string, before, work func()) {
				var times []time.Duration
				for range 9 {
					before()
					began := time.Now()
					work()
					times = append(times, time.Since(began))
				}
				slices.Sort(times)
				b.ReportMetric(times[4].Seconds()*1000, unit)
			}
			reopen := func() {
				if l != nil {
					testenv.Must(b, l.store.Close())
				}
				l = openLibrary(b, dir)
			}
			search := func(text string) func() {
				return func() {
					_, err := l.Search(b.Context(), profile.Guest, Query{Order: Newest, Text: text}, "", 50)
					testenv.Must(b, err)
				}
			}
			median("open-ms", reopen, func() { testenv.Must(b, l.store.Open()) })
			reopenFully := func() {
				reopen()
				testenv.Must(b, l.store.Open())
			}
			median("page-ms", reopenFully, search(""))
			median("search-ms", func() {}, search("in no game"))
			benchmarkRestore(b, l)
			began := time.Now()
			testenv.Must(b, errors.Join(l.Purge(profile.Guest), l.store.Compact()))
			b.ReportMetric(time.Since(began).Seconds(), "purge-s")
		})
	}
}

func benchmarkRestore(b *testing.B, l *Library) {
	b.Helper()
	var backup bytes.Buffer
	_, err := l.store.Backup(b.Context(), &backup)
	testenv.Must(b, err)
	b.ReportMetric(float64(backup.Len())/1e6, "backup-MB")
	began := time.Now()
	testenv.Must(b, l.store.Restore(b.Context(), &backup))
	b.ReportMetric(time.Since(began).Seconds(), "restore-s")
}

func benchmarkImport(b *testing.B, dir string, size int) {
	b.Helper()
	file, err := os.CreateTemp(b.TempDir(), "")
	testenv.Must(b, err)
	defer file.Close()
	_, err = file.Write(append(randomPGN(b, size), "1. e4"...))
	testenv.Must(b, err)
	debug.FreeOSMemory()
	l := openLibrary(b, dir)
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	var most uint64
	began := time.Now()
	_, err = l.Import(b.Context(), Importer{Owner: profile.Guest, OnProgress: func(ImportReport) {
		metrics.Read(heap)
		most = max(most, heap[0].Value.Uint64())
	}}, io.NewSectionReader(file, 0, 1<<40))
	b.ReportMetric(float64(size)/time.Since(began).Seconds(), "games/s")
	b.ReportMetric(float64(most)/1e6, "heap-MB")
	testenv.Must(b, errors.Join(err, l.store.Close()))
}
