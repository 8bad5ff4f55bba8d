//go:build unix

package app_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"brood/cmd/internal/apptest"
)

// Each run in testdata/runs was bred by a release. Beside it, a txtar file has that
// release's views of it: a command line, then its output. Neither is ever changed.

const (
	championsSource = "export --raw --bare"
	lineageView     = "lineage --json"
	historyView     = "history --json"
)

var runViews = []string{
	"status --json", historyView, "population --json", lineageView, "stats --json",
	championsSource, championsSource + " --generation 3", "lineage --json --generation 3",
}

// runsToRecord has the flags of the runs that a release breeds, and after each semicolon those of a resume.
func runsToRecord() map[string]string {
	const core = " --hill imp --hill pebble --cycles 200 --placements 10"
	const vna = " --hill bomber --hill hopper --rounds 100 --max-tokens 40"
	return map[string]string{
		"vna":       "--coevolve --holdout sitter" + vna,
		"vna-plain": "--rules emulator --init random --without racing --without restarts" + vna,
		"nano":      "--game nano --coevolve --holdout scanner" + core,
		"tiny":      "--game tiny --init random" + core,
		"94nop":     "--game 94nop --core 400 --length 20 --distance 20 --holdout scanner" + core,
		"94":        "--game 94 --core 400 --length 20 --distance 20 --coevolve" + core,
		"88":        "--game 88 --core 400 --length 20 --distance 20" + core,
		"lp":        "--game lp --core 400 --length 20 --distance 20 --design paper" + core,
		"94x":       "--game 94x --core 400 --length 20 --distance 20 --init random --coevolve" + core,
		"tuning":    "marked.red --game tiny --holdout scanner" + core,
		"sweep":     "marked.vna" + vna,
		"epochs":    "--coevolve" + vna + "; --add-hill sitter.vna --weight bomber=2 --generations 11; --drop-hill hopper --add dwarf.vna --generations 14",
		"1989":      "--game 1989 --coevolve --holdout scanner" + core,
		"timecore":  "--game timecore --coevolve --holdout scanner" + core,
	}
}

// recordRuns breeds the runs that are missing, and records the views that are missing.
func recordRuns(t *testing.T) {
	useRelease(t)
	for name, flags := range runsToRecord() {
		f := apptest.NewFolder(t)
		path := "testdata/runs/" + *releaseName + "-" + name + ".db"
		if _, err := os.Stat(path); err != nil {
			apptest.Must(t, os.CopyFS(f.Dir, os.DirFS("testdata/released/inputs")))
			command, steps := "run", strings.Split(flags, ";")
			if strings.HasPrefix(flags, "marked") {
				command = "tune"
			}
			f.Call(command + " --seed 1 --population 12 --children 16 --generations 8 " + steps[0])
			for _, step := range steps[1:] {
				f.Call("resume" + step)
			}
			f.Call("compact")
			writeRecord(t, path, apptest.ContentOf(t, filepath.Join(f.Dir, "brood.db")))
		}
		if _, err := os.Stat(viewsPath(path)); err == nil {
			continue
		}
		f.CopyIn(path, "brood.db")
		var views txtar.Archive
		for _, view := range runViews {
			views.Files = append(views.Files, txtar.File{Name: view, Data: []byte(outputAsText(f, view))})
		}
		writeRecord(t, viewsPath(path), txtar.Format(&views))
	}
}

func viewsPath(run string) string { return strings.TrimSuffix(run, ".db") + ".txtar" }

// outputAsText adds the newline that a bare export lacks, and that a txtar file needs.
func outputAsText(f apptest.Folder, view string) string {
	f.Helper()
	if strings.Contains(view, "--bare") {
		return f.Call(view) + "\n"
	}
	return f.Call(view)
}

func TestReleasedRunsOpenWholeAndGoOn(t *testing.T) {
	if recording(t) {
		t.Run("record", recordRuns)
	}
	for _, path := range recorded(t, "testdata/runs/*.db") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			f := apptest.NewFolder(t)
			f.CopyIn(path, "brood.db")
			views := map[string]string{}
			for _, file := range txtar.Parse(apptest.ContentOf(t, viewsPath(path))).Files {
				views[file.Name] = string(file.Data)
			}

			for view, want := range views {
				stillShows(f, view, want)
			}
			f.Call("plot --kind niches")
			f.Call("verify")
			if !bytes.Equal(apptest.ContentOf(t, filepath.Join(f.Dir, "brood.db")), apptest.ContentOf(t, path)) {
				t.Error("reading has changed the file")
			}

			resumesAndKeeps(f, views)
		})
	}
}

// resumesAndKeeps breeds two more generations, which must leave the earlier ones as they were.
func resumesAndKeeps(f apptest.Folder, views map[string]string) {
	before := apptest.DecodeJSON[[]any](f, views[historyView])
	last := len(before) - 1
	f.Call(fmt.Sprint("resume --generations ", last+2))

	after := apptest.DecodeJSON[[]any](f, f.Call(historyView))
	if len(after) != len(before)+2 {
		f.Fatalf("the history went from %d rows to %d", len(before), len(after))
	}
	if err := keeps(after[:len(before)], before); err != nil {
		f.Errorf("the earlier history: %v", err)
	}
	champion := apptest.DecodeJSON[[]struct{ ID uint64 }](f, views[lineageView])[0].ID
	lineage := apptest.DecodeJSON[[]map[string]any](f, views[lineageView])
	for _, ancestor := range lineage { // One whose score was an estimate is measured if it takes the title.
		if delete(ancestor, "gain"); ancestor["estimated"] == true {
			delete(ancestor, "score")
			delete(ancestor, "estimated")
		}
	}
	want, _ := json.Marshal(lineage)
	stillShows(f, fmt.Sprint(lineageView, " --id ", champion), string(want))
	stillShows(f, fmt.Sprint(championsSource, " --generation ", last), views[championsSource])
	f.Call("verify")

	status := apptest.JSONOf[struct {
		Settings   struct{ Coevolve bool }
		Tournament []struct{ ID float64 }
	}](f, "status")
	for _, row := range before {
		id := row.(map[string]any)["champion"].(float64)
		if status.Settings.Coevolve && !slices.Contains(status.Tournament, struct{ ID float64 }{id}) {
			f.Errorf("the former champion #%v is no contestant", id)
		}
	}
}

// stillShows compares a view with its record: JSON by the recorded keys, and text exactly.
func stillShows(f apptest.Folder, view, want string) {
	f.Helper()
	got := outputAsText(f, view)
	if strings.HasPrefix(view, "stats") && strings.Contains(f.Name(), "format-1") { // It has no weights, so today's search works them out.
		want = regexp.MustCompile(`"weight": *[^,]*,`).ReplaceAllString(want, "")
	}
	if strings.Contains(view, "--json") {
		if err := keeps(apptest.DecodeJSON[any](f, got), apptest.DecodeJSON[any](f, want)); err != nil {
			f.Errorf("%s: %v", view, err)
		}
	} else if got != want {
		f.Errorf("%s gives %q, and gave %q", view, got, want)
	}
}

// workedOut are keys whose values are not stored. A later release may work them out better.
var workedOut = []string{"diff", "recent_gain"}

// keeps returns the first difference between two JSON values, other than a key that only got has.
func keeps(got, want any) error {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		if !ok {
			return fmt.Errorf("is %v, and was an object", got)
		}
		for key := range want {
			if _, ok := object[key]; !ok {
				return fmt.Errorf("%s is gone", key)
			}
			if err := keeps(object[key], want[key]); err != nil && !slices.Contains(workedOut, key) {
				return fmt.Errorf("%s %w", key, err)
			}
		}
	case []any:
		list, ok := got.([]any)
		if !ok || len(list) != len(want) {
			return fmt.Errorf("is %v, and was a list of %d", got, len(want))
		}
		for i := range want {
			if err := keeps(list[i], want[i]); err != nil {
				return fmt.Errorf("[%d] %w", i, err)
			}
		}
	default:
		if got != want {
			return fmt.Errorf("is %#v, and was %#v", got, want)
		}
	}
	return nil
}
