//go:build unix

package workbench_test

import (
	"encoding/json"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"brood/cmd/internal/apptest"
)

// A driver works one tab of a browser. Keys that have no letter are named as in package kb.
type driver interface {
	evaluate(script string) (string, error)
	navigate(url string) error
	reload() error
	keys(text string, held modifier) error
	mouse(act mouseAct, x, y float64) error
	becomePhone() error
}

type modifier string

const shift, control, alt modifier = "Shift", "Control", "Alt"

type mouseAct int

const (
	move mouseAct = iota
	press
	drag
	release
)

// A tab fails its test on any error in the browser's console.
type tab struct {
	*testing.T
	driver driver
	// mayFail is set by a test whose requests are meant to fail, which the console reports too.
	mayFail *atomic.Bool
}

var closeBrowser = func() {}

// openTab returns one that shares no storage with another.
func openTab(t *testing.T) tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the workbench's page is not tested with -short")
	}
	open, mayFail := openInFirefox, new(atomic.Bool)
	if *firefoxPath == "" { // In Firefox only one window at a time has the focus.
		open = openInChromium
		t.Parallel()
	}
	return tab{t, open(t, func(text string, ofTheNetwork bool) {
		if t.Context().Err() == nil && (!ofTheNetwork || !mayFail.Load()) { // Once it is over, the server is stopped under the page.
			t.Errorf("the console has %s", text)
		}
	}), mayFail}
}

func (p tab) must(err error) {
	p.Helper()
	apptest.Must(p, err)
}

// evaluate returns a script's result as text. In a script, $ finds an element.
func (p tab) evaluate(script string) (string, error) {
	return p.driver.evaluate("($ => String(" + script + "))(s => document.querySelector(s))")
}

func (p tab) reload()                             { p.must(p.driver.reload()) }
func (p tab) keys(text string)                    { p.must(p.driver.keys(text, "")) }
func (p tab) keysWith(held modifier, text string) { p.must(p.driver.keys(text, held)) }
func (p tab) mouse(act mouseAct, x, y float64)    { p.must(p.driver.mouse(act, x, y)) }
func (p tab) becomePhone()                        { p.must(p.driver.becomePhone()) }

// keysOn gives an element the focus, and types.
func (p tab) keysOn(selector, text string) {
	p.Helper()
	p.await(fmt.Sprintf("$(%q)?.checkVisibility()", selector))
	p.value(fmt.Sprintf("$(%q).focus()", selector))
	p.keys(text)
}

func (p tab) value(script string) string {
	p.Helper()
	text, err := p.evaluate(script)
	if err != nil {
		p.Fatalf("%s: %v", script, err)
	}
	return text
}

// await goes on after an error, since the page may be loading.
func (p tab) await(condition string) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		holds, err := p.evaluate("Boolean(" + condition + ")")
		if holds == "true" {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("never %s (%v); the page says:\n%s", condition, err, p.value("$('main').innerText"))
		}
	}
}

func (p tab) awaitText(selector, text string) {
	p.Helper()
	quoted, _ := json.Marshal(text)
	p.await(fmt.Sprintf("$(%q)?.textContent.includes(%s)", selector, quoted))
}

// click waits until the element has come to rest, since the page may still be filling.
func (p tab) click(selector string) {
	p.Helper()
	x, y := p.middleOf(selector)
	for before := [2]float64{-1, -1}; before != [2]float64{x, y}; x, y = p.middleOf(selector) {
		before = [2]float64{x, y}
		time.Sleep(20 * time.Millisecond)
	}
	p.slowClick(x, y, func() {})
}

func (p tab) open(url string) {
	p.Helper()
	p.must(p.driver.navigate("about:blank"))
	p.must(p.driver.navigate(url))
}

// press clicks the first button or link that has a text.
func (p tab) press(text string) {
	p.Helper()
	found := fmt.Sprintf("[...document.querySelectorAll('main button, main a')].find(e => e.textContent.includes(%q) && !e.disabled)", text)
	p.await(found)
	p.value("$('[data-pressed]')?.removeAttribute('data-pressed')")
	p.value(found + ".toggleAttribute('data-pressed')")
	p.click("[data-pressed]")
}

// typeIn replaces what a field or an editor holds, key by key.
func (p tab) typeIn(selector, text string) {
	p.Helper()
	p.await(fmt.Sprintf("$(%q)", selector))
	p.value(fmt.Sprintf("($(%q).focus(), $(%[1]q).select())", selector))
	p.keys(text)
}

// paste replaces what an editor holds, at once.
func (p tab) paste(selector, text string) {
	p.Helper()
	p.await(fmt.Sprintf("$(%q)", selector))
	p.value(fmt.Sprintf("($(%q).focus(), $(%[1]q).select(), document.execCommand('insertText', false, %q))", selector, text))
}

func (p tab) choose(selector, option string) {
	p.Helper()
	p.await(fmt.Sprintf("[...$(%q)?.options ?? []].some(o => o.value === %q)", selector, option))
	p.value(fmt.Sprintf("Object.assign($(%q), {value: %q}).dispatchEvent(new Event('change'))", selector, option))
}

func (p tab) awaitValue(selector, value string) {
	p.Helper()
	p.await(fmt.Sprintf("$(%q)?.value === %q", selector, value))
}

// awaitInSight waits until the middle of an element is what a finger there would touch.
func (p tab) awaitInSight(selector string) {
	p.Helper()
	p.await(fmt.Sprintf(`(e => e && (r => document.elementsFromPoint(r.x + r.width / 2, r.y + r.height / 2).includes(e))(e.getBoundingClientRect()))($(%q))`, selector))
}

// middleOf scrolls an element into the window, and returns where it is.
func (p tab) middleOf(selector string) (x, y float64) {
	p.Helper()
	p.await(fmt.Sprintf(`(e => e?.checkVisibility() && (e.scrollIntoView({block: 'center', inline: 'nearest'}), window.box = e.getClientRects()[0]))($(%q))`, selector))
	place := p.value("[box.x + box.width / 2, box.y + box.height / 2].join(' ')")
	if _, err := fmt.Sscan(place, &x, &y); err != nil {
		p.Fatal(err)
	}
	return x, y
}

// slowClick holds the button down while something happens.
func (p tab) slowClick(x, y float64, meanwhile func()) {
	p.Helper()
	p.mouse(press, x, y)
	meanwhile()
	p.mouse(release, x, y)
}
