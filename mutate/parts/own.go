package parts

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"brood/engine"
)

// Adding returns the grammar with a player's own parts. They are texts, by paths that end in KIND/NAME and have slashes.
// It fails on one that no design can have, with its path and line.
func (g *Grammar) Adding(files map[string]string) (*Grammar, error) {
	if len(files) == 0 {
		return g, nil
	} else if g == nil {
		return nil, errors.New("this run makes no warriors of parts, so it takes none of yours")
	}
	wider, own := *g, map[string]*part{}
	wider.byKind, wider.byName, wider.recent = maps.Clone(g.byKind), maps.Clone(g.byName), &recentEdits{}
	paths := slices.Sorted(maps.Keys(files))
	for _, path := range paths {
		p, err := readPart(path, files[path], g.dialect)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s:%w", path, err)
		case !slotKind.MatchString(p.name):
			return nil, fmt.Errorf("%s: a part's name may have only letters, digits, - and _; rename the file", path)
		case wider.add(p) != nil:
			return nil, fmt.Errorf("%s: there is a part named %s already; rename the file", path, p.name)
		}
		own[path] = p
	}
	for _, path := range paths {
		if err := cmp.Or(wider.checkSlots(own[path], files[path]), wider.checkNames(own[path])); err != nil {
			return nil, fmt.Errorf("%s:%w", path, err)
		}
	}
	for _, path := range paths {
		if err := wider.checkBuilds(own[path]); err != nil {
			return nil, fmt.Errorf("%s:%w", path, err)
		}
	}
	return &wider, nil
}

// slotNumber finds the end of a name that is another part's, and nameInSlot the whole of one from a slot.
var slotNumber = regexp.MustCompile(`~(\d)`)

// checkSlots fails unless a part fits a slot, and others fit its own.
func (g *Grammar) checkSlots(p *part, text string) error {
	const mostSlots = 9
	slotted := []string{rootKind}
	for _, other := range g.byName {
		slotted = append(slotted, other.slots...)
	}
	if !slices.Contains(slotted, p.kind) {
		kinds := slices.Compact(slices.Sorted(slices.Values(slotted)))
		return &engine.SyntaxError{Line: 1, Column: 1, Cause: fmt.Sprintf("its folder makes it a %q, and no part has a slot for one", p.kind),
			Remedy: "put it in a folder that is named for its kind: " + strings.Join(kinds, ", ")}
	}
	slots := 0
	for i, line := range strings.Split(text, "\n") {
		code, _, _ := strings.Cut(line, ";")
		if found := directive.FindStringSubmatch(strings.TrimSpace(line)); found != nil && found[1] == "part" {
			if slots++; g.byKind[found[2]] == nil {
				return &engine.SyntaxError{Line: i + 1, Column: 1, Cause: fmt.Sprintf("there is no part of the kind %q", found[2]),
					Remedy: "name one of " + strings.Join(slices.Sorted(maps.Keys(g.byKind)), ", ")}
			} else if slots > mostSlots {
				return &engine.SyntaxError{Line: i + 1, Column: 1, Cause: "the part has over 9 slots", Remedy: "put some of them in a part of their own"}
			}
		}
		for _, span := range slotNumber.FindAllStringIndex(code, -1) {
			if slot, _ := strconv.Atoi(code[span[0]+1 : span[1]]); slot > len(p.slots) {
				return &engine.SyntaxError{Line: i + 1, Column: span[0] + 1, Cause: fmt.Sprintf("the part has no slot %d", slot), Remedy: "count its ;part lines from 1"}
			}
		}
	}
	return nil
}

var nameInSlot = regexp.MustCompile(`(\w+)~([1-9])`)

// checkNames fails unless a part has each name that others use of the part in such a slot.
func (g *Grammar) checkNames(p *part) error {
	text := strings.Join(p.template.Lines(), "\n")
	for _, other := range slices.Sorted(maps.Keys(g.byName)) {
		slots := g.byName[other].slots
		for _, use := range nameInSlot.FindAllStringSubmatch(strings.Join(g.byName[other].template.Lines(), "\n"), -1) {
			slot := int(use[2][0] - '1')
			if slot < len(slots) && slots[slot] == p.kind && !regexp.MustCompile(`\b`+use[1]+`~(\D|$)`).MatchString(text) {
				return &engine.SyntaxError{Line: 1, Column: 1, Cause: fmt.Sprintf("it has no %s~, which the part %s uses of a %s", use[1], other, p.kind),
					Remedy: "give a line that label, or make it an EQU"}
			}
		}
	}
	return nil
}

// suffixes finds what a design has in place of each ~.
var suffixes = regexp.MustCompile(`\b([A-Za-z]\w*?)_\d*\b`)

// checkBuilds fails unless some design with a part gives a warrior. It prefers a mistake in that part's own lines.
func (g *Grammar) checkBuilds(p *part) error {
	const tries = 300
	steered := *g
	steered.steering = steering{exactly: p}
	var own, elsewhere error
	rng := rand.New(rand.NewPCG(0, 0))
	for range tries {
		root := steered.growSteered(rng)
		if root == nil {
			continue
		}
		lines := root.lines()
		_, err := g.built(lines)
		mistake, placed := errors.AsType[*engine.SyntaxError](err)
		if err == nil {
			return nil
		} else if !placed || len(lines) == 0 {
			elsewhere = cmp.Or(elsewhere, fmt.Errorf("1: no design with it fits the game: %w", err))
			continue
		}
		l := lines[min(max(mistake.Line-strings.Count(g.Prelude, "\n"), 1), len(lines))-1]
		cause := suffixes.ReplaceAllString(mistake.Cause, "$1~")
		if l.of.part == p {
			own = cmp.Or(own, fmt.Errorf("%d: %s; %s", l.number, cause, mistake.Remedy))
		} else {
			elsewhere = cmp.Or(elsewhere, fmt.Errorf("1: no design with it gives a warrior; in the part %s, %s", l.of.name, cause))
		}
	}
	return cmp.Or(own, elsewhere, errors.New("1: no design has a place for it"))
}
