package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/diff"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/mutate/parts"
	"brood/store"
)

type lineageFlags struct {
	db, format string
	member     memberFlags
	steps      int
	all        bool
}

func (c commands) lineageCommand() terminal.Command {
	f := lineageFlags{steps: 25}
	return terminal.Command{
		Name:  "lineage",
		Usage: "show a warrior's ancestry",
		Description: terminal.Examples("Text follows first parents, and shows the steps that gained most, each with the "+
			"tokens that it [-removed-] and {+added+}. JSON and dot have every ancestor.",
			"brood lineage", "brood lineage --all --id 1234", "brood lineage --format dot | dot -Tsvg > family.svg"),
		Flags: slices.Concat([]cli.Flag{terminal.DBFlag(&f.db)}, f.member.flags(), []cli.Flag{
			terminal.CountFlag(&f.steps, "steps", 1, "in text, show at most `N` steps"),
			terminal.SwitchFlag(&f.all, "all", "in text, show every step"),
		}, c.FormatFlags(&f.format, "text", "json", "dot")),
		Run: c.load.WithRun(&f.db, func(r report.Run) error { return c.lineage(r, f) }),
	}
}

func (c commands) lineage(r report.Run, f lineageFlags) error {
	m, err := chosenMember(r, f.member)
	if err != nil {
		return err
	}
	lineage, err := r.Lineage(m.ID, f.format != "text")
	if err != nil {
		return err
	}
	switch f.format {
	case "json":
		return c.PrintJSON(describeAncestors(lineage))
	case "dot":
		c.printFamilyGraph(lineage)
	default:
		slices.Reverse(lineage)
		if r.Setup.Template != nil {
			lineage[0].Name = cmp.Or(lineage[0].Name, "a fresh choice of values")
		} else if r.Grammar().IsStart(lineage[0].Genome) {
			lineage[0].Name = "a good start, of " + report.Parts(lineage[0].Genome)
		}
		c.printSteps(lineage, f)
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
	Estimated  bool     `json:"estimated"`
	Source     string   `json:"source"`
	Parts      []string `json:"parts,omitempty"`
	// Gain and Diff compare it with its first parent.
	Gain  float64 `json:"gain"`
	Diff  string  `json:"diff"`
	Epoch int     `json:"epoch"`
}

func describeAncestors(lineage []store.Record) []ancestorReport {
	reports := make([]ancestorReport, len(lineage))
	for i, a := range lineage {
		reports[i] = ancestorReport{ID: a.ID, Name: a.Name, Generation: a.Generation, Epoch: a.Epoch, Score: a.Score, Estimated: a.Estimated, Source: a.Source,
			Parents: append([]uint64{}, a.Parents...), Operators: append([]string{}, a.Operators...)}
		reports[i].Parts, _ = parts.Names(a.Genome)
		if len(a.Parents) > 0 {
			at, _ := slices.BinarySearchFunc(lineage, a.Parents[0], func(r store.Record, id uint64) int { return cmp.Compare(id, r.ID) })
			reports[i].Gain = report.Gain(lineage[at], a)
			reports[i].Diff = diff.Show(lineage[at].Source, a.Source, false)
		}
	}
	return reports
}

func (c commands) printFamilyGraph(lineage []store.Record) {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`)
	terminal.Say(c.Out, "digraph lineage {\n  node [shape=box];")
	for _, a := range lineage {
		terminal.Say(c.Out, `  %d [label="%s\n%s, generation %d"];`, a.ID,
			escape.Replace(strings.TrimSpace(fmt.Sprintf("#%d %s", a.ID, a.Name))), terminal.ScoreText(a.Score, a.Estimated), a.Generation)
		for i, parent := range a.Parents {
			style := "style=dashed"
			if i == 0 {
				style = fmt.Sprintf(`label="%s"`, strings.Join(a.Operators, `\n`))
			}
			terminal.Say(c.Out, "  %d -> %d [%s];", parent, a.ID, style)
		}
	}
	terminal.Say(c.Out, "}")
}

// printSteps shows a line of descent, the oldest first.
func (c commands) printSteps(line []store.Record, f lineageFlags) {
	out, founder, last := c.Out, line[0], line[len(line)-1]
	gain := func(i int) float64 { return report.Gain(line[i-1], line[i]) }
	var steps []int
	for i := 1; i < len(line); i++ {
		if f.all || gain(i) > 0 {
			steps = append(steps, i)
		}
	}
	if !f.all {
		slices.SortStableFunc(steps, func(i, j int) int { return cmp.Compare(gain(j), gain(i)) })
		steps = steps[:min(len(steps), f.steps)]
		slices.Sort(steps)
	}

	origin, made := "a random warrior", report.Parts(founder.Genome)
	if made != "" {
		origin = "a design of " + made
	}
	terminal.Say(out, "generation %d  #%d  %s  founder: %s\n%s", founder.Generation, founder.ID, terminal.ScoreText(founder.Score, founder.Estimated),
		terminal.Printable(cmp.Or(founder.Name, origin)), terminal.Indent(founder.Source))
	epoch := founder.Epoch
	for _, i := range steps {
		a, remarks := line[i], ""
		if a.Epoch != epoch {
			epoch = a.Epoch
			terminal.Say(out, "epoch %d, whose scores are against another hill", epoch)
		}
		if len(a.Parents) > 1 {
			remarks = fmt.Sprintf(" with #%d", a.Parents[1])
		}
		if now := report.Parts(a.Genome); now != made {
			made, remarks = now, remarks+terminal.Printable("  parts: "+now)
		}
		scored := terminal.ScoreText(a.Score, a.Estimated)
		if a.Epoch == line[i-1].Epoch {
			scored += fmt.Sprintf(" (%+.1f)", gain(i))
		}
		terminal.Say(out, "generation %d  #%d  %s  %s%s\n%s", a.Generation, a.ID, scored,
			strings.Join(a.Operators, ", "), remarks, terminal.Indent(diff.Show(line[i-1].Source, a.Source, c.Colourful())))
	}
	if len(line) > 1 {
		terminal.Say(out, "\n#%d scores %s after %s, with %d shown:\n%s", last.ID, terminal.ScoreText(last.Score, last.Estimated),
			terminal.Counted(len(line)-1, "step"), len(steps), terminal.Indent(last.Source))
	}
	if slices.ContainsFunc(line, func(a store.Record) bool { return a.Estimated }) {
		terminal.Say(out, "%s So is a gain from or to one.", terminal.EstimateNote)
	}
}
