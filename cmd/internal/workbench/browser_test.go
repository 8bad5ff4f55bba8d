//go:build unix

package workbench_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"brood/cmd/internal/apptest"
)

func TestBrowserFollowsALiveRun(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.open(f.Serve(apptest.QuickRunWith("--serve --workers 1 --time 1h")...))
	p.awaitText("h1", "running")
	p.awaitText(".tiles", "Time left59 min")
	p.await("$('.chart .line.holdout')")
	drawn := p.value("$('.chart .line.holdout').getAttribute('d')")
	p.await(fmt.Sprintf("$('.chart .line.holdout').getAttribute('d') !== %q", drawn))

	p.keysOn(".chart", kb.Home)
	p.awaitText(".tip", "Generation 0,")
	p.keys(kb.End + "+")
	p.await("location.hash.startsWith('#/run?from=')")
	p.click(".chart")
	p.await("location.hash.startsWith('#/warrior/')")

	p.click("nav a[href='#/population']")
	p.await("$('.niches a') && $('.scroller td a')")
	p.click("nav a[href='#/run']")
	p.click("a.primary")
	p.await("$('.heat3') && $('.strip')")
	id := strings.TrimPrefix(p.value("location.hash"), "#/warrior/")
	p.await(fmt.Sprintf(`[...$('.numbered').children].map(line => line.textContent.replace(/;.*|\s/g, '')).join('') === %q`, strings.Join(strings.Fields(f.Brood("export", "--raw", "--bare", "--id", id)), "")))

	var ancestors []struct{ Parents []int }
	_ = json.Unmarshal([]byte(f.Brood("lineage", "--json", "--id", id)), &ancestors)
	p.click(".heading a[href^='#/lineage']")
	p.awaitText("h1", "Lineage of #"+id)
	for p.value("Boolean($('.gap button'))") == "true" {
		p.click(".gap button")
		p.await("!$('.loading')")
	}
	p.awaitText(".descent > .step:last-child", "founder")
	p.click(fmt.Sprintf(".step a[href='#/warrior/%d']", ancestors[0].Parents[0]))
	p.awaitText("h1", fmt.Sprint("#", ancestors[0].Parents[0]))
}

func TestBrowserReplaysABattleAndMarksMistakes(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	p.open(f.Serve("serve"))
	p.await("location.hash.startsWith('#/arena') && $('#verdict')")
	p.typeIn("#start", "77")
	for i, name := range []string{"sniper", "bomber"} {
		p.choose(fmt.Sprintf(".player%d select", i+1), name)
	}
	p.awaitText("#verdict", strings.TrimSpace(f.Brood("battle", "sniper", "bomber", "--start", "77")))
	var match struct{ Wins int }
	_ = json.Unmarshal([]byte(f.Brood("battle", "sniper", "bomber", "--json")), &match)
	p.awaitText("#match", fmt.Sprintf(": %d wins", match.Wins))

	var end struct {
		Round int
		Core  []string
	}
	_ = json.Unmarshal([]byte(f.Brood("battle", "sniper", "bomber", "--start", "77", "--json")), &end)
	p.click("[title='One round']")
	p.awaitText("#clock", "Round 1 · step 2 ")
	p.click("[title='One step back']")
	p.awaitText("#clock", "step 1 ")
	p.value("$('.transport select').value = 20000")
	p.click("#play")
	p.awaitText("#clock", fmt.Sprintf("Round %d ", end.Round))
	p.awaitText("#clock", "ended there")
	for address := 0; address < len(end.Core); address += 10 { // The memory ends as the engine's does.
		p.value(fmt.Sprintf("$('.cells').scrollTop = %d", 22*address))
		p.await(fmt.Sprintf("[...document.querySelectorAll('.rows > div')].filter(row => Math.floor(row.firstChild.textContent / 10) === %d).map(row => row.title).join('|') === %q",
			address/10, strings.Join(end.Core[address:address+10], "|")))
	}

	p.click("#clear")
	p.awaitText(".notice", "P1 is empty")
	p.keysOn("#p2", "x")
	p.keysOn("#p1", "1\nsum(1,-2")
	p.awaitText("#p1-verdict", "Line 2")
	p.awaitText(".editor .wrong", "sum(1,-2")
	p.keys(")")
	p.awaitText("#verdict", "(P1) wins in round 1")
	p.await("!$('.wrong')")
	p.click("#clear")
	p.click("#undo")
	p.reload()
	p.await(`$('#p1')?.value === '1\nsum(1,-2)' && $('#verdict')`)
}

func TestBrowserShowsHTMLAsText(t *testing.T) {
	const name = `<img src=x onerror=alert(1)><b id=bold>`
	p, f := openTab(t), apptest.NewFolder(t)
	f.Save("named.red", ";name "+name+"\n;author "+name+"\njmp 0, <9\n")
	f.Brood("run", "--game", "nano", "--hill", "named.red", "--init-only", "--generations", "0", "--holdout", "none")
	url := f.Serve("serve")
	for view, places := range map[string][]string{"run": {"dl"}, "population": {"td.name"}, "warrior/1": {"h1", ".heading p", "td.name a"},
		"lineage/1": {".badge"}, "arena?p2=jmp+0": {".player1 h2", ".editor", ".standing", "#match"}} {
		p.open(url + "#/" + view)
		for _, place := range places {
			p.awaitText(place, name)
		}
		p.await("!$('main img, #bold')")
	}
}
