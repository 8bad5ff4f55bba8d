package load

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"brood/engine/source"
	"brood/mutate/template"
	"brood/seeds/catalog"
)

// Taking the game from the ;redcode lines of a command's files.

// A claim is the game that one file is for. It is sure unless the file's heading is bare, as that of many games is.
type claim struct {
	game string
	sure bool
}

// gameInHeadings returns the game that most files of a path are sure of. The first path that has one counts, unless
// only a later path's game reads them both. Failing any, it is the latest standard that a file with a bare heading needs.
// It is "" if no file tells, and fails if that is so of a Redcode file.
func (l Loader) gameInHeadings(paths []string) (string, error) {
	h := headings{Loader: l, opened: map[string]*catalog.Game{}}
	_, bare := l.Games.Heading([]byte(";redcode"))
	latest, game, headed := -1, "", ""
	for _, path := range paths {
		claims, file := h.claimsOf(path)
		for _, c := range claims {
			latest = max(latest, slices.Index(bare, c.game))
		}
		switch {
		case len(claims) == 0 || !claims[0].sure:
		case game == "":
			game, headed = claims[0].game, file
		case !h.fileReads(game, file) && h.fileReads(claims[0].game, headed):
			l.console.Note("%s is headed for %s, but %s is not, so the game is %s.", headed, game, path, claims[0].game)
			return claims[0].game, nil
		}
	}
	if game != "" {
		return game, nil
	} else if latest < 0 {
		return "", h.unnamed
	}
	l.console.Note("a bare ;redcode line may mean several games, and this reads as %s; --game names another.", bare[latest])
	return bare[latest], nil
}

// claimsOf lists those of a path's files, the commonest first, and names a file that makes that one.
func (h *headings) claimsOf(path string) (claims []claim, file string) {
	files := map[claim][]string{}
	for _, file := range someFiles(path) {
		if c := h.claimOf(file); c.game != "" {
			files[c] = append(files[c], file)
		}
	}
	claims = slices.SortedFunc(maps.Keys(files), func(a, b claim) int { return cmp.Or(len(files[b])-len(files[a]), cmp.Compare(a.game, b.game)) })
	if len(claims) == 0 {
		return nil, ""
	}
	return claims, files[claims[0]][0]
}

func (h *headings) fileReads(game, path string) bool {
	src, err := h.ReadText(path)
	return err == nil && h.reads(game, src, false)
}

// someFiles returns a file, or enough of those below a folder to tell their game.
func someFiles(path string) (files []string) {
	const most = 60
	if filepath.Base(path) == "..." {
		path = filepath.Dir(path)
	}
	if info, err := os.Stat(path); path == "-" || err == nil && !info.IsDir() {
		return []string{path}
	}
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error { // Whoever reads them reports that.
		if err == nil && entry.Type().IsRegular() && !IsClutter(entry.Name()) {
			files = append(files, filepath.Join(path, name))
		}
		if len(files) == most {
			return fs.SkipAll
		}
		return nil
	})
	return files
}

// headings is what is known so far of a command's files.
type headings struct {
	Loader
	opened map[string]*catalog.Game
	// unnamed asks for the game of the first Redcode file that names none.
	unnamed error
}

// reads reports whether a file is a warrior of a game, under its usual rules. With admitted set, it must be fit to enter.
func (h *headings) reads(game string, src []byte, admitted bool) bool {
	if h.opened[game] == nil {
		h.opened[game], _ = h.Games.Open(game, nil) // One that cannot be opened reads nothing.
	}
	g := h.opened[game]
	if g == nil {
		return false
	}
	read := template.Reader(g.Parse)
	if admitted {
		read = template.Admitting(g.Game)
	}
	_, _, err := template.Source{Text: src, Dialect: template.DialectOf(g.Genetics)}.ReadAtStart(read)
	return err == nil
}

func (h *headings) claimOf(path string) claim {
	src, err := h.ReadText(path)
	line, named := h.Games.Heading(src)
	if usual := h.Games.Games[0].Name; err != nil || len(src) > hintLimit || strings.TrimSpace(source.Plain(src)) == "" {
		return claim{}
	} else if line == "" && h.reads(usual, src, false) {
		return claim{usual, true}
	}
	sure := len(named) == 1
	if i := slices.IndexFunc(named, func(game string) bool { return h.reads(game, src, !sure) }); i >= 0 {
		return claim{named[i], sure}
	}
	var fitting []string
	for _, e := range h.Games.Games {
		if e.Suffix == catalog.RedcodeSuffix && h.reads(e.Name, src, false) {
			fitting = append(fitting, e.Name)
		}
	}
	switch isRedcode := line != "" || filepath.Ext(path) == catalog.RedcodeSuffix || fitting != nil && filepath.Ext(path) == ""; {
	case named != nil && len(fitting) == 1 && h.opened[fitting[0]].Options["core"] != h.opened[named[0]].Options["core"]:
		return claim{fitting[0], true} // Hills have changed their rules, and its ;assert says which it had in mind.
	case named != nil:
		return claim{named[len(named)-1], sure}
	case isRedcode && h.unnamed == nil:
		h.unnamed = askForGame(path, line, fitting)
	}
	return claim{}
}

func askForGame(path, line string, fitting []string) error {
	cause, remedy := "it has no ;redcode line", "name its game, as in --game 94nop"
	if line != "" {
		cause = "no game here has the heading " + line
	}
	if fitting != nil {
		remedy = "name its game with --game: it fits " + strings.Join(fitting, " or ")
	}
	return fmt.Errorf("%s is Redcode, but %.60s; %s", path, cause, remedy)
}
