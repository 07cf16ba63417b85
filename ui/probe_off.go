//go:build !probe

package ui

// startProbe does nothing outside the end-to-end tests' build.
func startProbe(*shell) {}

// probeDevice changes nothing either.
func probeDevice(dev device) device { return dev }
