package inspect

import (
	"github.com/urfave/cli/v2"

	"brood/cmd/internal/report"
	"brood/cmd/internal/terminal"
	"brood/evolve"
)

// memberFlags choose one warrior of a run.
type memberFlags struct{ id, generation *int }

func (f *memberFlags) flags() []cli.Flag {
	return []cli.Flag{
		terminal.OptionalCountFlag(&f.id, "id", 1, "the warrior with this `ID`, rather than the champion"),
		terminal.OptionalCountFlag(&f.generation, "generation", 0, "the champion of generation `N`"),
	}
}

func chosenMember(r report.Run, f memberFlags) (*evolve.Member, error) {
	switch {
	case f.id != nil && f.generation != nil:
		return nil, terminal.Usagef("choose a warrior with --id or with --generation, not both")
	case f.id != nil:
		return r.Member(uint64(*f.id))
	case f.generation != nil:
		stats, err := r.Stats(*f.generation)
		if err != nil {
			return nil, err
		}
		return r.Member(stats.Champion)
	}
	return r.Latest.Champion(), nil
}
