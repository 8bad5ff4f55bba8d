//go:build unix

package apptest

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os/exec"
	"strings"
)

// Serve starts a command that opens the workbench on a free port, and returns its URL.
func (f Folder) Serve(args ...string) string {
	f.Helper()
	_, url := f.StartServing(args...)
	return url
}

func (f Folder) StartServing(args ...string) (*exec.Cmd, string) {
	f.Helper()
	command := f.Command("brood", append(args, "--listen", "127.0.0.1:0")...)
	stderr, _ := command.StderrPipe()
	f.Start(command)
	said := ""
	for lines := bufio.NewScanner(stderr); lines.Scan(); said += lines.Text() + "\n" {
		if url, ok := strings.CutPrefix(lines.Text(), "The workbench is at "); ok {
			go func() { _, _ = io.Copy(io.Discard, stderr) }()
			return command, url
		}
	}
	f.Fatalf("brood %q opened no workbench:\n%s", args, said)
	return nil, ""
}

// Ask sends a GET, or with a body a POST.
func Ask(ctx context.Context, url, body string) (status int, answer string) {
	method := map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""]
	request, _ := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}
