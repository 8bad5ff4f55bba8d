//go:build unix

package app_test

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brood/cmd/internal/apptest"
)

// An outsider is the example program of docs/adding-a-game.md, and a folder to run it in.
type outsider struct {
	apptest.Folder
	program string
}

// An outsideStatus is what these tests read of a run's status.
type outsideStatus struct {
	Game       string
	Generation int
	Settings   struct{ Fitness string }
	Champion   struct{ Source string }
}

func TestAProgramOutsideTheCheckoutAddsAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	t.Parallel()
	o := outsider{apptest.NewFolder(t), buildOutsider(t)}
	run := strings.Fields("run --seed 4 --init random --population 12 --fitness worst")

	process := o.Start(o.Command(o.program, run...))
	o.Await("passed generation 2", func() bool { return o.status().Generation > 2 })
	if err := process.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = process.Wait() // It was killed.
	last := strconv.Itoa(o.status().Generation + 3)
	o.run("resume", "--generations", last, "--workers", "1")
	o.run("verify")
	status := o.status()
	if status.Game != "blotto" || status.Settings.Fitness != "worst" || strconv.Itoa(status.Generation) != last {
		t.Fatalf("the run should be at generation %s, and is %+v", last, status)
	}

	straight := outsider{apptest.NewFolder(t), o.program}
	straight.run(slices.Concat(run, []string{"--generations", last})...)
	seconds := regexp.MustCompile(`"seconds": ?[^,}\s]+`)
	for _, view := range []string{"history", "lineage", "population", "stats"} {
		resumed := seconds.ReplaceAllString(o.run(view, "--json"), "")
		if resumed != seconds.ReplaceAllString(straight.run(view, "--json"), "") {
			t.Errorf("its %s differs from that of a run that never stopped", view)
		}
	}

	o.run("plot", "-o", "own.svg")
	o.wantPicture("own.svg")
	o.checkWorkbench()
	o.checkStockBrood(status)
}

// buildOutsider copies the example out of the checkout, runs its tests, and returns its program.
func buildOutsider(t *testing.T) string {
	t.Helper()
	module := apptest.NewFolder(t)
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(module.Dir, os.DirFS("testdata/blotto")); err != nil {
		t.Fatal(err)
	}
	// With brood's own requirements and checksums, and its modules in the cache, nothing needs the network.
	for _, name := range []string{"go.mod", "go.sum"} {
		text, err := os.ReadFile(filepath.Join(checkout, name))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(module.Dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{
		{"mod", "edit", "-module", "blotto", "-require", "brood@v0.0.0", "-replace", "brood=" + checkout},
		{"build", "-buildvcs=false", "-o", "blotto", "."},
		{"test", "."},
	} {
		command := module.Command("go", args...)
		command.Env = append(command.Environ(), "GOPROXY=off", "GOWORK=off")
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("go %q: %v\n%s", args, err, out)
		}
	}
	return filepath.Join(module.Dir, "blotto")
}

func (o outsider) run(args ...string) string {
	o.Helper()
	var stderr strings.Builder
	command := o.Command(o.program, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		o.Fatalf("blotto %q: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

// status has generation -1 while there is no run to read.
func (o outsider) status() outsideStatus {
	o.Helper()
	status := outsideStatus{Generation: -1}
	out, err := o.Command(o.program, "status", "--json").Output()
	if err != nil {
		return status
	}
	if err := json.Unmarshal(out, &status); err != nil {
		o.Fatalf("%v in %s", err, out)
	}
	return status
}

func (o outsider) wantPicture(name string) {
	o.Helper()
	picture, err := os.ReadFile(filepath.Join(o.Dir, name))
	if err != nil || !strings.Contains(string(picture), "<svg") {
		o.Errorf("%s is no picture: %v", name, err)
	}
}

// openWorkbench serves the run on a free port, and returns its URL.
func (o outsider) openWorkbench() string {
	o.Helper()
	command := o.Command(o.program, "serve", "--listen", "127.0.0.1:0")
	stderr, err := command.StderrPipe()
	if err != nil {
		o.Fatal(err)
	}
	o.Start(command)
	said := ""
	lines := bufio.NewScanner(stderr)
	for lines.Scan() {
		if url, ok := strings.CutPrefix(lines.Text(), "The workbench is at "); ok {
			go func() { _, _ = io.Copy(io.Discard, stderr) }()
			return url
		}
		said += lines.Text() + "\n"
	}
	o.Fatalf("blotto opened no workbench:\n%s", said)
	return ""
}

func (o outsider) checkWorkbench() {
	o.Helper()
	url := o.openWorkbench() + "api/"
	const pair = `"warriors": ["34 33 33 0 0", "20 20 20 20 20"]`
	for _, c := range []struct{ path, body, has string }{
		{"run", "", `"blotto"`},
		{"warriors/champion", "", `"is_champion":true`},
		{"check", `{"warriors": ["1 2 3 4 five"]}`, `"column":9`},
		{"battle", `{` + pair + `, "start": 0}`, `"winner":1`},
		{"match", `{` + pair + `}`, `"letters":"wwwwwwwwww"`},
		{"explain", `{"warriors": ["34 33 33 0 0"]}`, `"runs":true`},
	} {
		if status, answer := apptest.Ask(o.Context(), url+c.path, c.body); status != 200 || !strings.Contains(answer, c.has) {
			o.Errorf("%s %s: %d %.300s", c.path, c.body, status, answer)
		}
	}
}

// checkStockBrood wants a brood that does not know the game to show the run, and refuse to breed it.
func (o outsider) checkStockBrood(status outsideStatus) {
	o.Helper()
	champion := status.Champion.Source
	if len(strings.Fields(champion)) != 5 {
		o.Fatalf("the champion %q is no army", champion)
	}
	for command, want := range map[string]string{
		"status":            "blotto",
		"history":           o.run("history"),
		"population --json": champion,
		"lineage --json":    champion,
		"stats":             "march",
		"export --raw":      champion,
	} {
		if got := o.Brood(strings.Fields(command)...); !strings.Contains(got, want) {
			o.Errorf("brood %s lacks %.300q:\n%.1000s", command, want, got)
		}
	}
	o.Brood("plot", "-o", "stock.svg")
	o.wantPicture("stock.svg")
	o.Brood("backup", "copy.db")
	if o.run("history", "--db", "copy.db") != o.run("history") {
		o.Error("the backup has another history")
	}
	out, err := o.Command("brood", "resume", "--generations", strconv.Itoa(status.Generation+1)).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "blotto") {
		o.Errorf("brood resume should fail and name the game: %v\n%s", err, out)
	}
}
