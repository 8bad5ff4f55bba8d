package driver_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"brood/engine"
	"brood/evolve"
	"brood/seeds/catalog"
	"brood/store"
	"brood/store/driver"
)

func ExampleDriver_Start() {
	folder, _ := os.MkdirTemp("", "example")
	defer func() { _ = os.RemoveAll(folder) }()

	games := catalog.BuiltIn()
	nano, _ := games.Open("nano", nil)
	hill, _ := nano.Hill()
	setup := store.Setup{Game: "nano", Options: nano.Options, Settings: evolve.Defaults(), Hill: hill}
	run := driver.Driver{Path: filepath.Join(folder, "nano.db"), Games: games, Limits: driver.Limits{Generation: new(2)}}
	latest, err := run.Start(context.Background(), setup, nil)
	fmt.Println(latest.Stats.Generation, err)
	// Output: 2 <nil>
}

// A run goes on with one more opponent.
func ExampleDriver_Resume() {
	path := copyOf("../testdata/format-1.db")
	defer func() { _ = os.Remove(path) }()

	games := catalog.BuiltIn()
	vna, _ := games.Open("vna", nil)
	rival, _ := vna.Parse([]byte(";name rival\n0 137 137"))
	run := driver.Driver{Path: path, Games: games, Limits: driver.Limits{Generation: new(25)}}
	latest, err := run.Resume(context.Background(), driver.Change{AddHill: []engine.Entrant{rival}})
	fmt.Println("generation", latest.Stats.Generation, "of epoch", latest.Stats.Epoch, err)
	// Output: generation 25 of epoch 1 <nil>
}

func copyOf(path string) string {
	content, _ := os.ReadFile(path)
	file, _ := os.CreateTemp("", "example")
	_, _ = file.Write(content)
	_ = file.Close()
	return file.Name()
}
