package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"brood/cmd/internal/apptest"
)

func TestScripts(t *testing.T) {
	testdata, _ := filepath.Abs("../../engine/vna/testdata")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("VNA", testdata)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": statusIs, "json": jsonValue, "noclock": dropClock, "await": await,
			"everymember": everyMember, "restarted": restarted,
		},
	})
}

// status N ARGS... runs brood, and wants that exit status.
func statusIs(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("brood", args[1:]...)
	if want := "exit status " + args[0]; fmt.Sprint(err) != want {
		ts.Fatalf("got %v, want %s", err, want)
	}
}

// json PATH NAME sets a variable to the value at a dotted path in the last output.
func jsonValue(ts *testscript.TestScript, _ bool, args []string) {
	var v any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &v))
	for key := range strings.SplitSeq(args[0], ".") {
		if i, err := strconv.Atoi(key); err == nil {
			v = v.([]any)[i]
		} else if v = v.(map[string]any)[key]; v == nil {
			ts.Fatalf("there is no %s", key)
		}
	}
	text, _ := json.Marshal(v)
	ts.Setenv(args[1], string(text))
}

// noclock FILE saves the last output without its seconds.
func dropClock(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(apptest.Clock.ReplaceAllString(ts.ReadFile("stdout"), "")), 0o666))
}

// await PATTERN ARGS... runs brood until its output matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for range 1200 {
		if ts.Exec("brood", args[1:]...) == nil && regexp.MustCompile(args[0]).MatchString(ts.ReadFile("stdout")) {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
	ts.Fatalf("the output never matched %s", args[0])
}

func TestMain(m *testing.M) { apptest.Main(m) }
