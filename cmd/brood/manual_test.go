//go:build unix

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The commands of these pages work in the order given. Their nights are cut short, and their hills small.
func TestTheManualsCommands(t *testing.T) {
	for _, page := range []string{"README.md", "docs/first-night.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			for _, args := range commandsOf(t, "../../"+page) {
				switch args[0] {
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
		})
	}
}

// commandsOf returns the arguments of each brood command in a page's sh blocks.
func commandsOf(t *testing.T, path string) (commands [][]string) {
	page, err := os.ReadFile(path)
	blocks := strings.Join(regexp.MustCompile("(?s)```sh.*?```").FindAllString(string(page), -1), "\n")
	for _, command := range regexp.MustCompile(`(?m)^(?:go run \./cmd/)?brood ([^#\n]+)`).FindAllStringSubmatch(blocks, -1) {
		commands = append(commands, strings.Fields(command[1]))
	}
	if len(commands) < 6 {
		t.Fatalf("the page has only the commands %q: %v", commands, err)
	}
	return commands
}
