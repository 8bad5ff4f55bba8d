package chart

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"testing"
)

// drawing returns the commands of a PDF's page.
func drawing(t *testing.T, title string) []byte {
	t.Helper()
	pdf, err := Grid{Title: title, Columns: []string{"a"}, Rows: []string{"b"}, Values: [][]float64{{1}}}.Picture("pdf")
	if err != nil {
		t.Fatal(err)
	}
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	reader, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		t.Fatal(err)
	}
	commands, _ := io.ReadAll(reader)
	return commands
}

func TestAPDFHasShapesForTextThatIsNotASCII(t *testing.T) {
	curves := func(commands []byte) int { return len(regexp.MustCompile(`(?m) c$`).FindAll(commands, -1)) }
	plain := drawing(t, "Rene...")
	if !bytes.Contains(plain, []byte("(Rene...)")) {
		t.Error("plain text is not text")
	}
	for _, title := range []string{"René…", "Воин"} {
		if commands := drawing(t, title); bytes.Contains(commands, []byte(title)) || curves(commands) < curves(plain)+20 {
			t.Errorf("%s is there as bytes, or has only %d curves", title, curves(commands)-curves(plain))
		}
	}
}
