//go:build unix

package app_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"brood/cmd/internal/apptest"
)

// The tests named TestReleased compare today's brood with what each release's binary was recorded to do.
// They know brood only from outside, and allow whatever has been added since.

var (
	releaseBinary = flag.String("release-binary", "", "first record the brood at this `path`")
	releaseName   = flag.String("release-name", "", "the `name` that the recorded files begin with")
)

// recording reports whether a release is to be recorded.
func recording(t *testing.T) bool {
	t.Helper()
	if (*releaseBinary == "") != (*releaseName == "") {
		t.Fatal("-release-binary and -release-name go together")
	}
	return *releaseBinary != ""
}

// useRelease makes brood mean the release's binary until the test ends.
func useRelease(t *testing.T) {
	t.Helper()
	binary, err := exec.LookPath(*releaseBinary)
	apptest.Must(t, err)
	binary, err = filepath.Abs(binary)
	apptest.Must(t, err)
	dir := t.TempDir()
	apptest.Must(t, os.Symlink(binary, filepath.Join(dir, "brood")))
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// recorded returns the paths that match a pattern, of which there must be some.
func recorded(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return paths
}

// writeRecord makes a new file. A record is never replaced.
func writeRecord(t testing.TB, path string, content []byte) {
	t.Helper()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	apptest.Must(t, err)
	_, err = file.Write(content)
	apptest.Must(t, errors.Join(err, file.Close()))
}

// Each release's folder has the Go programs that its docs show, as they were.
func TestReleasedProgramsStillCompile(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles programs")
	}
	t.Parallel()
	here := apptest.Folder{TB: t, Dir: "."}
	// With one check named, vet leaves out the rest, and still checks the types.
	if out, err := here.Command("go", "vet", "-printf", "./testdata/released/programs/...").CombinedOutput(); err != nil || len(out) > 0 {
		t.Errorf("%v\n%s", err, out)
	}
}
