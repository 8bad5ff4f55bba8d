package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/brood/internal/diff"
	"brood/store"
)

func lineageCommand() *cli.Command {
	return &cli.Command{
		Name:  "lineage",
		Usage: "show a warrior's ancestry",
		Description: examples("Text follows first parents, and shows the steps that gained most, each with the "+
			"tokens that it [-removed-] and {+added+}. JSON and dot have every ancestor.",
			"brood lineage", "brood lineage --all --id 1234", "brood lineage --format dot | dot -Tsvg > family.svg"),
		Flags: slices.Concat([]cli.Flag{dbFlag()}, memberFlags(), []cli.Flag{
			countFlag("steps", 25, 1, "in text, show at most `N` steps"),
			switchFlag("all", "in text, show every step"),
		}, formatFlags("text", "json", "dot")),
		Action: withRun(showLineage),
	}
}

func showLineage(c *cli.Context, r run) error {
	m, err := r.chosenMember(c)
	if err != nil {
		return err
	}
	lineage, err := r.Lineage(m.ID, format(c) != "text")
	if err != nil {
		return err
	}
	switch format(c) {
	case "json":
		return printJSON(c, describeAncestors(lineage))
	case "dot":
		printFamilyGraph(c, lineage)
	default:
		slices.Reverse(lineage)
		printSteps(c, lineage)
	}
	return nil
}

type ancestorReport struct {
	ID         uint64   `json:"id"`
	Name       string   `json:"name,omitempty"`
	Generation int      `json:"generation"`
	Parents    []uint64 `json:"parents"`
	Operators  []string `json:"operators"`
	Score      float64  `json:"score"`
	Source     string   `json:"source"`
	// Gain and Diff compare it with its first parent.
	Gain float64 `json:"gain"`
	Diff string  `json:"diff"`
}

func describeAncestors(lineage []store.Record) []ancestorReport {
	reports := make([]ancestorReport, len(lineage))
	for i, a := range lineage {
		reports[i] = ancestorReport{ID: a.ID, Name: a.Name, Generation: a.Generation, Score: a.Tally.Score(), Source: a.Source,
			Parents: append([]uint64{}, a.Parents...), Operators: append([]string{}, a.Operators...)}
		if len(a.Parents) > 0 {
			at, _ := slices.BinarySearchFunc(lineage, a.Parents[0], func(r store.Record, id uint64) int { return cmp.Compare(id, r.ID) })
			reports[i].Gain = a.Tally.Score() - lineage[at].Tally.Score()
			reports[i].Diff = diff.Show(lineage[at].Source, a.Source, false)
		}
	}
	return reports
}

func printFamilyGraph(c *cli.Context, lineage []store.Record) {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	say(c.App.Writer, "digraph lineage {\n  node [shape=box];")
	for _, a := range lineage {
		say(c.App.Writer, `  %d [label="%s\n%.1f, generation %d"];`, a.ID,
			escape.Replace(strings.TrimSpace(fmt.Sprintf("#%d %s", a.ID, a.Name))), a.Tally.Score(), a.Generation)
		for i, parent := range a.Parents {
			style := "style=dashed"
			if i == 0 {
				style = fmt.Sprintf(`label="%s"`, strings.Join(a.Operators, `\n`))
			}
			say(c.App.Writer, "  %d -> %d [%s];", parent, a.ID, style)
		}
	}
	say(c.App.Writer, "}")
}

// printSteps shows a line of descent, the oldest first.
func printSteps(c *cli.Context, line []store.Record) {
	out, founder, last := c.App.Writer, line[0], line[len(line)-1]
	gain := func(i int) float64 { return line[i].Tally.Score() - line[i-1].Tally.Score() }
	var steps []int
	for i := 1; i < len(line); i++ {
		if c.Bool("all") || gain(i) > 0 {
			steps = append(steps, i)
		}
	}
	if !c.Bool("all") {
		slices.SortStableFunc(steps, func(i, j int) int { return cmp.Compare(gain(j), gain(i)) })
		steps = steps[:min(len(steps), c.Int("steps"))]
		slices.Sort(steps)
	}

	say(out, "generation %d  #%d  %.1f  founder: %s\n%s", founder.Generation, founder.ID, founder.Tally.Score(),
		cmp.Or(founder.Name, "a random warrior"), indent(founder.Source))
	for _, i := range steps {
		a, mate := line[i], ""
		if len(a.Parents) > 1 {
			mate = fmt.Sprintf(" with #%d", a.Parents[1])
		}
		say(out, "generation %d  #%d  %.1f (%+.1f)  %s%s\n%s", a.Generation, a.ID, a.Tally.Score(), gain(i),
			strings.Join(a.Operators, ", "), mate, indent(diff.Show(line[i-1].Source, a.Source, colourful(c))))
	}
	if len(line) > 1 {
		say(out, "\n#%d scores %.1f after %s, with %d shown:\n%s", last.ID, last.Tally.Score(), counted(len(line)-1, "step"), len(steps), indent(last.Source))
	}
}
