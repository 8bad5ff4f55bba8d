package inspect

import (
	"slices"

	"github.com/urfave/cli/v2"

	"brood/cmd/internal/entry"
	"brood/cmd/internal/report"
	"brood/cmd/internal/safefile"
	"brood/cmd/internal/save"
	"brood/cmd/internal/series"
	"brood/cmd/internal/terminal"
)

type exportFlags struct {
	db     string
	output *string
	member memberFlags
	top    *int
	entry.Options
}

func (c commands) exportCommand() terminal.Command {
	var f exportFlags
	return terminal.Command{
		Name:  "export",
		Usage: "print the champion, or save it",
		Description: terminal.Examples("It is minimised first: a step is kept only if no opponent's tally gets worse. Its comments give its score, seed and generation, and whom it descends from. "+
			"Redcode has labels, named numbers and a comment for each part. Of a tuning it is your own file, with the values put in. Of a folder it is the best run's.",
			"brood export -o champion.vna", "brood export --bare", "brood export --top 10 -o best/", "brood export --design paper --template -o paper.red"),
		Flags: slices.Concat([]cli.Flag{terminal.DBFlag(&f.db), terminal.OutputFlag(&f.output, "`PATH` write to a file, which it replaces, or with --top a folder")},
			f.member.flags(), []cli.Flag{
				terminal.OptionalCountFlag(&f.top, "top", 1, "write `N` strong and different warriors into a folder that --hill reads"),
				terminal.SwitchFlag(&f.Bare, "bare", "leave out the comments and the last newline, as the 2009 page needs"),
				terminal.SwitchFlag(&f.Layout, "layout", "spread long lines over several, and say what each part does, which the 2009 page cannot read"),
				terminal.SwitchFlag(&f.Raw, "raw", "do not minimise it, or score it on other placements"), c.WorkersFlag(1),
				terminal.SwitchFlag(&f.Marked, "template", "give it with markers, for tune: a tuning's own, or those that mark proposes"),
				terminal.SwitchFlag(&f.Comments, "comments", "write the comments even under --rules emulator"),
				terminal.ListFlag(&f.Design, "design", "`PART` the best warrior that has this part or kind of part"),
				terminal.ListFlag(&f.Avoid, "avoid", "`PART` the best warrior without this part or kind of part"),
				terminal.ListFlag(&f.AtLeast, "at-least", "`GROUP=SCORE` the best warrior that scores so much against the group"),
				terminal.TextFlag(&f.Name, "name", "`NAME` what to call the warrior"),
				terminal.TextFlag(&f.Author, "author", "`NAME` who bred it"),
			}),
		Run: func([]string) error {
			if series.IsFolder(f.db) && f.member != (memberFlags{}) {
				return terminal.Usagef("--id and --generation are of one run, and %s is a folder; name the run with --db", f.db)
			}
			path, err := series.Best(c.Console, c.load, f.db)
			if err != nil {
				return err
			}
			return c.load.ReadRun(path, func(r report.Run) error { return c.export(f, r) })
		},
	}
}

func (c commands) export(f exportFlags, r report.Run) error {
	x := entry.Exporter{Console: c.Console, Games: c.load.Games, Options: f.Options, Run: r}
	if f.Layout && f.Bare {
		return terminal.Usagef("--bare is for the 2009 page, which cannot read what --layout writes; leave one of them out")
	}
	if err := r.NeedGame("--raw gives its warriors as they are stored"); err != nil && ((!f.Raw || f.Marked) && r.Setup.Template == nil || f.IsSet()) {
		return err
	}
	switch tuned := r.Setup.Template != nil; {
	case f.Bare && (f.Marked || f.Comments):
		return terminal.Usagef("--bare gives only the code, so it goes with neither --template nor --comments")
	case f.IsSet() && f.member != memberFlags{}:
		return terminal.Usagef("--design, --avoid and --at-least choose the warrior, so they go with neither --id nor --generation")
	case tuned && f.Marked && (f.Name != "" || f.Author != ""):
		c.Note("a tuning's template is your own file, so it keeps its name and author.")
	case tuned && f.Layout:
		c.Note("a tuning gives your own file back, so it keeps its layout.")
	}
	if f.top != nil {
		return c.exportTop(f, x)
	}
	if f.output != nil && *f.output != "-" {
		if err := save.Check(*f.output); err != nil {
			return err
		}
	}
	m, err := chosenMember(r, f.member)
	if err != nil {
		return err
	} else if f.IsSet() {
		suiting, err := x.Suiting(1)
		if err != nil {
			return err
		}
		m = suiting[0]
	}
	_, err = x.Write(m, f.output)
	return err
}

func (c commands) exportTop(f exportFlags, x entry.Exporter) error {
	switch {
	case f.output == nil || *f.output == "":
		return terminal.Usagef("--top needs a folder: add -o DIR")
	case f.member != memberFlags{} || f.Name != "":
		return terminal.Usagef("--top exports several warriors, so it does not go with --id, --generation or --name")
	}
	if err := safefile.CheckFolder(*f.output); err != nil {
		return err
	}
	files, err := x.Top(*f.top)
	if err != nil {
		return err
	}
	return save.Folder(c.Console, *f.output, files)
}
