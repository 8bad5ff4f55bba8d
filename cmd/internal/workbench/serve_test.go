//go:build unix

package workbench_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/terminal"
)

func TestRoutes(t *testing.T) {
	t.Parallel()
	f := apptest.NewFolder(t)
	url := f.Serve("serve") + "api/"
	if status, answer := apptest.Ask(t.Context(), url+"run", ""); status != 404 || !strings.Contains(answer, "no run yet") {
		t.Errorf("without a run: %d %s", status, answer)
	}
	f.Brood(slices.Concat(apptest.QuickRun, []string{"--generations", "30"})...)
	before, _ := os.ReadFile(filepath.Join(f.Dir, terminal.StandardDB))

	const pair = `"warriors": ["x", "0"]`
	for _, c := range []struct {
		path, body string
		status     int
		has        string
	}{
		{"run", "", 200, `"generation":30,`},
		{"history?from=10&to=20&points=3", "", 200, `[{"generation":10,`},
		{"history?from=10&to=20&points=3", "", 200, `{"generation":15,`},
		{"history?from=99", "", 200, `[{"generation":30,`},
		{"history?to=soon", "", 400, "whole number"},
		{"warriors/champion", "", 200, `"is_champion":true`},
		{"warriors/999999", "", 404, "not in this run"},
		{"warriors/best", "", 400, "by its id"},
		{"warriors/champion/lineage?steps=2", "", 200, `"steps":[{"place":0,`},
		{"nothing", "", 404, "no such route"},
		{"game", `{}`, 200, `"of_run":true`},
		{"game", `{"options": {"fill": "1"}}`, 200, `"of_run":false`},
		{"game", `{"game": "chess"}`, 400, "no game"},
		{"game", `{"rounds": 5}`, 400, "unknown field"},
		{"game", `{"options": {"rounds": 5}}`, 200, `"value":"5"`},
		{"game", `{"options": {"rounds": "999999"}}`, 400, "at most 20000"},
		{"game", `{"game": "94", "options": {"cycles": "640000", "placements": "400"}}`, 400, "placements may be at most 200"},
		{"game", `{"options": {"fill": "sum(` + strings.Repeat("1,", 600) + `1)"}}`, 400, "at most 1000 characters"},
		{"game", `[`, 400, "must be JSON"},
		{"check", `{"warriors": ["0", "1\nsum(1"]}`, 200, `"line":2`},
		{"check", `{"warriors": ["` + strings.Repeat("1", 300<<10) + `"]}`, 413, "at most 256 KB"},
		{"battle", `{` + pair + `, "start": 100}`, 200, `"outcome":{"winner":2,"end":"bomb","round":1}`},
		{"battle", `{` + pair + `, "start": 1}`, 400, "from 42 to 158"},
		{"battle", `{` + pair + `}`, 400, "start is missing"},
		{"battle", `{"game": "94", "options": {"cycles": "800000"}, "warriors": ["jmp 0", "jmp 0"], "start": 100}`, 400, "too long to replay"},
		{"match", `{"warriors": ["0", "x"]}`, 200, `"letters":"` + strings.Repeat("w", 234) + `"`},
		{"score", `{"warriors": ["("]}`, 400, "warrior 1: 1:1"},
		{"explain", `{"warriors": ["0 137 137"], "whole": true}`, 200, `"battles":234`},
		{"explain", `{"warriors": ["0 137 137"]}`, 200, `"battles":8,`},
		{"battle", `{` + pair + `, "start": 12345678901234567890123}`, 400, "start must be a whole number"},
		{"battle", `{` + pair + `, "start": 100, "in_match": 3}`, 400, "1 or 2"},
		{"check", `{"warriors": ["0 !(1..9):4 1"]}`, 200, `"source":"0 4 1"`},
		{"commands", `{"game": "nano", "options": {"cycles": 9}, "warriors": ["n equ 1\njmp n"]}`, 200, "tune mine.red --game nano --cycles 9 "},
		{"live", "", 200, `"runs":[],"closing":false`},
		{"run?run=../brood.db", "", 404, "no run"},
		{"tuning", "", 404, "no tuning"},
	} {
		if status, answer := apptest.Ask(t.Context(), url+c.path, c.body); status != c.status || !strings.Contains(answer, c.has) {
			t.Errorf("%s %.80s: %d %.300s", c.path, c.body, status, answer)
		}
	}
	if _, answer := apptest.Ask(t.Context(), url+"population", ""); answer != f.Brood("population", "--json") {
		t.Errorf("the population is not the command's: %s", answer)
	}
	if after, _ := os.ReadFile(filepath.Join(f.Dir, terminal.StandardDB)); !slices.Equal(before, after) {
		t.Error("the run has changed")
	}
}

func TestEachLetterOfAMatchIsItsBattle(t *testing.T) {
	t.Parallel()
	url := apptest.NewFolder(t).Serve("serve", "--game", "nano") + "api/"
	sources := []string{`"mov 2, <-9\njmp -1"`, `"spl #0, -5\nmov 3, <-1\ndjn.f -1, <30"`}
	var match struct{ Letters string }
	_, answer := apptest.Ask(t.Context(), url+"match", fmt.Sprintf(`{"warriors": [%s, %s]}`, sources[0], sources[1]))
	if _ = json.Unmarshal([]byte(answer), &match); len(match.Letters) != 142 || !strings.Contains(match.Letters, "w") || !strings.Contains(match.Letters, "l") {
		t.Fatal(answer)
	}
	for i, letter := range match.Letters {
		seat := i / 71
		_, answer := apptest.Ask(t.Context(), url+"battle", fmt.Sprintf(`{"warriors": [%s, %s], "start": %d}`, sources[seat], sources[1-seat], 5+i%71))
		if want := fmt.Sprintf(`"winner":%d`, map[rune]int{'w': 1 + seat, 'l': 2 - seat}[letter]); !strings.Contains(answer, want) {
			t.Fatalf("battle %d is %c in the match, and alone %.100s", i, letter, answer)
		}
	}
}

// Each of these would fight for the whole time limit, and together they take every place.
func TestAbandonedRequestsGiveUpTheirPlaces(t *testing.T) {
	t.Parallel()
	url := apptest.NewFolder(t).Serve("serve", "--game", "94") + "api/"
	for range 3 {
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		if status, answer := apptest.Ask(ctx, url+"explain", `{"warriors": ["for 99\njmp 0\nrof"], "whole": true}`); status != 0 {
			t.Fatalf("it ended too soon: %d %s", status, answer)
		}
		cancel()
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if status, answer := apptest.Ask(ctx, url+"match", `{"warriors": ["dat 0", "dat 0"]}`); status != 200 {
		t.Errorf("%d %s", status, answer)
	}
}

func TestTheServerIsGuarded(t *testing.T) {
	t.Setenv("BROOD_TOKEN", "sesame")
	url, _, _ := strings.Cut(apptest.NewFolder(t).Serve("serve"), "?token=sesame")
	for want, headers := range map[int]http.Header{
		401: {},
		403: {"Authorization": {"Bearer sesame"}, "Origin": {"http://localhost:1"}},
		200: {"Authorization": {"Bearer sesame"}},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
		request.Header = headers
		response, err := http.DefaultClient.Do(request)
		if err != nil || response.Body.Close() != nil || response.StatusCode != want {
			t.Errorf("%v: %v, %v", headers, response, err)
		}
	}
}
