//go:build unix

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The README's commands work in the order given. Its night is cut short, and its hill small.
func TestTheREADMEsCommands(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := strings.Join(regexp.MustCompile("(?s)```sh.*?```").FindAllString(string(readme), -1), "\n")
	commands := regexp.MustCompile(`(?m)^(?:go run \./cmd/)?brood ([^#\n]+)`).FindAllStringSubmatch(blocks, -1)
	if len(commands) < 6 {
		t.Fatalf("the README has only the commands %q", commands)
	}
	f := newFolder(t)
	for _, command := range commands {
		switch args := strings.Fields(command[1]); args[0] {
		case "run":
			f.brood(append(args, "--generations", "1", "--hill", "bomber", "--children", "8", "--max-tokens", "12")...)
		case "resume":
			f.brood(append(args, "--generations", "2")...)
		case "serve":
			if status, answer := ask(t.Context(), f.serve(args...)+"api/run", ""); status != 200 {
				t.Errorf("serve answers %d %s", status, answer)
			}
		default:
			f.brood(args...)
		}
	}
}
