package vna

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"os/exec"
	"testing"

	"brood/engine"
)

var (
	oracleBattles = flag.Int("oracle-battles", 300, "battles to compare with oracle.js")
	record        = flag.Bool("record", false, "write the oracle's results to testdata/oracle.jsonl")
)

const oraclePath = "../../../shared/vna4/oracle.js"

// An oracleCase is the input of oracle.js, and what it answered.
type oracleCase struct {
	P1     string `json:"p1"`
	P2     string `json:"p2"`
	Start  int    `json:"start"`
	Fill   string `json:"fill"`
	Rounds int    `json:"rounds"`
	Rules  string `json:"rules"`
	Want   string `json:"want,omitempty"`
}

// summary is an outcome, with a hash for the array and the variables.
func summary(o engine.Outcome) string {
	hash := fnv.New32a()
	_, _ = fmt.Fprint(hash, o.Core, o.Vars)
	return fmt.Sprintf("winner %d by %s in round %d, state %08x", o.Winner, o.End, o.Round, hash.Sum32())
}

func checkCases(t *testing.T, cases []oracleCase) {
	t.Helper()
	ends := map[string]int{}
	machine := mustGame(t, Rules{}).NewMachine().(*machine)
	for _, c := range cases {
		g := mustGame(t, Rules{Emulator: c.Rules == "emulator", Fill: c.Fill, Rounds: c.Rounds})
		p1, p2 := mustParse(t, c.P1), mustParse(t, c.P2)
		outcome, err := engine.Fight(g, c.Start, p1, p2)
		if got := summary(outcome); err != nil || got != c.Want {
			t.Fatalf("%+v:\ngot %s, %v", c, got, err)
		}
		machine.switchTo(g)
		var chosen startSet // A few more starts bring the opening into play.
		for i := range 5 {
			chosen.add((c.Start - FirstStart + 40*i) % starts)
		}
		if fast := machine.seating(p1, p2, chosen); !fast[outcome.Winner].has(c.Start - FirstStart) {
			t.Fatalf("%+v:\nthe fast engine gives %+v", c, fast)
		}
		ends[outcome.End]++
	}
	if t.Log(ends); len(ends) != 3 {
		t.Errorf("the battles do not end in every way: %v", ends)
	}
}

func decodeLines[T any](t *testing.T, data []byte) (all []T) {
	t.Helper()
	for line := range bytes.Lines(data) {
		var v T
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		all = append(all, v)
	}
	return all
}

func encodeLines(cases []oracleCase) []byte {
	var lines bytes.Buffer
	for _, c := range cases {
		_ = json.NewEncoder(&lines).Encode(c)
	}
	return lines.Bytes()
}

func TestRecordedOracleResults(t *testing.T) {
	data, err := os.ReadFile("testdata/oracle.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	checkCases(t, decodeLines[oracleCase](t, data))
}

func TestAgainstOracle(t *testing.T) {
	_, noOracle := os.Stat(oraclePath)
	if _, noNode := exec.LookPath("node"); noOracle != nil || noNode != nil {
		t.Skip("needs Node, and oracle.js in ../shared/vna4")
	}
	g := newGenerator(t, uint64(*oracleBattles))
	cases := make([]oracleCase, *oracleBattles)
	for i := range cases {
		rules := g.rules()
		cases[i] = oracleCase{P1: g.warrior().String(), P2: g.warrior().String(), Start: FirstStart + g.IntN(starts),
			Fill: rules.Fill, Rounds: rules.Rounds, Rules: map[bool]string{false: "written", true: "emulator"}[rules.Emulator]}
	}
	node := exec.CommandContext(t.Context(), "node", oraclePath)
	node.Stdin, node.Stderr = bytes.NewReader(encodeLines(cases)), os.Stderr
	answers, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, outcome := range decodeLines[engine.Outcome](t, answers) {
		cases[i].Want = summary(outcome)
	}
	if *record {
		if err := os.WriteFile("testdata/oracle.jsonl", encodeLines(cases), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	checkCases(t, cases)
}
