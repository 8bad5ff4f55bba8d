//go:build unix

package workbench_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"brood/cmd/internal/apptest"
)

// A tab fails its test on any error in the browser's console.
type tab struct {
	*testing.T
	ctx context.Context
	// mayFail is set by a test whose requests are meant to fail, which the console reports too.
	mayFail *atomic.Bool
}

// browser is the one Chromium of all tests, or nil if none is installed. closeBrowser ends it.
var browser = sync.OnceValues(func() (context.Context, error) {
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	found := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if found < 0 {
		return nil, nil
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(names[found]), chromedp.WindowSize(1280, 900), chromedp.DisableGPU,
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2"), chromedp.WSURLReadTimeout(time.Minute), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	closeBrowser = stop
	ctx, _ = chromedp.NewContext(ctx) // It ends with its parent.
	return ctx, chromedp.Do(ctx)
})

var closeBrowser = func() {}

// openTab returns one that shares no storage with another.
func openTab(t *testing.T) tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the workbench's page is not tested with -short")
	}
	t.Parallel()
	shared, err := browser()
	if apptest.Must(t, err); shared == nil {
		t.Skip("the workbench's page is tested only where Chromium is installed")
	}
	mayFail := new(atomic.Bool)
	ctx, stop := context.WithTimeout(shared, 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx, chromedp.WithNewBrowserContext(), chromedp.WithListener(func(event any) {
		if t.Context().Err() != nil { // The server has been stopped under the page.
			return
		}
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the page threw %v", e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			t.Errorf("the page logged a %s", e.Type)
		case *log.EventEntryAdded:
			if e.Entry.Level == "error" && (e.Entry.Source != "network" || !mayFail.Load()) {
				t.Errorf("the console has %s, for %s", e.Entry.Text, e.Entry.URL)
			}
		}
	}))
	t.Cleanup(stop)
	return tab{t, ctx, mayFail}
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

// evaluate returns a script's result as text. In a script, $ finds an element.
func (p tab) evaluate(script string) (string, error) {
	return chromedp.Run(p.ctx, chromedp.Evaluate[string]("($ => String("+script+"))(s => document.querySelector(s))"))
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

func (p tab) click(selector string) {
	p.Helper()
	p.await(fmt.Sprintf("$(%q)", selector))
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) open(url string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
}

func (p tab) becomePhone() {
	p.Helper()
	p.do(chromedp.EmulateViewport(380, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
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
	p.do(chromedp.KeyEvent(text))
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
	p.await(fmt.Sprintf("$(%q)", selector))
	p.value(fmt.Sprintf("$(%q).scrollIntoView({block: 'center'})", selector))
	place := p.value(fmt.Sprintf("(r => [r.x + r.width / 2, r.y + r.height / 2].join(' '))($(%q).getBoundingClientRect())", selector))
	if _, err := fmt.Sscan(place, &x, &y); err != nil {
		p.Fatal(err)
	}
	return x, y
}

// slowClick holds the button down while something happens.
func (p tab) slowClick(x, y float64, meanwhile func()) {
	p.Helper()
	p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	meanwhile()
	p.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}
