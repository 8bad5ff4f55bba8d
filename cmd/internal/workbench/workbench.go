// Package workbench serves the page that shows a run and replays battles, and the
// JSON behind it. It only ever reads the run. docs/routes.md lists its routes.
package workbench

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"brood/cmd/internal/load"
	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/seeds/catalog"
)

// ErrNoRun means that there is no run file, or none yet.
var ErrNoRun = errors.New("there is no run yet")

// A Game is opened with a value for each of its options.
type Game struct {
	*catalog.Game `json:"-"`
	Name          string   `json:"game"`
	Options       []Option `json:"options"`
}

func gameOf(g *catalog.Game) Game {
	shown := Game{Game: g, Name: g.Entry.Name, Options: []Option{}}
	for _, o := range g.Entry.Options {
		if !o.Breeding {
			shown.Options = append(shown.Options, Option{Name: o.Name, Value: g.Options[o.Name], Standard: o.Default, Choices: o.Choices})
		}
	}
	return shown
}

// An Option is a setting that battles depend on.
type Option struct {
	Name     string   `json:"name"`
	Value    string   `json:"value"`
	Standard string   `json:"standard"`
	Choices  []string `json:"choices,omitempty"`
}

// A bench is what the requests to one server share.
type bench struct {
	*servedRuns
	// first, if it has a name, is the game that the arena begins with, in place of the run's.
	first Game
	// workers is the cores that one request may use.
	workers           int
	fighting, reading slots
	tasks             tasks
	followers         followers
}

// Open serves the run or the folder at path, until stop is called. The arena begins with g, or if that is nil, the run's game.
func (s *Socket) Open(c *terminal.Console, l load.Loader, path string, g *catalog.Game, workers int) (stop func()) {
	b := &bench{servedRuns: &servedRuns{Loader: l, path: path, open: map[string]servedRun{}}, workers: workers,
		fighting: make(slots, mostAtOnce), reading: make(slots, mostAtOnce), followers: followers{ending: make(chan struct{})}}
	if g != nil {
		b.first = gameOf(g)
	}
	guard := newGuard(s.Addr().(*net.TCPAddr), s.host, os.Getenv(TokenVariable))
	server := &http.Server{Handler: guard.around(b.routes()),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = server.Serve(s) }() // It ends when it is closed.
	terminal.Say(c.Err, "The workbench is at %s", guard.url())
	if guard.public {
		terminal.Say(c.Err, "Other machines can reach that address, so it needs its token. It is not encrypted.")
	}
	return func() {
		b.followers.dismiss() // Any open page fetches the last figures.
		_ = server.Close()
		b.tasks.dropAll()
		b.close()
	}
}

//go:embed page
var page embed.FS

func (b *bench) routes() http.Handler {
	mux := http.NewServeMux()
	files, _ := fs.Sub(page, "page")
	mux.Handle("GET /", http.FileServerFS(files))
	mux.Handle("GET /api/", route(func(*http.Request) (any, error) {
		return nil, refusal{http.StatusNotFound, errors.New("there is no such route for GET; those that take warriors want POST")}
	}))
	mux.Handle("GET /api/live", route(b.live))
	mux.Handle("GET /api/runs", b.reading.limit(b.followers.serving(b.runs)))
	for path, view := range map[string]func(report.Run, *http.Request) (any, error){
		"run": status, "history": history, "population": population, "tuning": tuning, "trials": trials, "tournament": tournament,
		"warriors/{id}": warrior, "warriors/{id}/lineage": lineage,
	} {
		mux.Handle("GET /api/"+path, b.reading.limit(b.followers.serving(b.runRoute(view))))
	}
	for path, answer := range map[string]func(context.Context, *arena) (any, error){"game": describeGame, "check": check, "commands": commands} {
		mux.Handle("POST /api/"+path, b.reading.limit(b.arenaRoute(answer)))
	}
	mux.Handle("POST /api/battle", b.fighting.limit(b.arenaRoute(battle)))
	mux.Handle("POST /api/match", b.fighting.limit(b.arenaRoute(match)))
	for path, fight := range map[string]func(context.Context, *arena) (any, error){
		"score": score, "hill": roundRobin, "compare": compare, "explain": explainWarrior, "matches": matches, "mark": proposeMarkers,
	} {
		mux.Handle("POST /api/"+path, b.fighting.limit(b.arenaRoute(b.tasks.ifGradual(path, fight))))
	}
	return mux
}

// runRoute answers about the run that the query names.
func (b *bench) runRoute(view func(report.Run, *http.Request) (any, error)) route {
	return func(r *http.Request) (answer any, err error) {
		err = b.read(r.URL.Query().Get("run"), func(run report.Run) (err error) { answer, err = view(run, r); return err })
		return answer, err
	}
}
