package redcode

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"brood/engine/internal/source"
)

// Entries go by mail, which may break a long line in two. pMARS then takes the rest of a comment for code.

// mailColumns is the longest line that mail leaves alone.
const mailColumns = 72

func fits(text string) bool {
	return utf8.RuneCountInString(text) <= mailColumns && len(text) < pmarsLineBytes
}

// fitted returns a source, which ends in a newline, with its long lines broken. No comment of it ends in a backslash.
func fitted(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, fitLine(strings.TrimRight(line, " \t\n"))...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func fitLine(line string) []string {
	code, comment, commented := strings.Cut(line, ";")
	if commented && strings.HasSuffix(comment, `\`) { // pMARS 0.9.2 would drop the next line.
		line, comment = line+".", comment+"."
	}
	switch {
	case fits(line):
		return []string{line}
	case strings.TrimSpace(code) == "":
		return fitComment(comment)
	}
	comment, kept := source.WithoutKeep(comment)
	var lines []string
	if comment = strings.TrimSpace(comment); comment != "" {
		lines = wrap(comment, prose, prose)
	}
	lines = append(lines, fitCode(strings.TrimRight(code, " \t"))...)
	if kept {
		lines[len(lines)-1] += source.KeepComment
	}
	return lines
}

// Keywords make a comment one that pMARS or a hill acts on.
const namingKeywords, otherKeywords = "name|author|strategy|assert", "redcode|kill|password|newpasswd|url|date|version|test|debug|trace|break"

var (
	// directive finds the keyword of such a comment. After a space most are only prose.
	directive = regexp.MustCompile(`^(?i)(\s*(` + namingKeywords + `)|` + otherKeywords + `)\b`)
	// likeDirective finds what some hill might take for one.
	likeDirective = regexp.MustCompile(`^(?i)(` + namingKeywords + `|` + otherKeywords + `)\b`)
)

// prose begins the line of a plain comment, so that it is no directive.
func prose(text string) string {
	if likeDirective.MatchString(text) {
		return "; - "
	}
	return "; "
}

// fitComment breaks one that has a line to itself. A ;strategy goes on in others, indented, and the rest in plain comments.
func fitComment(comment string) []string {
	keyword := strings.TrimSpace(directive.FindString(comment))
	text := strings.TrimSpace(strings.TrimSpace(comment)[len(keyword):])
	always := func(prefix string) func(string) string { return func(string) string { return prefix } }
	switch strings.ToLower(keyword) {
	case "":
		return wrap(text, prose, prose)
	case "strategy":
		return wrap(text, always(";"+keyword+" "), always(";"+source.Continued))
	case "assert": // Half of one would say something else.
		return wrap(keyword+" "+text, prose, prose)
	}
	return wrap(text, always(";"+keyword+" "), prose)
}

// wrap cuts a text at spaces, where it has some. Each line gets the prefix that first or others gives for it.
func wrap(text string, first, others func(text string) string) (lines []string) {
	for prefix := first; text != ""; prefix = others {
		line := prefix(text)
		end := 0
		for at, r := range text {
			if !fits(line + text[:at] + string(r) + ".") { // A dot may have to follow a backslash.
				break
			}
			end = at + utf8.RuneLen(r)
		}
		if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); end < len(text) && space > 0 {
			end = space
		}
		if line += strings.TrimRight(text[:end], " \t"); strings.HasSuffix(line, `\`) {
			line += "."
		}
		lines, text = append(lines, line), strings.TrimSpace(text[end:])
	}
	return lines
}

// fitCode drops the spaces that are not needed. If that is too little, it goes on in the next line after a sign.
func fitCode(code string) (lines []string) {
	const room = mailColumns - len(source.KeepComment)
	if len(code) <= room {
		return []string{code}
	}
	code = strings.Join(strings.Fields(code), " ")
	for len(code) > room {
		end := 1 + strings.LastIndexAny(code[:room], "+-*/%,(")
		if end == 0 {
			break
		}
		lines, code = append(lines, code[:end]+`\`), code[end:]
	}
	return append(lines, code)
}
