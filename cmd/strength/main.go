// Strength measures what breeding buys against opponents that a run never met.
//
//	go run ./cmd/strength -against rivals/ -times 1m,4m,15m -seeds 1,2,3 -- --game tiny --init random
//
// It breeds with the brood in $BROOD, or on the path, and also with the one in $BROOD_PEER, if that is set. At each
// of the times the first of them scores the champion. It prints a row of CSV for each score, and then the medians.
// What follows -- goes to "brood run".
package main

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A plan is what to measure.
type plan struct {
	// binaries has the one that scores first.
	binaries, seeds, against, runFlags []string
	times                              []time.Duration
	// scoreFlags go to "brood score".
	scoreFlags []string
}

// A point is one champion's score.
type point struct {
	binary, seed, against string
	time                  time.Duration
	battles, score        float64
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	p, err := planFrom(os.Args[1:])
	if err == nil {
		err = p.measure(ctx, os.Stdout)
	}
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "strength:", err)
		os.Exit(1)
	}
}

func planFrom(args []string) (p plan, err error) {
	flags := flag.NewFlagSet("strength", flag.ExitOnError)
	against := flags.String("against", "", "the folders of unseen opponents, with commas between")
	times := flags.String("times", "1m,4m", "when to score the champion, from the start of its run")
	seeds := flags.String("seeds", "1,2,3", "a run for each")
	placements := flags.String("placements", "", "in a game with a core, the battles of a match that scores a champion")
	_ = flags.Parse(args) // It exits.
	if *against == "" {
		return p, errors.New("name the unseen opponents with -against")
	}
	p = plan{binaries: []string{cmp.Or(os.Getenv("BROOD"), "brood")}, seeds: strings.Split(*seeds, ","),
		against: strings.Split(*against, ","), runFlags: flags.Args()}
	p.scoreFlags = []string{"--seed", "2009"} // Another seed draws placements that no run has favoured.
	if *placements != "" {
		p.scoreFlags = append(p.scoreFlags, "--placements", *placements)
	}
	if peer := os.Getenv("BROOD_PEER"); peer != "" {
		p.binaries = append(p.binaries, peer)
	}
	for word := range strings.SplitSeq(*times, ",") {
		t, err := time.ParseDuration(word)
		if err != nil {
			return p, err
		}
		p.times = append(p.times, t)
	}
	slices.Sort(p.times)
	return p, nil
}

func (p plan) measure(ctx context.Context, out io.Writer) error {
	table := csv.NewWriter(out)
	defer table.Flush()
	_ = table.Write([]string{"binary", "seed", "against", "seconds", "battles", "score"})
	write := func(at point) {
		_ = table.Write([]string{at.binary, at.seed, at.against, fmt.Sprint(at.time.Seconds()), fmt.Sprintf("%.0f", at.battles), fmt.Sprintf("%.1f", at.score)})
		table.Flush()
	}
	var points []point
	for _, seed := range p.seeds {
		for _, binary := range p.binaries {
			err := p.breed(ctx, binary, seed, func(at point) {
				points = append(points, at)
				write(at)
			})
			if err != nil {
				return err
			}
		}
	}
	for _, at := range medians(points) {
		write(at)
	}
	return table.Error()
}

// breed makes one run, in a folder that it then removes.
func (p plan) breed(ctx context.Context, binary, seed string, report func(point)) error {
	folder, err := os.MkdirTemp("", "strength")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	db, champion := filepath.Join(folder, "run.db"), filepath.Join(folder, "champion")
	command, spent := slices.Concat([]string{"run", "--seed", seed}, p.runFlags), time.Duration(0)
	for _, t := range p.times {
		var status struct{ Battles float64 }
		if err := call(ctx, nil, binary, append(command, "--db", db, "--time", (t-spent).String())...); err != nil {
			return err
		}
		command, spent = []string{"resume"}, t
		err := errors.Join(call(ctx, &status, binary, "status", "--json", "--db", db), call(ctx, nil, binary, "export", "--raw", "--db", db, "-o", champion))
		if err != nil {
			return err
		}
		for _, hill := range p.against {
			var scores struct{ Warriors [1]struct{ Score float64 } }
			score := append([]string{"score", champion, "--json", "--db", db, "--hill", hill}, p.scoreFlags...)
			if err := call(ctx, &scores, p.binaries[0], score...); err != nil {
				return err
			}
			report(point{binary, seed, hill, t, status.Battles, scores.Warriors[0].Score})
		}
	}
	return nil
}

// call lets a brood show its progress, and reads its JSON into answer, unless that is nil.
func call(ctx context.Context, answer any, binary string, args ...string) error {
	command := exec.CommandContext(ctx, binary, args...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return fmt.Errorf("%s %s: %w", binary, args[0], err)
	} else if answer == nil {
		return nil
	}
	return json.Unmarshal(out, answer)
}

// medians has a point for each binary, hill and time, over the seeds.
func medians(points []point) (all []point) {
	battles, scores := map[point][]float64{}, map[point][]float64{}
	for _, at := range points {
		key := point{binary: at.binary, seed: "median", against: at.against, time: at.time}
		if scores[key] == nil {
			all = append(all, key)
		}
		battles[key], scores[key] = append(battles[key], at.battles), append(scores[key], at.score)
	}
	for i, key := range all {
		all[i].battles, all[i].score = median(battles[key]), median(scores[key])
	}
	return all
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
