// Package apptest lets tests use brood as its users do: as a process, in a folder.
package apptest

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"brood/cmd/app"
	"brood/cmd/internal/load"
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

// The processes that tests start do not depend on how the tests were started, and do not outlive them.

// LongestProcess is how long any of them may run.
const LongestProcess = 5 * time.Minute

// withDefaultSignals runs tests whose children can be interrupted and hung up on.
type withDefaultSignals struct {
	*testing.M
	after []func()
}

// Run catches the signals that nohup or a background shell has set to be ignored, and drops them.
// A child inherits an ignored signal, but starts with the default action for a caught one.
func (m withDefaultSignals) Run() int {
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	// These tests mostly wait for other processes, so more of them than there are cores can go at once.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	for _, cleanUp := range m.after {
		defer cleanUp()
	}
	return m.M.Run()
}

// exitWhenForgotten ends a brood whose test has died, or has let it run for LongestProcess.
func exitWhenForgotten() {
	parent := os.Getppid()
	deadline := time.Now().Add(LongestProcess)
	for os.Getppid() == parent && time.Now().Before(deadline) {
		time.Sleep(time.Second)
	}
	fmt.Fprintln(os.Stderr, "no test has stopped this brood")
	os.Exit(3)
}

// Main is a package's TestMain. It puts the test's binary on the PATH as brood, and calls after once all tests are done.
func Main(m *testing.M, after ...func()) {
	brood := func() {
		go exitWhenForgotten()
		app.Main(catalog.BuiltIn())
	}
	testscript.Main(withDefaultSignals{m, after}, map[string]func(){"brood": brood})
}

// BuiltIn reads runs of the built-in games.
var BuiltIn = load.New(terminal.New(nil, io.Discard, io.Discard), catalog.BuiltIn())

// Clock matches what differs between two equal histories.
var Clock = regexp.MustCompile(`"seconds":[^,}]*`)
