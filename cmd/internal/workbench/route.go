package workbench

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"brood/store"
)

// Limits on requests.
const (
	mostBytes = 256 << 10
	mostTime  = 2 * time.Minute
	// mostAtOnce is the requests that fight at a time, and the others. The rest wait.
	mostAtOnce = 3
)

// A refusal is an error with its HTTP status.
type refusal struct {
	status int
	error
}

func badRequest(format string, args ...any) error {
	return refusal{http.StatusBadRequest, fmt.Errorf(format, args...)}
}

// A route answers with JSON. Its request's context ends with the client, or the time limit.
type route func(*http.Request) (any, error)

func (answer route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), mostTime)
	defer cancel()
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(mostTime + time.Minute)) // A writer without deadlines needs none.
	_ = control.SetReadDeadline(time.Now().Add(mostTime + time.Minute))
	// Only once the body is read is a client's leaving noticed.
	question, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostBytes))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		err = refusal{http.StatusRequestEntityTooLarge, fmt.Errorf("a request may have at most %d KB", mostBytes>>10)}
	}
	var body any
	if r = r.WithContext(ctx); err == nil {
		r.Body = io.NopCloser(bytes.NewReader(question))
		body, err = recovering(func() (any, error) { return answer(r) })
	}
	if err != nil {
		fail(w, err)
		return
	}
	send(w, http.StatusOK, body)
}

// recovering turns a panic into an error.
func recovering(work func() (any, error)) (answer any, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fmt.Errorf("internal error: %v", bug)
		}
	}()
	return work()
}

// slots has a place for each request that may be answered at once.
type slots chan struct{}

func (s slots) limit(answer route) route {
	return func(r *http.Request) (any, error) {
		select {
		case s <- struct{}{}:
			defer func() { <-s }()
			return answer(r)
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
}

func fail(w http.ResponseWriter, err error) {
	refused, _ := errors.AsType[refusal](err)
	switch {
	case errors.Is(err, ErrNoRun), errors.Is(err, store.ErrNotFound):
		refused.status = http.StatusNotFound
	case errors.Is(err, context.DeadlineExceeded):
		refused.status, err = http.StatusServiceUnavailable, errors.New("that takes over two minutes, which is the limit here; the command line has none, nor has a gradual question")
	}
	send(w, cmp.Or(refused.status, http.StatusInternalServerError), map[string]string{"error": err.Error()})
}

func send(w http.ResponseWriter, status int, body any) {
	text, err := json.Marshal(body)
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // The client has gone.
}
