package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"brood/cmd/internal/workbench"
	"brood/evolve"
	"brood/seeds/catalog"
)

// Runs and games, as the workbench takes them.

const serveItThere = "serve it with the program that made it"

// servedRuns keeps a run open from one request to the next, for as long as its file stays as it is.
// A reader takes no lock, so that holds up no writer.
type servedRuns struct {
	*console
	// path is a run's, or a folder's.
	path string
	mu   sync.Mutex
	open map[string]servedRun
}

type servedRun struct {
	run
	file os.FileInfo
}

// names returns nil unless a folder is served.
func (s *servedRuns) names() (names []string) {
	paths, _ := runsIn([]string{s.path}) // A folder may be empty for a while.
	for _, path := range paths {
		if path != s.path {
			names = append(names, filepath.Base(path))
		}
	}
	return names
}

func (s *servedRuns) read(name string, use func(workbench.Run) error) error {
	path, names := s.path, s.names()
	if name != "" && !slices.Contains(names, name) {
		return workbench.ErrNoRun
	} else if names != nil {
		path = filepath.Join(s.path, cmp.Or(name, names[0]))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if runtime.GOOS == "windows" { // There an open file cannot be replaced, as "compact" does.
		defer s.forget(path)
	}
	r, err := s.current(path)
	if err == nil {
		err = r.needGame(serveItThere)
	}
	if err != nil {
		return err
	}
	return withRemedy(path, use(workbench.Run{Run: r.Run, File: filepath.Base(path), Path: path, Game: forWorkbench(r.game),
		Meaning: func() string { return r.meaning(r.Setup.Benchmark()) }, Status: r.status, Export: r.download}))
}

// current opens a run again if it has changed.
func (s *servedRuns) current(path string) (run, error) {
	const mostOpen = 32
	file, err := os.Stat(path)
	if kept, ok := s.open[path]; ok && err == nil && os.SameFile(file, kept.file) && file.ModTime().Equal(kept.file.ModTime()) && !kept.Stale() {
		return kept.run, nil
	}
	s.forget(path)
	if os.IsNotExist(err) || err == nil && file.IsDir() {
		return run{}, workbench.ErrNoRun
	}
	for other := range s.open {
		if len(s.open) >= mostOpen {
			s.forget(other)
		}
	}
	r, err := s.openRun(path)
	if err == nil {
		s.open[path] = servedRun{r, file}
	}
	return r, err
}

func (s *servedRuns) forget(path string) {
	if kept, ok := s.open[path]; ok {
		_ = kept.Close() // It was only read.
		delete(s.open, path)
	}
}

func (s *servedRuns) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for path := range s.open {
		s.forget(path)
	}
}

// download returns the name and the text of what export --raw gives.
func (r run) download(m *evolve.Member) (name, text string, err error) {
	if source := r.Setup.Template; source != nil {
		text, err = r.filled(m, false)
		return filepath.Base(source.Path), text, err
	}
	e, err := r.entrant(rawPick(m), "", "")
	return cmp.Or(m.Name, r.bredName(m)) + r.suffix(), r.Game.Format(e), err
}

func forWorkbench(g *catalog.Game) workbench.Game {
	shown := workbench.Game{Game: g.Game, Genetics: g.Genetics, Name: g.Entry.Name, Seeds: g.Seeds, Options: []workbench.Option{},
		Commands: func(d workbench.Draft) workbench.Commands { return commandsFor(g, d) }}
	for _, o := range g.Entry.Options {
		if !o.Breeding {
			shown.Options = append(shown.Options, workbench.Option{Name: o.Name, Value: g.Options[o.Name], Standard: o.Default, Choices: o.Choices})
		}
	}
	return shown
}

var notInAName = regexp.MustCompile(`[^a-z0-9]+`)

func commandsFor(g *catalog.Game, d workbench.Draft) workbench.Commands {
	name := notInAName.ReplaceAllString(strings.ToLower(d.Name), "-")
	name = cmp.Or(strings.Trim(name[:min(len(name), 30)], "-"), "mine")
	file := name + g.Entry.Suffix

	against := "--game " + shellWord(g.Entry.Name)
	for _, o := range g.Entry.Options {
		if value := g.Options[o.Name]; !o.Breeding && value != o.Default {
			against += " --" + o.Name + " " + shellWord(value)
		}
	}
	commands := workbench.Commands{File: file}
	if d.Run != "" {
		against = "--hill " + shellWord(d.Run)
		commands.Add = "brood resume" + dbArgument(d.Run) + " --add " + file
		commands.AddHill = "brood resume" + dbArgument(d.Run) + " --add-hill " + file
	}
	vary := ""
	if d.Tunable == workbench.ByEQUs {
		vary = " --vary all"
	}
	commands.Tune = fmt.Sprintf("brood tune %s%s %s --db %s-tuning.db --time 10m -o better-%[1]s", file, vary, against, name)
	commands.Breed = fmt.Sprintf("brood run --init %s --init-only %s --db %s.db --time 10m", file, against, name)
	return commands
}
