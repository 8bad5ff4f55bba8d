//go:build unix

package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"brood/cmd/internal/apptest"
)

// A question is one of
//
//	brood ARGUMENTS [< FILE]
//	live brood ARGUMENTS, which is asked while a run with a time limit is going
//	GET ROUTE
//	POST ROUTE BODY
//
// A release's record has each question, then its answer's status, key paths and types.
// The questions to record are in testdata/released/questions.txt.

// newReleasedFolder has some warriors, and runs whose content no search can change.
func newReleasedFolder(t *testing.T) apptest.Folder {
	t.Helper()
	f := apptest.NewFolder(t)
	apptest.Must(t, os.CopyFS(f.Dir, os.DirFS("testdata/released/inputs")))
	f.CopyIn("testdata/runs/format-1-vna.db", "brood.db")
	f.CopyIn("testdata/runs/format-1-vna-plain.db", "plain.db")
	f.CopyIn("testdata/runs/format-1-nano.db", "nano.db")
	f.CopyIn("testdata/runs/bbadd5b-tuning.db", "tuning.db")
	f.CopyIn("testdata/runs/bbadd5b-epochs.db", "epochs.db")
	return f
}

const briefRun = "run --hill dwarf.vna --holdout sitter.vna --init random --rounds 20 --population 4 --children 4"

// breedGroups makes four new runs that can be compared.
func breedGroups(f apptest.Folder) {
	for i, name := range []string{"a1", "a2", "b1", "b2"} {
		f.Call(fmt.Sprintf("%s --generations 2 --seed %d --db %s.db", briefRun, i+1, name))
	}
}

func TestReleasedJSONKeepsItsKeys(t *testing.T) {
	if recording(t) {
		t.Run("record", recordAnswers)
	}
	for _, path := range recorded(t, "testdata/released/*.keys.txtar") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			e := newExaminee(t)
			for _, record := range txtar.Parse(apptest.ContentOf(t, path)).Files {
				got := e.answer(record.Name)
				for want := range strings.Lines(string(record.Data)) {
					if want = strings.TrimSpace(want); !got.has(want) {
						t.Errorf("%s no longer gives %s", record.Name, want)
					}
				}
			}
		})
	}
}

// A batch ignores a key that it does not know, so a refused value shows that the key is still read.
func TestReleasedBatchKeysAreStillRead(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	const vna = `"p1": "0", "p2": "0", "start": 100`
	const nano = `"game": "nano", "p1": "jmp 0", "p2": "jmp 0", "start": 40`
	for battle, keys := range map[string]string{vna: "game p3 rules fill rounds", nano: "core cycles processes length distance placements"} {
		if _, stderr, status := f.Try("battle --batch", "{"+battle+"}"); status != 0 {
			t.Fatalf("%s: %s", battle, stderr)
		}
		for key := range strings.FieldsSeq(keys) {
			line := fmt.Sprintf(`{%s, %q: "("}`, battle, key)
			if stdout, _, _ := f.Try("battle --batch", line); !strings.Contains(stdout, `"error"`) {
				t.Errorf("%s gives %.100s", line, stdout)
			}
		}
	}
}

func recordAnswers(t *testing.T) {
	useRelease(t)
	e := newExaminee(t)
	var records txtar.Archive
	for question := range strings.Lines(string(apptest.ContentOf(t, "testdata/released/questions.txt"))) {
		question = strings.TrimSpace(question)
		if question == "" || strings.HasPrefix(question, "#") {
			continue
		}
		lines := slices.Sorted(maps.Keys(e.answer(question)))
		if strings.Contains(question, "a1.db") {
			lines = slices.DeleteFunc(lines, dependsOnTheSearch)
		}
		records.Files = append(records.Files, txtar.File{Name: question, Data: []byte(strings.Join(lines, "\n"))})
	}
	writeRecord(t, "testdata/released/"+*releaseName+".keys.txtar", txtar.Format(&records))
}

// dependsOnTheSearch reports whether a new run may lack a key: only a founder has a name, and only a child has parents.
func dependsOnTheSearch(line string) bool {
	for _, start := range []string{".best.name ", ".champion.name ", ".[].name ", ".[].parents", ".[].operators", ".[].diff", ".[].gain"} {
		if strings.HasPrefix(line, start) {
			return true
		}
	}
	return false
}

// An examinee is a brood with its files and its workbench.
type examinee struct {
	apptest.Folder
	url string
}

func newExaminee(t *testing.T) examinee {
	f := newReleasedFolder(t)
	breedGroups(f)
	return examinee{f, f.Serve("serve")}
}

func (e examinee) answer(question string) shape {
	e.Helper()
	var status int
	var output string
	switch kind, rest, _ := strings.Cut(question, " "); kind {
	case "brood":
		line, file, redirected := strings.Cut(rest, " < ")
		stdin := ""
		if redirected {
			stdin = string(apptest.ContentOf(e, filepath.Join(e.Dir, file)))
		}
		output, _, status = e.Try(line, stdin)
	case "live":
		output, status = e.askLiveRun(strings.TrimPrefix(rest, "brood "))
	case "GET", "POST":
		route, body, _ := strings.Cut(rest, " ")
		status, output = apptest.Ask(e.Context(), e.url+strings.TrimPrefix(route, "/"), body)
	default:
		e.Fatalf("%q is not a question", question)
	}

	found := shape{fmt.Sprint("status ", status): true}
	for values := json.NewDecoder(strings.NewReader(output)); values.More(); {
		var value any
		if err := values.Decode(&value); err != nil {
			e.Fatalf("%s: %v in %.300s", question, err, output)
		}
		found.add(".", value)
	}
	return found
}

// askLiveRun starts live.db, and runs a command line once that run says how long it has left.
func (e examinee) askLiveRun(line string) (output string, status int) {
	run := e.Start(e.Command("brood", strings.Fields(briefRun+" --db live.db --time 2m --workers 1")...))
	e.Await("gave seconds_left", func() bool {
		output, _, _ := e.Try("status --json --db live.db", "")
		return strings.Contains(output, `"seconds_left"`)
	})
	output, _, status = e.Try(line, "")
	apptest.Must(e, e.Stop(run, os.Interrupt))
	return output, status
}

// A shape is a set of key paths with their types, such as ".warriors[].score number".
type shape map[string]bool

func (s shape) add(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		s[path+" object"] = true
		for key, child := range value {
			s.add(strings.TrimSuffix(path, ".")+"."+key, child)
		}
	case []any:
		s[path+" array"] = true
		for _, child := range value {
			s.add(path+"[]", child)
		}
	case string:
		s[path+" string"] = true
	case float64:
		s[path+" number"] = true
	case bool:
		s[path+" boolean"] = true
	case nil:
		s[path+" null"] = true
	}
}

// has reports whether a recorded line still holds. A key that was null may have any value.
func (s shape) has(line string) bool {
	path, wasNull := strings.CutSuffix(line, " null")
	if !wasNull {
		return s[line]
	}
	for known := range s {
		if strings.HasPrefix(known, path+" ") {
			return true
		}
	}
	return false
}
