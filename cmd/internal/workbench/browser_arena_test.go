//go:build unix

package workbench_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"brood/cmd/internal/apptest"
)

// The arena keeps what was typed, and every view keeps what matters in sight and within reach.

func TestBrowserLosesNoTypedWork(t *testing.T) {
	p := openTab(t)
	p.open(apptest.NewFolder(t).Serve("serve"))
	p.typeIn("#p2", "0 2 2")
	p.choose(".player2 select", "hopper")
	p.choose(".player2 select", "sniper")
	p.typeIn("#p1", "0 1 1")
	p.click("#undo")
	p.await("$('#p2').value.includes('hopper')")
	p.click("#undo")
	p.awaitValue("#p2", "0 2 2")
	p.awaitValue("#p1", "0 1 1")

	p.click("#clear")
	p.typeIn("#p1", "0 3 3")
	p.click("nav a[href='#/run']")
	p.awaitText("main", "There is no run yet")
	p.value("history.back()")
	p.awaitValue("#p1", "0 3 3")
	p.click("#undo")
	p.awaitValue("#p1", "0 1 1")
	p.click("#redo")
	p.awaitValue("#p1", "0 3 3")

	p.choose(".player2 select", "sniper")
	p.paste("#p1", "mov 0, 1")
	p.choose("#game", "nano")
	p.await("$('#verdict') && $('[name=core]') && !$('#p2').value.includes('sniper')")
	p.awaitValue("#p1", "mov 0, 1")

	const typeAndReload = "($('#p1').focus(), document.execCommand('insertText', false, ' ; late'), setTimeout(() => location.reload()), $('#p1').value)"
	if typed := p.value(typeAndReload); typed != "mov 0, 1 ; late" {
		t.Fatalf("the editor has %q before the reload", typed)
	}
	p.await("performance.getEntriesByType('navigation')[0].type === 'reload'")
	p.awaitValue("#p1", "mov 0, 1 ; late")

	// A busy Chromium loses the entry's state by itself.
	p.value("(window.isOld = true, $('#p1').select(), document.execCommand('insertText', false, 'jmp 0'), history.replaceState(null, ''), setTimeout(() => location.reload()))")
	p.await("!window.isOld")
	p.awaitValue("#p1", "jmp 0")
}

func TestBrowserKeepsTheStartAndTheNextClick(t *testing.T) {
	p := openTab(t)
	p.open(apptest.NewFolder(t).Serve("serve") + "#/arena?game=nano&start=40")
	p.choose(".player1 select", "imp")
	p.awaitText("#match", "imp scores")
	p.typeIn("[name=cycles]", "100")
	x, y := p.middleOf(".player1 .under button")
	p.slowClick(x, y, func() { time.Sleep(time.Second) })
	p.awaitText("#score", "It scores")
	p.awaitValue("#start", "40")
	p.await("$('.player1 select').options.length > 1 && location.hash.includes('cycles=100')")

	p.click("[title='One cycle']")
	p.value("location.assign('#/nowhere')")
	p.awaitText("main", "no such view")
	p.value("history.back()")
	p.awaitText("#clock", "Cycle 1 ")
	p.awaitText("#score", "It scores")

	all := p.value("$('.player1 select').options.length")
	p.typeIn("[name=length]", "2")
	p.await("$('.player1 select').options.length < " + all) // The Load menu follows the rules.
}

func TestBrowserReplaysTheBattleThatWasClicked(t *testing.T) {
	// It dies unless P-space says that there has been a battle before, and then it outlasts its opponent.
	const remembers, brief = "ldp.ab #0, 4\nseq #-1, 3\njmp 0\ndat 0\ndat 0", "djn 0, #20"
	p := openTab(t)
	p.open(apptest.NewFolder(t).Serve("serve", "--game", "94", "--cycles", "100"))
	p.paste("#p1", remembers)
	p.paste("#p2", brief)
	p.awaitText("#match", "99 wins, 0 draws, 1 loss")
	for _, pick := range [][2]string{{kb.ArrowDown, "(P2) wins"}, {kb.ArrowUp, "(P2) wins"}, {kb.ArrowRight, "(P1) wins"}} {
		before := p.value("location.hash")
		p.keysOn(".strip", pick[0])
		told := p.value("$('.strip .tip').textContent")
		p.keys(kb.Enter)
		p.await(fmt.Sprintf("location.hash !== %q && $('#remembers')", before))
		if verdict := p.value("$('#verdict').textContent"); !strings.Contains(verdict, pick[1]) {
			t.Errorf("%q replays as %q", told, verdict)
		}
	}
}

func TestBrowserKeepsWhatMattersInSightOnAPhone(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Save("a-held-out-warrior-with-a-long-name.vna", "0 131 131")
	f.Brood(apptest.QuickRunWith("--generations 12 --holdout a-held-out-warrior-with-a-long-name.vna")...)
	url := f.Serve("serve")
	p.becomePhone()
	p.open(url + "#/warrior/champion")
	p.click(".noted span")
	p.awaitText("#token", "changes the score by")
	p.awaitInSight("#token")
	p.press("Play them all")
	p.awaitText("#sample", "From all 234 battles")
	p.await("!$('.unsure')")
	p.await("[...document.querySelectorAll('td .badge')].filter(b => b.getBoundingClientRect().right <= b.parentNode.getBoundingClientRect().right).length === 2")
	p.press("Lineage")
	p.await("$('del') && getComputedStyle($('del')).textDecorationLine === 'none' && document.documentElement.scrollWidth <= 380")

	p.open(url + "#/arena")
	p.await("$('#verdict')")
	p.press("Score")
	p.awaitInSight("#score")
	p.paste("#p1", strings.Repeat("1\n", 31)+"sum(1\n"+strings.Repeat("1\n", 8))
	p.awaitText("#p1-verdict", "Line 32")
	p.middleOf(".editor")
	p.awaitInSight(".editor .wrong")

	p.mayFail.Store(true)
	p.open(url + "#/arena?game=94&cycles=400000&placements=2&p1=jmp+0&p2=jmp+0")
	p.awaitText("main", "too long to replay")
	p.awaitText("#match", "2 draws")
}

func TestBrowserHasNoDeadEnds(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 3")...)
	url, id := f.Serve("serve"), apptest.JSONOf[struct{ Champion struct{ ID int } }](f, "status").Champion.ID
	p.mayFail.Store(true)
	for _, view := range []string{"warrior/999999", "lineage/best", "warrior/12345678901234567890123"} {
		p.open(url + "#/" + view)
		p.press("The champion")
		p.awaitText("h1", fmt.Sprint("#", id))
	}
	for view, shows := range map[string]string{fmt.Sprint("warrior/#", id): ".noted span", "run?from=abc": ".line.holdout", "arena?game=chess&colour=red": "#verdict"} {
		p.open(url + "#/" + view)
		p.await(fmt.Sprintf("$(%q)", shows))
	}
	for view, remedy := range map[string]string{"start=12345678901234567890123": "Use the middle start", "start=1": "Use the middle start", "rounds=many": "Use the usual rules"} {
		p.open(url + "#/arena?" + view)
		p.press(remedy)
		p.await("$('#verdict')")
	}
}

func TestBrowserArenaDoesAsItsWordsSay(t *testing.T) {
	p, f := openTab(t), apptest.NewFolder(t)
	f.Brood(apptest.QuickRunWith("--generations 0")...)
	url := f.Serve("serve")
	p.open(url + "#/arena")
	p.typeIn("[name=rounds]", "500")
	p.press("Score")
	p.awaitText("#panel h2", "the built-in hill")
	p.reload()
	p.awaitText("#score", "It scores")
	p.awaitText("#panel h2", "the built-in hill")

	p.choose(".player1 select", "sniper")
	p.choose(".player2 select", "guard")
	p.await("$('#p1').value.includes('sniper') && $('#p2').value.includes('guard')")
	p.mayFail.Store(true)
	p.typeIn("[name=rounds]", "abc")
	p.press("Use the usual rules")
	p.await("$('#verdict') && $('#p1').value.includes('sniper') && $('#p2').value.includes('guard')")

	p.keysOn("[type=range]", kb.ArrowRight)
	p.awaitText("#clock", "step 1 ")
	p.keysWith(shift, kb.ArrowRight+kb.ArrowRight)
	p.awaitText("#clock", "step 4 ")

	p.open(url + "#/arena?game=94x&placements=2&p1=mov+0,1&p2=jmp+0")
	p.awaitText("main", "Its outcome: A draw in cycle 500000")

	const stone = "add #44, 1\nmov 2, 100\njmp -2"
	p.open(url + "#/arena?game=tiny")
	p.paste("#p1", stone)
	p.awaitText("#p1-verdict", "Size 3")
	p.press("Mark")
	p.await("$('#p1').value.startsWith('add #!') && $('#p1-verdict').textContent.includes('markers') && $('#verdict')")
	p.click("#undo")
	p.awaitValue("#p1", stone)
}
