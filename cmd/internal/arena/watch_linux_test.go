package arena_test

import (
	"bufio"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"brood/cmd/internal/apptest"
)

// openTerminal returns the two ends of a new pseudo-terminal.
func openTerminal(t *testing.T) (user, program *os.File) {
	t.Helper()
	user, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip("there are no pseudo-terminals:", err)
	}
	_ = unix.IoctlSetPointerInt(int(user.Fd()), unix.TIOCSPTLCK, 0) // A failure shows below.
	number, _ := unix.IoctlGetInt(int(user.Fd()), unix.TIOCGPTN)
	if program, err = os.OpenFile("/dev/pts/"+strconv.Itoa(number), os.O_RDWR|syscall.O_NOCTTY, 0); err != nil {
		t.Fatal(err)
	}
	// Once brood has ended too, nobody has the program's end open, and a read of the user's fails.
	giveUp := time.AfterFunc(apptest.LongestProcess, func() { _ = program.Close() })
	t.Cleanup(func() {
		giveUp.Stop()
		_, _ = program.Close(), user.Close()
	})
	return user, program
}

func TestWatchFollowsAResizeAndRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for _, ending := range []string{"q", "\x03", "SIGTERM"} {
		user, program := openTerminal(t)
		resize := func(columns uint16) {
			_ = unix.IoctlSetWinsize(int(user.Fd()), unix.TIOCSWINSZ, &unix.Winsize{Col: columns, Row: 24})
		}
		screen := bufio.NewReader(user)
		await := func(text string) {
			for seen := ""; !strings.HasSuffix(seen, text); {
				next, _, err := screen.ReadRune()
				if seen = seen[max(len(seen)-100, 0):] + string(next); err != nil {
					t.Fatalf("never saw %q: %v", text, err)
				}
			}
		}
		before, _ := unix.IoctlGetTermios(int(program.Fd()), unix.TCGETS)
		f := apptest.NewFolder(t)
		watch := f.Command("brood", "battle", "sniper", "hopper", "--watch")
		watch.Stdin, watch.Stdout, watch.Env = program, program, append(os.Environ(), "TERM=xterm")
		resize(80)
		f.Start(watch)
		await("P2 hopper")
		resize(10)
		await("Too smal")
		if ending == "SIGTERM" {
			_ = watch.Process.Signal(syscall.SIGTERM)
		} else {
			_, _ = io.WriteString(user, ending)
		}
		await("\x1b[?25h\x1b[?1049l")
		err := watch.Wait()
		if after, _ := unix.IoctlGetTermios(int(program.Fd()), unix.TCGETS); err != nil || *after != *before {
			t.Errorf("%q: %v, and the terminal went from %+v to %+v", ending, err, before, after)
		}
	}
}

func TestAUsersFileSendsNoEscapeCodesToATerminal(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	f.Save("mine.red", ";redcode-nano\n;name \x1b]0;title\x07mine\nmov 0, !(1..2):1 ; \x1b[2J\nend\n")
	f.Save("plain.red", ";redcode-nano\nmov 20, <40 ; \x1b[2J\njmp -1\nend\n")
	f.Brood("tune", "mine.red", "--hill", "imp", "--holdout", "none")
	for _, command := range []string{"export --raw", "export --template", "mark plain.red"} {
		user, program := openTerminal(t)
		printing := f.Command("brood", strings.Fields(command)...)
		printing.Stdout = program
		apptest.Must(t, f.Start(printing).Wait())
		var shown string
		for screen := bufio.NewReader(user); !strings.Contains(shown, "\nend"); {
			line, err := screen.ReadString('\n')
			apptest.Must(t, err)
			shown += line
		}
		if strings.ContainsAny(shown, "\x1b\x07") {
			t.Errorf("%s shows %q", command, shown)
		}
	}
}
