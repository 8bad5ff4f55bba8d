package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// Help fits a terminal of 80 columns.

// Examples formats the end of a command's help.
func Examples(intro string, lines ...string) string {
	return Wrapped(intro, 76, "") + "\n\n  " + strings.Join(lines, "\n  ")
}

// A FlagGroup is a heading in a command's help, and the names of its flags, with spaces between.
type FlagGroup struct{ Heading, Flags string }

// GroupedHelp returns the template of a command's help, or "" for the usual one with a single list.
func (command Command) GroupedHelp() string {
	if command.Groups == nil {
		return ""
	}
	headings := map[string]string{}
	for _, group := range command.Groups {
		for name := range strings.FieldsSeq(group.Flags) {
			headings[name] = group.Heading
		}
	}
	lists := map[string]string{}
	for _, flag := range command.Flags {
		if flag.(cli.VisibleFlag).IsVisible() {
			lists[cmp.Or(headings[flag.Names()[0]], command.Groups[0].Heading)] += "\n" + flagIndent + strings.ReplaceAll(DescribeFlag(flag), "\n", "\n"+wrapIndent)
		}
	}
	help, _, _ := strings.Cut(cli.CommandHelpTemplate, "{{if .VisibleFlagCategories}}")
	for _, group := range command.Groups {
		if list := lists[group.Heading]; list != "" {
			help += fmt.Sprintf("\n\n%s:{{%q}}", group.Heading, list)
		}
	}
	return help + "\n"
}

// NoDefault is the default text of a flag whose help shows none.
const NoDefault = "none"

// DescribeFlag formats a flag's help. A word between backquotes in its usage
// names its value, and at the start of the usage does only that.
func DescribeFlag(f cli.Flag) string {
	const column, width = 20, 54
	flag := f.(cli.DocGenerationFlag)
	name, usage := "--"+f.Names()[0], flag.GetUsage()
	if short := f.Names()[len(f.Names())-1]; len(short) == 1 && len(f.Names()) > 1 {
		name = "-" + short + ", " + name
	}
	if before, rest, ok := strings.Cut(usage, "`"); ok {
		value, after, _ := strings.Cut(rest, "`")
		if name, usage = name+" "+value, after; before != "" {
			usage = before + value + after
		}
	}
	if _, repeats := f.(*cli.StringSliceFlag); repeats {
		usage += " (repeatable)"
	} else if standard := flag.GetDefaultText(); flag.TakesValue() && standard != "" && standard != NoDefault {
		usage += " (default: " + strings.Trim(standard, `"`) + ")"
	}
	margin, gap := strings.Repeat(" ", column+len(flagIndent)-len(wrapIndent)), strings.Repeat(" ", max(column-len(name), 0))
	if gap == "" {
		gap = "\n" + margin
	}
	return name + gap + Wrapped(usage, width, margin)
}

// The parser's help puts these before a flag's first line, and before its others.
const flagIndent, wrapIndent = "   ", "      "

// Wrapped breaks text between words, and begins each later line with margin.
func Wrapped(text string, width int, margin string) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if n := len(lines); n > 0 && len(lines[n-1])+len(word) < width {
			lines[n-1] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n"+margin)
}
