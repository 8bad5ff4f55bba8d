package workbench

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
)

// ServeItThere is the remedy for a run of an unknown game.
const ServeItThere = "serve it with the program that made it"

// servedRuns keeps a run open from one request to the next, for as long as its file stays as it is.
// A reader takes no lock, so that holds up no writer.
type servedRuns struct {
	load.Loader
	// path is a run's, or a folder's.
	path string
	mu   sync.Mutex
	open map[string]servedRun
}

type servedRun struct {
	report.Run
	file os.FileInfo
}

// names returns nil unless a folder is served.
func (s *servedRuns) names() (names []string) {
	paths, _ := load.RunsIn([]string{s.path}) // A folder may be empty for a while.
	for _, path := range paths {
		if path != s.path {
			names = append(names, filepath.Base(path))
		}
	}
	return names
}

func (s *servedRuns) read(name string, use func(report.Run) error) error {
	path, names := s.path, s.names()
	if name != "" && !slices.Contains(names, name) {
		return ErrNoRun
	} else if names != nil {
		path = filepath.Join(s.path, cmp.Or(name, names[0]))
	}
	r, err := s.take(path)
	if err != nil {
		return err
	}
	defer s.putBack(r)
	if err := r.NeedGame(ServeItThere); err != nil {
		return err
	}
	return load.WithRemedy(path, use(r.Run))
}

// take returns the run that is kept, unless it has changed or another request has it. It then opens the file again.
func (s *servedRuns) take(path string) (servedRun, error) {
	s.mu.Lock()
	kept, ok := s.open[path]
	delete(s.open, path)
	s.mu.Unlock()

	file, err := os.Stat(path)
	if ok && err == nil && os.SameFile(file, kept.file) && file.ModTime().Equal(kept.file.ModTime()) && !kept.Stale() {
		return kept, nil
	} else if ok {
		_ = kept.Close() // It was only read.
	}
	if os.IsNotExist(err) || err == nil && file.IsDir() {
		return servedRun{}, ErrNoRun
	}
	r, err := s.OpenRun(path)
	return servedRun{r, file}, err
}

// putBack keeps none on Windows, where an open file cannot be replaced, as "compact" does.
func (s *servedRuns) putBack(r servedRun) {
	const mostOpen = 32
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, taken := s.open[r.Path]; taken || s.open == nil || len(s.open) == mostOpen || runtime.GOOS == "windows" {
		_ = r.Close()
		return
	}
	s.open[r.Path] = r
}

func (s *servedRuns) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.open {
		_ = r.Close()
	}
	s.open = nil
}
