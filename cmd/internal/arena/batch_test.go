//go:build unix

package arena_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"brood/cmd/internal/apptest"
)

func TestABatchAsItIsSaved(t *testing.T) {
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		lines, _ := saved.NewEncoder().String(strings.Repeat(`{"p1": "0", "p2": "x", "start": 50}`+"\r\n", 2))
		if out, errs, status := apptest.NewFolder(t).Try("battle --batch", lines); status != 0 || strings.Count(out, `"winner":1`) != 2 {
			t.Errorf("%v: status %d\n%.300s%s", saved, status, out, errs)
		}
	}
}

func TestAnOverlongLineIsRefused(t *testing.T) {
	if _, errs, status := apptest.NewFolder(t).Try("battle --batch", strings.Repeat("0", 5<<20)); status != 1 || !strings.Contains(errs, "over 4 MiB") {
		t.Errorf("status %d: %s", status, errs)
	}
}
