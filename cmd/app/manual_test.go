//go:build unix

package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brood/cmd/internal/apptest"
)

// The commands of these pages work in the order given. Their nights are cut short, and their hills small.
func TestTheManualsCommands(t *testing.T) {
	for _, page := range []string{"README.md", "docs/first-night.md", "docs/tuning.md", "docs/parts.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			f := apptest.NewFolder(t)
			text, err := os.ReadFile("../../" + page)
			if err != nil {
				t.Fatal(err)
			}
			for _, file := range savedFile.FindAllSubmatch(text, -1) {
				path := filepath.Join(f.Dir, string(file[2]))
				apptest.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, file[1], 0o666)))
			}
			for _, args := range commandsOf(t, string(text)) {
				switch args[0] {
				case "run":
					if slices.Contains(args, "--game") {
						f.Brood(append(args, "--generations", "1", "--hill", "papers", "--children", "4", "--cycles", "500", "--placements", "10")...)
						break
					}
					f.Brood(append(args, "--generations", "1", "--hill", "bomber", "--children", "8", "--max-tokens", "12")...)
				case "tune":
					f.Brood(append(args, "--generations", "1", "--hill", "clear", "--children", "8", "--cycles", "500")...)
				case "resume":
					f.Brood(append(args, "--generations", "2")...)
				case "serve":
					if status, answer := apptest.Ask(t.Context(), f.Serve(args...)+"api/run", ""); status != 200 {
						t.Errorf("serve answers %d %s", status, answer)
					}
				default:
					f.Brood(args...)
				}
			}
		})
	}
}

func TestTheReadmesWarriorsAssemble(t *testing.T) {
	text, err := os.ReadFile("../../README.md")
	apptest.Must(t, err)
	blocks := regexp.MustCompile(redcodeBlock).FindAllSubmatch(text, -1)
	if len(blocks) == 0 {
		t.Fatal("the README shows no warrior")
	}
	for _, block := range blocks {
		f := apptest.NewFolder(t)
		apptest.Must(t, os.WriteFile(filepath.Join(f.Dir, "shown.red"), block[1], 0o666))
		f.Brood("check", "shown.red")
	}
}

// redcodeBlock is the pattern of a warrior on a page.
const redcodeBlock = "```redcode\r?\n([^`]*)```"

// savedFile finds a block that a page tells its reader to save, and the file's name.
var savedFile = regexp.MustCompile(redcodeBlock + "\\s+Save that as `([^`]+)`")

// commandsOf returns the arguments of each brood command in a page's sh blocks.
func commandsOf(t *testing.T, page string) (commands [][]string) {
	blocks := strings.Join(regexp.MustCompile("(?s)```sh.*?```").FindAllString(page, -1), "\n")
	for _, command := range regexp.MustCompile(`(?m)^(?:go run \./cmd/)?brood ([^#\n]+)`).FindAllStringSubmatch(blocks, -1) {
		commands = append(commands, strings.Fields(command[1]))
	}
	if len(commands) < 4 {
		t.Fatalf("the page has only the commands %q", commands)
	}
	return commands
}
