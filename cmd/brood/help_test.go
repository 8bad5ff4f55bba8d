package main

import (
	"os"
	"strings"
	"testing"
)

func TestHelpFitsAndTheManualHasEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range commands() {
		var help strings.Builder
		if status := exitStatus([]string{"brood", command.Name, "--help"}, nil, &help, &help); status != 0 || !strings.Contains(help.String(), "brood "+command.Name) {
			t.Errorf("%s: status %d\n%s", command.Name, status, &help)
		}
		for line := range strings.Lines(help.String()) {
			if len(line) > 81 {
				t.Errorf("%s: too wide: %s", command.Name, line)
			}
		}
		for _, flag := range command.VisibleFlags() {
			if name := "--" + flag.Names()[0]; !strings.Contains(string(manual), name) {
				t.Errorf("docs/commands.md lacks %s's %s", command.Name, name)
			}
		}
	}
}
