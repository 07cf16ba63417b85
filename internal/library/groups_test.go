package library

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"sixtyfour/internal/profile"
	"sixtyfour/internal/testenv"
	"sixtyfour/recordings"
)

func TestEveryGameIsReadWithOneGroup(t *testing.T) {
	want := map[GroupName][]recordings.ID{
		"A":                {"A", "AAAAAAAAAAAA0000999", "AAAAAAAAAAAA2345672345", "AZ"},
		"AAAAAAAAAAAA0001": {"AAAAAAAAAAAA0001000", "AAAAAAAAAAAA0001999-ash"},
		"AAAAAAAAAAAA0002": {"AAAAAAAAAAAA0002000"},
		"B":                {"B", "BBBBBBBBBBBBBBBB0000999", "BBBBBBBBBBBBBBBB2345672345"},

		// Formats 1 and 2 began an import's IDs with more letters.
		"BBBBBBBBBBBBBBBB0001": {"BBBBBBBBBBBBBBBB0001000", "BBBBBBBBBBBBBBBB0001999"},
		"BBBBBBBBBBBBBBBB0099": {"BBBBBBBBBBBBBBBB0099999"},
	}
	l := newLibrary(t)
	for _, ids := range want {
		for _, id := range ids {
			testenv.Must(t, l.Add(profile.Guest, recordings.Recording{ID: id, White: "Wren"}))
		}
	}
	groups, err := l.Groups()
	testenv.Must(t, err)
	got := map[GroupName][]recordings.ID{}
	for _, group := range groups {
		add := func(line *Line) { got[group.Name] = append(got[group.Name], line.ID) }
		if stamp, err := l.ReadGroup(t.Context(), profile.Guest, group.Name, add); err != nil || stamp != group.Stamp {
			t.Errorf("%v has the stamp %v: %v", group, stamp, err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
