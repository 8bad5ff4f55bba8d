package breed

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"brood/cmd/internal/safefile"
	"brood/cmd/internal/terminal"
	"brood/evolve/cluster"
)

// openHub starts the hub that --hub asks for, if it does, and writes its join file. A run that is resumed keeps the
// token of that file, so that its workers come back by themselves.
func (c commands) openHub(f *driverFlags) (err error) {
	if f.hubAddress == "" || f.hub != nil {
		return nil
	}
	path := filepath.Clean(f.db) + ".join"
	earlier, err := c.readJoinFile(path)
	if _, missing := os.Stat(path); err != nil && missing == nil {
		return fmt.Errorf("%w; move it away, since --hub writes its own there", err)
	} else if !f.resumed {
		earlier = cluster.Invitation{}
	}
	if f.hub, err = cluster.NewHub(f.hubAddress, earlier); err != nil {
		return err
	}
	text, _ := json.Marshal(f.hub.Invitation) // It is two strings.
	if err := safefile.WritePrivate(path, append(text, '\n')); err != nil {
		f.closeHub()
		return err
	}
	terminal.Say(c.Err, "To add a machine, copy %s to it, and keep that secret. There run:\n    brood worker --join %s",
		terminal.Printable(path), terminal.ShellWord(filepath.Base(path)))
	return nil
}

func (f *driverFlags) closeHub() {
	if f.hub != nil {
		f.hub.Close()
		f.hub = nil
	}
}

// readJoinFile quotes nothing of a file that is none, since that may still hold a secret.
func (c commands) readJoinFile(path string) (invitation cluster.Invitation, err error) {
	if strings.Contains(path, `"token"`) {
		return invitation, terminal.Usagef("--join takes the name of the join file, not what is in it")
	}
	text, err := c.load.ReadText(path)
	if err != nil {
		return invitation, err
	}
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // What cannot be decoded is no JSON.
	if json.Unmarshal(text, &invitation) != nil || invitation.URL == "" || invitation.Token == "" {
		return invitation, fmt.Errorf("%s is not a join file, as \"brood run --hub\" writes beside its run", path)
	}
	return invitation, nil
}
