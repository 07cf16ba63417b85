package i18n

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// messages is the content of one language's file. A message is handed to go-i18n when it is first
// asked for, because parsing all of them would delay the app's start.
type messages struct {
	tag language.Tag

	mutex     sync.Mutex
	unparsed  map[string]json.RawMessage
	bundle    *goi18n.Bundle // holds this language alone, so that English is read only if it is needed
	localizer *goi18n.Localizer
}

func readMessages(folder fs.FS, path string, tag language.Tag) (*messages, error) {
	text, err := fs.ReadFile(folder, path)
	if err != nil {
		return nil, err
	}
	bundle := goi18n.NewBundle(tag)
	m := &messages{tag: tag, bundle: bundle, localizer: goi18n.NewLocalizer(bundle)}
	if err := json.Unmarshal(text, &m.unparsed); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// localize fails if the message, or the plural form that it needs, is missing, empty or malformed.
func (m *messages) localize(request *goi18n.LocalizeConfig) (string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if text, ok := m.unparsed[request.MessageID]; ok {
		delete(m.unparsed, request.MessageID)
		if err := m.add(request.MessageID, text); err != nil {
			return "", err
		}
	}
	return m.localizer.Localize(request)
}

func (m *messages) add(key string, text json.RawMessage) error {
	var value any // a string or an object: go-i18n takes both
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	message, err := goi18n.NewMessage(value)
	if err != nil {
		return err
	}
	message.ID = key
	return m.bundle.AddMessages(m.tag, message)
}
