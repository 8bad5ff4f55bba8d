package app_test

import (
	"encoding/json"
	"regexp"

	"github.com/rogpeppe/go-internal/testscript"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/report"
)

// everymember PATTERN wants a line that matches in each member of the population that was last printed.
func everyMember(ts *testscript.TestScript, _ bool, args []string) {
	var members []struct{ Source string }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &members))
	if len(members) < 2 {
		ts.Fatalf("there are only %d members", len(members))
	}
	line := regexp.MustCompile("(?m)" + args[0] + "$")
	for _, m := range members {
		if !line.MatchString(m.Source) {
			ts.Fatalf("a member lacks the line:\n%s", m.Source)
		}
	}
}

// restarted DB wants a run to have a member of a later line than its first.
func restarted(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(apptest.BuiltIn.ReadRun(ts.MkAbs(args[0]), func(r report.Run) error {
		for _, m := range r.Latest.Population {
			if m.Line > 0 {
				return nil
			}
		}
		ts.Fatalf("the run has not restarted")
		return nil
	}))
}
