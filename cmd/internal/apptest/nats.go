//go:build unix

package apptest

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A NATSServer is the installed one, on a port of its own, and wants a token.
type NATSServer struct {
	Folder
	address string
	process *exec.Cmd
}

const NATSToken = "sesame"

func StartNATS(t testing.TB) *NATSServer {
	t.Helper()
	if _, err := exec.LookPath("nats-server"); err != nil {
		t.Skip("this needs nats-server to be installed")
	}
	s := &NATSServer{Folder: NewFolder(t), address: "127.0.0.1:-1"} // The server picks a free port.
	s.Restart()
	return s
}

// Restart loses all that the server had stored.
func (s *NATSServer) Restart() {
	if s.process != nil {
		_, _ = s.process.Process.Kill(), s.process.Wait()
	}
	host, port, _ := net.SplitHostPort(s.address)
	dir := s.TempDir()
	s.process = s.Start(s.Command("nats-server", "-js", "-a", host, "-p", port, "-sd", dir, "--ports_file_dir", dir, "--auth", NATSToken))
	s.Await("the server listened", func() bool {
		var ports struct{ NATS []string }
		text, _ := os.ReadFile(filepath.Join(dir, fmt.Sprintf("nats-server_%d.ports", s.process.Process.Pid)))
		if json.Unmarshal(text, &ports) != nil || len(ports.NATS) == 0 {
			return false
		}
		s.address = strings.TrimPrefix(ports.NATS[0], "nats://")
		return true
	})
}

func (s *NATSServer) URL() string { return "nats://" + NATSToken + "@" + s.address }

// Worker takes the server from the environment, and has a folder with no files.
func (s *NATSServer) Worker(log *os.File) *exec.Cmd {
	command := s.Command("brood", "worker", "--workers", "1")
	command.Env, command.Stderr = append(os.Environ(), "NATS_URL=nats://"+s.address, "NATS_TOKEN="+NATSToken), log
	return s.Start(command)
}
