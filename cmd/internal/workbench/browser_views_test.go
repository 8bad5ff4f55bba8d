//go:build unix

package workbench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/arena"
)

// What the views show, beside what the commands say.

func TestBrowserShowsWhatSteersARun(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(strings.Fields("run --game tiny --seed 1 --init random --cycles 200 --placements 10 --children 2 --hill papers --hill imps --coevolve --generations 4")...)
	f.Brood(strings.Fields("resume --weight imps=3 --generations 5")...)
	status := apptest.JSONOf[struct {
		Champion struct {
			ID    int
			Parts []string
		}
		Stats struct {
			Holdout float64
			Margin  float64 `json:"holdout_margin"`
		}
		Advice string
		League []struct{ Weight float64 }
	}](f, "status")
	url := f.Serve("serve")
	p.open(url)
	p.awaitText(".tiles", fmt.Sprintf("Against the holdout%.1f ± %.1f", status.Stats.Holdout, status.Stats.Margin))
	p.awaitText("#trend", status.Advice)
	p.awaitText(".tiles", "Last gainnone yet") // The start of an epoch is no gain.
	p.await("$('.line.holdout') && $('.area.interval') && $('.line.hill') && $('.across.epoch') && !$('.across.gain')")
	p.choose(".card select", "population")
	p.await("$('.line.best') && $('.area.spread') && location.hash.includes('show=population')")
	p.awaitText("#why", fmt.Sprintf("#%d is the champion", status.Champion.ID))
	p.awaitText("#league", fmt.Sprintf("%.2f", status.League[0].Weight))

	f.Brood("export", "--raw", "-o", "champion.red")
	scored := apptest.JSONOf[arena.Scoreboard](f, "score champion.red --db brood.db").Warriors[0]
	p.press("Open the champion")
	p.awaitText(".tiles", fmt.Sprintf("%.1f ± %.1f", scored.Score, scored.Margin))
	p.awaitText(".pair .scroller", fmt.Sprintf("%s%.1f ± %.1f", scored.Groups[1].Name, scored.Groups[1].Score, scored.Groups[1].Margin))
	p.awaitText("#parts", strings.Join(status.Champion.Parts, ""))
	hill := apptest.JSONOf[arena.Scoreboard](f, "hill --db brood.db").Warriors
	weaker := slices.IndexFunc(append(hill, arena.WarriorScore{}), func(w arena.WarriorScore) bool { return w.Score <= scored.Score })
	p.await(fmt.Sprintf(`/stands %d\w\w of %d/.test($('#rank').textContent)`, weaker+1, len(hill)+1))
}

func TestBrowserShowsATuningAndAFolder(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Save("mine.red", ";redcode-tiny\n;author Ren\xe9\nadd #!(1..99):1, 1\nmov 2, 5\njmp -2\n")
	f.Brood(strings.Fields("tune mine.red --db runs --seeds 1-2 --cycles 400 --placements 10 --hill imps --hill clears --generations 2")...)
	said := f.Brood(strings.Fields("resume --db runs/seed-2.db --generations 3")...)
	best := apptest.JSONOf[struct {
		Tuning struct{ Markers []struct{ Best string } }
	}](f, "status --db runs/seed-2.db").Tuning.Markers[0].Best

	p.open(f.Serve("serve", "--db", "runs"))
	p.await("$('.line.run0') && $('.line.run1')")
	p.press("seed-2.db")
	p.awaitText(".heading", "with seed 2")
	p.click("nav a[href='#/tuning']")
	p.awaitText(".numbered", "add #!(1..99):1→ "+best+", 1")
	p.await("$('.marker circle')")
	_, all, _ := strings.Cut(said, "\nall ")
	p.awaitText("tbody", "all"+strings.Join(strings.Fields(all)[:2], ""))

	p.awaitText("tbody", "strangers")

	p.value("URL.createObjectURL = blob => (blob.arrayBuffer().then(bytes => window.saved = String.fromCharCode(...new Uint8Array(bytes))), 'blob:')")
	p.value("HTMLAnchorElement.prototype.click = () => {}")
	p.click(".heading .primary")
	p.await(fmt.Sprintf(`window.saved?.includes(';author Ren\xe9\nadd #%s, 1')`, best))
}

func TestBrowserComparesAndGivesCommandsThatRun(t *testing.T) {
	const mine = ";name My Bomber!\na sum(a,!(2..9):7)\n1 sum(a,16) -1\nx"
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 2")...)
	f.Brood("export", "--raw", "-o", "champion.vna")
	f.Save("my-bomber.vna", mine)
	p.open(f.Serve("serve") + "#/arena")
	p.paste("#p1", mine)
	p.click(".player2 [title*=champion]")
	p.awaitText(".player2 h2", "#")
	p.click("#compare")
	difference := apptest.JSONOf[struct{ Old, New float64 }](f, "compare my-bomber.vna vs champion.vna --db brood.db")
	p.awaitText("#panel tbody", fmt.Sprintf("all%.1f%.1f", difference.Old, difference.New))

	p.press("Tune or breed")
	p.awaitText("#panel", "Download my-bomber.vna")
	commands := strings.Split(p.value("[...document.querySelectorAll('.command code')].map(c => c.textContent).join('\\n')"), "\n")
	for i, command := range commands {
		f.Brood(append(strings.Fields(command)[1:], "--generations", fmt.Sprint(i+1))...)
	}
	if epochs := apptest.JSONOf[struct{ Epoch int }](f, "status").Epoch; len(commands) != 4 || epochs != 2 {
		t.Errorf("the commands %q began %d epochs", commands, epochs)
	}
}

func TestBrowserCountsRealWorkers(t *testing.T) {
	p, server := openTab(t), apptest.StartNATS(t)
	server.Worker(nil)
	server.Worker(nil)
	p.open(apptest.NewFolder(t).Serve(apptest.QuickRunWith("--serve --workers 0 --nats " + server.URL())...))
	p.awaitText(".tiles", "Workers2with 2 cores")
}
