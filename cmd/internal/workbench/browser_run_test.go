//go:build unix

package workbench_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"brood/cmd/internal/apptest"
)

// Each figure of a run says whose it is, and what it can be compared with.

func TestBrowserMovesOnAfterADragAndAReload(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.open(f.Serve(apptest.QuickRunWith("--serve --workers 1")...))
	p.await("$('.chart').dataset.points > 8")
	x, y := p.middleOf(".chart")
	p.mouse(move, x, y)
	p.mouse(press, x, y)
	p.mouse(drag, x+500, y)
	p.await("$('.cursor').getAttribute('width') > 100")
	p.mouse(release, x+500, y)
	p.mouse(move, 5, 5)
	p.await("location.hash.includes('from=')")
	p.value("history.replaceState(history.state, '', location.hash.replace(/&to=.*/, ''))") // The run has grown meanwhile.
	p.reload()
	p.await("$('.chart:focus .line')")
	p.await(fmt.Sprintf("$('.chart .line').getAttribute('d') !== %q && !$('.held.shown')", p.value("$('.chart .line').getAttribute('d')")))
}

// labelsAreApart holds if no two labels of the first chart overlap.
const labelsAreApart = `[...$('.chart').querySelectorAll('.label')].map(e => e.getBBox({stroke: false})).every((a, i, all) =>
	all.slice(0, i).every(b => a.x + a.width <= b.x || b.x + b.width <= a.x || Math.abs(a.y - b.y) >= 12))`

// lowContrast lists the texts whose contrast with their background is under 4.5.
const lowContrast = `[...document.querySelectorAll('main *')].filter(e => e instanceof HTMLElement && e.checkVisibility() &&
	[...e.childNodes].some(n => n instanceof Text && n.data.trim())).filter(e => {
		const light = colour => colour.match(/[\d.]+/g).slice(0, 3).map(c => c / 255).map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
			.reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
		let behind = e;
		while (getComputedStyle(behind).backgroundColor === 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
		const ratio = light(getComputedStyle(e).color) / light(getComputedStyle(behind).backgroundColor);
		return Math.max(ratio, 1 / ratio) < 4.5;
	}).map(e => e.outerHTML.slice(0, 60))`

func TestBrowserTellsEpochsApart(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 40 --without restarts")...)
	for i, change := range []string{"--add-hill sniper", "--add-hill guard"} {
		f.Brood(strings.Fields(fmt.Sprint("resume ", change, " --generations ", 41+i))...)
	}
	f.Brood("resume", "--generations", "70")
	url := f.Serve("serve")
	p.open(url + "#/run?show=population")
	p.awaitText(".marks", "Epoch 2, from generation 42: ")
	p.awaitText(".marks", "guard")
	p.await("document.querySelectorAll('.chart .label').length >= 2 && " + labelsAreApart)
	p.keysOn(".chart", kb.End)
	p.awaitText(".tip", "the top scorer against the hill of epoch 2")
	p.choose(".card select", "champion")
	p.await("$('.line.hill')")
	p.keysOn(".chart", kb.Home)
	first := apptest.JSONOf[[]struct {
		Champion int
		Score    float64
	}](f, "history")[0]
	p.awaitText(".tip", fmt.Sprintf("Champion: #%d", first.Champion))
	p.await(fmt.Sprintf(`[...$('.tip').children].some(row => ['#%d against the first hill', '%.1f'].every(text => row.textContent.includes(text)))`, first.Champion, first.Score))

	p.click("nav a[href='#/population']")
	champion := apptest.JSONOf[struct{ Champion struct{ ID int } }](f, "status").Champion.ID
	p.await(fmt.Sprintf("$('td .badge.live')?.previousSibling.hash === '#/warrior/%d' && $('.niches .crowned')", champion))

	p.open(url + "#/lineage/champion")
	p.awaitText(".step .epoch", "began before this step")
	p.await("!$('.step:has(.epoch) .gain') && $('.across.epoch') && $('ins span')")
	for _, theme := range []string{"dark", "light"} {
		p.value(fmt.Sprintf("document.documentElement.dataset.theme = %q", theme))
		if faint := p.value(lowContrast); faint != "" {
			t.Errorf("in the %s theme these are faint: %.500s", theme, faint)
		}
	}
}

func TestBrowserOpensAMatchOfTheTournament(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 20")...)
	p.open(f.Serve("serve"))
	p.click("nav a[href='#/tournament']")
	const cell = "#matrix tr:last-child td a"
	p.await(fmt.Sprintf("$(%q)", cell))
	told := p.value(fmt.Sprintf("$(%q).title", cell))
	p.click(cell)
	p.awaitText("#match", told)
}

// tuningOfADwarf returns the arguments of one that has much to gain. Only a step of 4, and few others, passes by its own lines.
func tuningOfADwarf(f apptest.Folder, more ...string) []string {
	f.Save("mine.red", ";redcode-tiny\nadd #!(1..400):1, 3\nmov 2, @2\njmp -2\ndat 0, !(0..99):0\n")
	return append(strings.Fields("tune mine.red --seed 1 --cycles 600 --placements 10 --hill clears --holdout none --children 1"), more...)
}

func TestBrowserKeepsTheVerdictOfATuningThatTakesItsServerAlong(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.mayFail.Store(true) // A slow page may still be asking when the server has gone.
	tuning, url := f.StartServing(tuningOfADwarf(f, "--serve", "--workers", "1")...)
	p.open(url)
	p.awaitText("#gain", "has beaten the start")
	apptest.Must(t, f.Stop(tuning, os.Interrupt))
	p.awaitText("h1", "stopped")
	champion := apptest.JSONOf[struct{ Champion struct{ ID int } }](f, "status").Champion.ID
	p.awaitText("#gain", fmt.Sprintf("The champion, #%d, has beaten the start.", champion))
}

func TestBrowserFollowsATuningToItsEnd(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(tuningOfADwarf(f, "--generations", "0")...)
	p.open(f.Serve("serve"))
	p.awaitText("#gain", "Nothing has clearly beaten the start")
	f.Brood("resume", "--generations", "40")
	status := apptest.JSONOf[struct {
		Champion struct {
			ID    int
			Score float64
		}
	}](f, "status")
	p.awaitText("#gain", fmt.Sprintf("The champion, #%d, has beaten the start.", status.Champion.ID))
	p.awaitText("main", fmt.Sprintf("After is #%d.", status.Champion.ID))

	p.awaitText(".tiles", "At the start")
	p.awaitText(".marker", fmt.Sprintf("best: %.1f", status.Champion.Score))
	p.await("$('.marker .own.start') && $('.marker .own.gain') && " + labelsAreApart)
	p.awaitText("main", "A small point estimates the mean score")

	p.awaitText("#trials", "champion")
	p.click("#trials th:nth-child(5) button")
	p.await("[...document.querySelectorAll('#trials td:nth-child(5)')].map(td => Number(td.textContent)).every((n, i, all) => all.length > 2 && n <= (all[i - 1] ?? n))")
}

func TestBrowserShowsABredWarriorAsSourceAndStepsThroughItsLosses(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(strings.Fields("run --game tiny --seed 1 --design oneshot --cycles 400 --placements 20 --children 1 --hill stones --holdout none --generations 0")...)
	p.becomePhone()
	p.open(f.Serve("serve") + "#/warrior/champion")
	p.awaitText(".numbered", "gate")
	p.awaitText(".numbered", "-oneshot: ")
	p.awaitText("#fates", "it killed by")
	p.press("Next loss")
	p.awaitText(".loss-readout", "Loss 2 of ")
	seat := p.value(`$('.loss-readout').textContent.match(/as P(\d)/)[1]`)
	p.press("Replay it")
	p.awaitText("#verdict", map[string]string{"1": "(P2) wins", "2": "(P1) wins"}[seat])
	p.value("history.back()")
	p.awaitText(".loss-readout", "Loss 2 of ")
}
