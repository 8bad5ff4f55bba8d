//go:build unix

package workbench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"brood/cmd/internal/apptest"
	"brood/cmd/internal/terminal"
)

// The page on a run that changes, and on the way back to a view.

func TestBrowserHoldsALiveViewStill(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.mayFail.Store(true) // The run may have dropped the warrior that is clicked.
	url := f.Serve(apptest.QuickRunWith("--serve --workers 1")...)
	p.open(url + "#/population")
	p.awaitText("h1", "running")
	x, y := p.middleOf("tbody tr:last-child a")
	p.mouse(move, x, y)
	under := p.value(fmt.Sprintf("document.elementFromPoint(%f, %f).textContent.trim()", x, y))
	p.slowClick(x, y, func() { p.awaitText("#update", "Show generation") })
	p.awaitText("h1", under+" ")

	p.open(url + "#/warrior/champion")
	p.awaitText("h1", "#")
	p.await(`$('nav a[href^="#/lineage"]').hash === '#/lineage/' + $('h1').textContent.match(/\d+/) && !location.hash.includes('champion')`)

	if *firefoxPath != "" { // It cannot play a touch screen.
		return
	}
	p.becomePhone()
	p.open(url + "#/population")
	p.await("$('.niches a')")
	p.value("requestAnimationFrame(() => $('.niches').scrollLeft = 30)")
	p.press("Show generation")
	p.await("$('.niches').scrollLeft === 30")
}

func TestBrowserShowsTheLastFiguresOfARunThatEnds(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.mayFail.Store(true)
	run, url := f.StartServing(apptest.QuickRunWith("--serve --workers 1")...)
	p.open(url)
	p.awaitText("h1", "running")
	if err := f.Stop(run, syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	p.awaitText(".toast.calm", "The workbench has closed")
	p.awaitText("h1", "stopped")
	p.await(fmt.Sprintf("$('.tiles').textContent.replaceAll(',', '').includes('Generation%d') && !$('.trouble')", f.Generation()))
	p.press("Open the champion")
	p.awaitText("main", "brood has ended")
	p.value("history.back()")
	p.await("$('.line.holdout')")
	p.keysOn(".chart", kb.End)
	p.await(fmt.Sprintf("$('.tip').textContent.replaceAll(',', '').startsWith('Generation %d ')", f.Generation()))
}

func TestBrowserNoticesASuspendedOrReplacedRun(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	run := f.Start(f.Command("brood", apptest.QuickRunWith("--workers 1")...))
	f.AwaitGenerationAfter(0)
	p.open(f.Serve("serve") + "#/population")
	p.awaitText("h1", "running")
	_ = run.Process.Signal(syscall.SIGSTOP)
	p.awaitText("h1", "suspended")
	_ = run.Process.Kill()
	p.awaitText("h1", "stopped")

	f.Brood("run", "--db", "other.db", "--game", "nano", "--hill", "imp", "--generations", "0")
	if err := os.Rename(filepath.Join(f.Dir, "other.db"), filepath.Join(f.Dir, terminal.StandardDB)); err != nil {
		t.Fatal(err)
	}
	p.awaitText("thead", "Splits")
	p.click("nav a[href='#/arena']")
	p.awaitValue("#game", "nano")
}

func TestBrowserKeepsThePlace(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 700 --children 1 --rounds 10")...)
	url := f.Serve("serve")
	p.open(url)
	p.await("$('.line.holdout')")
	p.keysOn(".chart", kb.Home+strings.Repeat(kb.ArrowRight, 9))
	picked := p.value("$('.tip strong').textContent")
	for _, zoom := range [][2]string{{"+", "location.hash === '#/run?to=185' && $('.chart').dataset.points < 600"}, {"-", "$('.chart').dataset.points == 381"}, {"0", "$('.chart').dataset.points == 600"}} {
		p.keys(zoom[0])
		p.await(zoom[1])
		p.awaitText(".tip", picked)
	}
	p.value("addEventListener('keydown', event => window.taken ||= event.defaultPrevented)")
	p.keysWith(alt, kb.ArrowRight)
	p.keysWith(control, "0")
	p.await("window.taken === false")
	p.keys(kb.Enter)
	p.awaitText("h1", picked[strings.Index(picked, "#"):]+" ")
	p.value("history.back()")
	p.awaitText(".chart:focus .tip", picked)

	p.open(url + "#/population")
	p.press("Size")
	p.reload()
	p.awaitText("[aria-sort]", "Size")
}

func TestBrowserKeepsALineageOpen(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 60 --without restarts")...)
	p.open(f.Serve("serve"))
	// A line of descent long enough to be folded would take long to breed, so the page is given fewer steps at a time.
	p.value("(whole => window.fetch = (url, request) => whole(url.includes('lineage') ? url + '&steps=2' : url, request))(fetch)")
	p.click("nav a[href^='#/lineage']")
	p.press("smaller step")
	p.await("$('.descent > div .step a:focus')")
	step, steps := p.value("$('a:focus').textContent"), p.value("document.querySelectorAll('.step').length")
	p.keys(kb.Enter)
	p.awaitText("h1", step+" ")
	p.value("history.back()")
	p.await(fmt.Sprintf("document.querySelectorAll('.step').length === %s && $('a:focus')?.textContent === %q", steps, step))
}

func TestBrowserTellsEstimatesFromFacts(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(strings.Fields("run --game 94 --seed 1 --hill paper --init paper --init-only --holdout none --cycles 8000 --placements 500 --children 1 --generations 1")...)
	p.open(f.Serve("serve", "--workers", "1"))
	p.await("[...document.querySelectorAll('td:last-child')].some(cell => / to |under/.test(cell.textContent))") // a median's range
	p.press("Open the champion")
	p.press("Play them all")
	p.press("Pause")
	p.awaitText(".work", "Paused: ")
	p.await("$('.noted span') && $('#sample').textContent.startsWith('An estimate')")
	paused := p.value("$('.work progress').value")
	p.reload()
	p.awaitText(".work", "Paused: ")
	p.press("Go on")
	p.await("$('.work')?.textContent.includes('Fighting mutants: ') && $('.work progress').value > " + paused)
}
