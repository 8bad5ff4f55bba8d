// Package workbench serves the page that shows a run and replays battles, and the
// JSON behind it. It only ever reads the run. docs/workbench.md lists its routes.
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
	"time"

	"brood/cmd/internal/report"
	"brood/engine"
	"brood/mutate"
	"brood/seeds"
)

// A Site is what a workbench shows, and to whom.
type Site struct {
	// Games are the names that Open takes. First, if not nil, is the one that the
	// arena begins with, in place of the run's.
	Games []string
	Open  func(name string, options map[string]string) (Game, error)
	First *Game
	// Runs names those of the folder that is served. It returns nil if that is one file.
	Runs func() []string
	// Read lends one of them, or for "" the first, for the length of one call. It may return [ErrNoRun].
	Read func(name string, use func(Run) error) error
	// Workers is the cores that one request may use, or 0 for all.
	Workers int
	// Host is the name that was listened on. Token, if not empty, is asked for on
	// any address. Off loopback one is drawn if there is none.
	Host, Token string
}

// ErrNoRun means that there is no run file, or none yet.
var ErrNoRun = errors.New("there is no run yet")

// A Game is opened with a value for each of its options.
type Game struct {
	engine.Game `json:"-"`
	Genetics    mutate.Genetics              `json:"-"`
	Seeds       func() ([]seeds.Seed, error) `json:"-"`
	// Commands words what can be done with a warrior, once it is saved as a file.
	Commands func(Draft) Commands `json:"-"`
	Name     string               `json:"game"`
	Options  []Option             `json:"options"`
}

// An Option is a setting that battles depend on.
type Option struct {
	Name     string   `json:"name"`
	Value    string   `json:"value"`
	Standard string   `json:"standard"`
	Choices  []string `json:"choices,omitempty"`
}

// A Run is an open run file.
type Run struct {
	report.Run
	Game Game
}

// A Draft is the text in one of the arena's editors.
type Draft struct {
	Name string
	// ByEQUs is set if it has no markers, but EQUs that can be varied.
	ByEQUs bool
	// Run is the path of the run, if that has the arena's game and rules.
	Run string
}

// Commands are lines for a shell, which expect a draft in File. Those that would change a run are "" if there is none.
type Commands struct {
	File    string `json:"file"`
	Tune    string `json:"tune"`
	Breed   string `json:"breed"`
	Add     string `json:"add"`
	AddHill string `json:"add_hill"`
}

// A Server is a workbench that is being served.
type Server struct {
	// URL opens it, and has any token.
	URL string
	// Public is set if other machines can reach it.
	Public bool
	http   *http.Server
	bench  *bench
}

// A bench is what the requests to one server share.
type bench struct {
	Site
	fighting, reading slots
	tasks             tasks
	followers         followers
}

// Serve answers on listener until the server is closed.
func Serve(listener net.Listener, site Site) *Server {
	g := newGuard(listener.Addr().(*net.TCPAddr), site.Host, site.Token)
	b := &bench{Site: site, fighting: make(slots, mostAtOnce), reading: make(slots, mostAtOnce), followers: followers{ending: make(chan struct{})}}
	s := &Server{URL: g.url(), Public: g.public, bench: b, http: &http.Server{Handler: g.around(b.routes()),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10, ErrorLog: log.New(io.Discard, "", 0)}}
	go func() { _ = s.http.Serve(listener) }() // It ends when it is closed.
	return s
}

// Close lets any open page fetch the last figures. Then it stops the server, and the work that it is doing.
func (s *Server) Close() {
	s.bench.followers.dismiss()
	_ = s.http.Close()
	s.bench.tasks.dropAll()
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
	for path, view := range map[string]func(Run, *http.Request) (any, error){
		"run": status, "history": history, "population": population, "tuning": tuning, "warriors/{id}": warrior, "warriors/{id}/lineage": lineage,
	} {
		mux.Handle("GET /api/"+path, b.reading.limit(b.followers.serving(b.runRoute(view))))
	}
	for path, answer := range map[string]func(context.Context, *arena) (any, error){"game": describeGame, "check": check, "commands": commands} {
		mux.Handle("POST /api/"+path, b.reading.limit(b.arenaRoute(answer)))
	}
	mux.Handle("POST /api/battle", b.fighting.limit(b.arenaRoute(battle)))
	mux.Handle("POST /api/match", b.fighting.limit(b.arenaRoute(match)))
	for path, fight := range map[string]func(context.Context, *arena) (any, error){"score": score, "hill": roundRobin, "compare": compare, "explain": explainWarrior} {
		mux.Handle("POST /api/"+path, b.fighting.limit(b.arenaRoute(b.tasks.ifGradual(path, fight))))
	}
	return mux
}

// runRoute answers about the run that the query names.
func (b *bench) runRoute(view func(Run, *http.Request) (any, error)) route {
	return func(r *http.Request) (answer any, err error) {
		err = b.Read(r.URL.Query().Get("run"), func(run Run) (err error) { answer, err = view(run, r); return err })
		return answer, err
	}
}
