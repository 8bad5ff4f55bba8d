//go:build unix

package apptest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func ContentOf(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	Must(t, err)
	return content
}

// CopyIn copies a file into the folder, under a name.
func (f Folder) CopyIn(path, name string) {
	f.Helper()
	Must(f, os.WriteFile(filepath.Join(f.Dir, name), ContentOf(f, path), 0o666))
}

func DecodeJSON[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.300s", err, text)
	}
	return value
}

// Call runs brood with the words of a command line, and returns its output.
func (f Folder) Call(line string) string {
	f.Helper()
	return f.Brood(strings.Fields(line)...)
}

// Try runs a command line that may fail.
func (f Folder) Try(line, stdin string) (stdout, stderr string, status int) {
	f.Helper()
	var out, errs strings.Builder
	command := f.Command("brood", strings.Fields(line)...)
	command.Stdin = strings.NewReader(stdin)
	command.Stdout = &out
	command.Stderr = &errs
	if err := command.Run(); command.ProcessState == nil {
		f.Fatal(err)
	}
	return out.String(), errs.String(), command.ProcessState.ExitCode()
}

func (f Folder) Save(name, text string) {
	f.Helper()
	if err := os.WriteFile(filepath.Join(f.Dir, name), []byte(text), 0o666); err != nil {
		f.Fatal(err)
	}
}

func QuickRunWith(flags string) []string { return slices.Concat(QuickRun, strings.Fields(flags)) }

// JSONOf runs a command with --json.
func JSONOf[T any](f Folder, command string) (answer T) {
	f.Helper()
	if err := json.Unmarshal([]byte(f.Brood(strings.Fields(command+" --json")...)), &answer); err != nil {
		f.Fatal(err)
	}
	return answer
}

func (f Folder) HasTheHistoryOf(other Folder) {
	f.Helper()
	for _, view := range []string{"history", "lineage", "population", "stats"} {
		if Clock.ReplaceAllString(f.Brood(view, "--json"), "") != Clock.ReplaceAllString(other.Brood(view, "--json"), "") {
			f.Errorf("its %s differs", view)
		}
	}
}
