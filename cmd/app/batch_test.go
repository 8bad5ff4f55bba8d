package app

import (
	"strings"
	"testing"

	"brood/seeds/catalog"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestABatchAsItIsSaved(t *testing.T) {
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		lines, _ := saved.NewEncoder().String(strings.Repeat(`{"p1": "0", "p2": "x", "start": 50}`+"\r\n", 2))
		var out strings.Builder
		if status := ExitStatus(catalog.BuiltIn(), []string{"brood", "battle", "--batch"}, strings.NewReader(lines), &out, &out); status != 0 || strings.Count(out.String(), `"winner":1`) != 2 {
			t.Errorf("%v: status %d\n%.300s", saved, status, &out)
		}
	}
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { clear(p); return len(p), nil }

func TestAnEndlessLineIsRefused(t *testing.T) {
	var out strings.Builder
	if status := ExitStatus(catalog.BuiltIn(), []string{"brood", "battle", "--batch"}, zeros{}, &out, &out); status != 1 || !strings.Contains(out.String(), "over 4 MiB") {
		t.Errorf("status %d: %s", status, &out)
	}
}
