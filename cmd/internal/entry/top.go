package entry

import (
	"slices"

	"brood/cmd/internal/diff"
	"brood/cmd/internal/progress"
	"brood/cmd/internal/terminal"
	"brood/engine"
	"brood/evolve"
)

// different picks up to n members, the fittest first. It passes over one whose code, as bred
// or as minimised, is much like that of an earlier pick, for as long as there are others.
func (x Exporter) different(n int, step func()) (picks []pick, err error) {
	const different = 0.6
	members, err := x.Suiting(len(x.Run.Latest.Population))
	if err != nil {
		return nil, err
	}
	known, kinds := map[*evolve.Member]pick{}, 0
	for _, likeness := range []float64{different, 0.75, 0.9, 2} {
		alike := func(a, b engine.Warrior) bool {
			return a.String() == b.String() || diff.Likeness(a.String(), b.String()) >= likeness
		}
		for _, m := range members {
			if len(picks) == n || slices.ContainsFunc(picks, func(p pick) bool { return alike(p.member.Warrior, m.Warrior) }) {
				continue
			}
			if _, ok := known[m]; !ok {
				if known[m], err = x.pick(m); err != nil {
					return nil, err
				}
			}
			if !slices.ContainsFunc(picks, func(p pick) bool { return alike(p.warrior, known[m].warrior) }) {
				picks = append(picks, known[m])
				step()
			}
		}
		if likeness == different {
			kinds = len(picks)
		}
	}
	if kinds < len(picks) && x.Run.Setup.Template == nil { // Those of a tuning are meant to be alike.
		x.Note("the population has only %s of warrior, so these include %s.", terminal.Counted(kinds, "kind"), terminal.Counted(len(picks)-kinds, "variant"))
	}
	return picks, nil
}

// Top returns the files of up to n strong and different members, by their names.
func (x Exporter) Top(n int) (map[string]string, error) {
	ctx, task := progress.Start(x.Ctx, x.Err, "Exporting the best")
	defer task.End()
	x.Console = new(*x.Console)
	x.Ctx = progress.Enclosing(ctx)
	steps, done := 2*min(n, len(x.Run.Latest.Population)), 0 // Each is picked, and then written.
	step := func() {
		done++
		engine.Progress(ctx)(min(done, steps-1), steps)
	}
	picks, err := x.different(n, step)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, p := range picks {
		if files[x.Run.BredName(p.member)+x.Run.Suffix()], err = x.file(p); err != nil {
			return nil, err
		}
		step()
	}
	return files, nil
}
