//go:build unix

package workbench_test

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"brood/cmd/internal/apptest"
)

var firefoxPath = flag.String("firefox", "", "run the browser tests in this Firefox, in place of Chromium")

type object = map[string]any

// A session speaks WebDriver BiDi.
type session struct {
	*websocket.Conn
	sent atomic.Int64
	// answers has a channel for each command, by its id, and listeners a function for each tab's console.
	answers, listeners sync.Map
}

type message struct {
	ID      int64
	Message string
	Result  json.RawMessage
	// Params are those of a console's entry.
	Params struct {
		Text   string
		Source struct{ Context string }
	}
}

// firefox is the one of all tests.
var firefox = sync.OnceValues(func() (*session, error) {
	profile, err := os.MkdirTemp("", "brood-firefox")
	process := exec.Command(*firefoxPath, "--headless", "--no-remote", "--remote-debugging-port", "0", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	said, badPipe := process.StderrPipe()
	if err := cmp.Or(err, badPipe, process.Start()); err != nil {
		return nil, err
	}
	closeBrowser = func() { _, _, _ = process.Process.Signal(syscall.SIGTERM), process.Wait(), os.RemoveAll(profile) }
	for lines := bufio.NewScanner(said); lines.Scan(); {
		if url, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, said) }()
			return connect(url + "/session")
		}
	}
	return nil, errors.New("it has ended without listening")
})

func connect(url string) (*session, error) {
	socket, _, err := websocket.Dial(context.Background(), url, nil) //nolint:bodyclose // The library does.
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	s := &session{Conn: socket}
	go s.listen()
	return s, cmp.Or(s.call("session.new", object{"capabilities": object{}}, nil), s.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil))
}

func (s *session) listen() {
	for m := new(message); wsjson.Read(context.Background(), s.Conn, m) == nil; m = new(message) {
		if answer, waits := s.answers.LoadAndDelete(m.ID); waits {
			answer.(chan *message) <- m
		} else if complain, listens := s.listeners.Load(m.Params.Source.Context); listens {
			complain.(func(string, bool))(m.Params.Text, false)
		}
	}
}

// call reads the command's result into result, unless that is nil.
func (s *session) call(method string, params object, result any) error {
	id, answer := s.sent.Add(1), make(chan *message, 1)
	s.answers.Store(id, answer)
	if err := wsjson.Write(context.Background(), s.Conn, object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case <-time.After(time.Minute):
		return fmt.Errorf("%s has no answer", method)
	case m := <-answer:
		if m.Result == nil {
			return fmt.Errorf("%s: %s", method, m.Message)
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	}
}

type firefoxTab struct {
	*session
	context string
}

func openInFirefox(t *testing.T, complain func(text string, ofTheNetwork bool)) driver {
	s, err := firefox()
	apptest.Must(t, err)
	var made struct{ UserContext, Context string }
	apptest.Must(t, s.call("browser.createUserContext", object{}, &made))
	t.Cleanup(func() { _ = s.call("browser.removeUserContext", object{"userContext": made.UserContext}, nil) })
	apptest.Must(t, s.call("browsingContext.create", object{"type": "window", "userContext": made.UserContext}, &made))
	s.listeners.Store(made.Context, complain)
	f := firefoxTab{s, made.Context}
	apptest.Must(t, f.resize(1280, 900))
	return f
}

func (f firefoxTab) resize(width, height int) error {
	return f.call("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": width, "height": height}}, nil)
}

// becomePhone gives it a phone's size, but no touch.
func (f firefoxTab) becomePhone() error { return f.resize(380, 700) }

func (f firefoxTab) evaluate(script string) (string, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": script, "target": object{"context": f.context}, "awaitPromise": false}, &outcome)
	if outcome.ExceptionDetails != nil {
		return "", errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result.Value, err
}

func (f firefoxTab) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"context": f.context, "url": url, "wait": "complete"}, nil)
}

func (f firefoxTab) reload() error {
	return f.call("browsingContext.reload", object{"context": f.context, "wait": "complete"}, nil)
}

func (f firefoxTab) perform(device string, actions ...object) error {
	return f.call("input.performActions", object{"context": f.context, "actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

// keyCodes are WebDriver's.
var keyCodes = map[string]string{kb.Enter: "\ue007", "\n": "\ue007", kb.End: "\ue010", kb.Home: "\ue011",
	kb.ArrowLeft: "\ue012", kb.ArrowUp: "\ue013", kb.ArrowRight: "\ue014", kb.ArrowDown: "\ue015",
	string(shift): "\ue008", string(control): "\ue009", string(alt): "\ue00a"}

func (f firefoxTab) keys(text string, held modifier) error {
	stroke := func(key string, meanwhile ...object) []object {
		code := cmp.Or(keyCodes[key], key)
		return append(append([]object{{"type": "keyDown", "value": code}}, meanwhile...), object{"type": "keyUp", "value": code})
	}
	var actions []object
	for _, key := range text {
		actions = append(actions, stroke(string(key))...)
	}
	if held != "" {
		actions = stroke(string(held), actions...)
	}
	return f.perform("key", actions...)
}

func (f firefoxTab) mouse(act mouseAct, x, y float64) error {
	actions := []object{{"type": "pointerMove", "x": int(x), "y": int(y)}}
	if button := map[mouseAct]string{press: "pointerDown", release: "pointerUp"}[act]; button != "" {
		actions = append(actions, object{"type": button, "button": 0})
	}
	return f.perform("pointer", actions...)
}
