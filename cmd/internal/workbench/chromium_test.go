//go:build unix

package workbench_test

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"brood/cmd/internal/apptest"
)

// chromium is the one of all tests, or nil if none is installed.
var chromium = sync.OnceValues(func() (context.Context, error) {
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

type chromiumTab struct{ ctx context.Context }

func openInChromium(t *testing.T, complain func(text string, ofTheNetwork bool)) driver {
	shared, err := chromium()
	if apptest.Must(t, err); shared == nil {
		t.Skip("the workbench's page is tested only where Chromium is installed")
	}
	ctx, stop := context.WithTimeout(shared, 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx, chromedp.WithNewBrowserContext(), chromedp.WithListener(func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			complain(e.ExceptionDetails.Exception.Description, false)
		case *runtime.EventConsoleAPICalled:
			complain(fmt.Sprint("a call of ", e.Type), false)
		case *log.EventEntryAdded:
			if e.Entry.Level == "error" {
				complain(e.Entry.Text+", for "+e.Entry.URL, e.Entry.Source == "network")
			}
		}
	}))
	t.Cleanup(stop)
	return chromiumTab{ctx}
}

func (c chromiumTab) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script))
}

func (c chromiumTab) navigate(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }
func (c chromiumTab) reload() error             { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c chromiumTab) keys(text string, held modifier) error {
	var options []chromedp.KeyOption
	switch held {
	case shift:
		options = append(options, chromedp.KeyModifiers(chromedp.ModifierShift))
	case alt:
		options = append(options, chromedp.KeyModifiers(chromedp.ModifierAlt))
	case control:
		options = append(options, chromedp.KeyModifiers(chromedp.ModifierCtrl))
	}
	return chromedp.Do(c.ctx, chromedp.KeyEvent(text, options...))
}

func (c chromiumTab) mouse(act mouseAct, x, y float64) error {
	return chromedp.Do(c.ctx, map[mouseAct]chromedp.Action[chromedp.Void]{
		move:    chromedp.MouseEvent(chromedp.MouseMoved, x, y),
		drag:    chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft),
		press:   chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		release: chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
	}[act])
}

func (c chromiumTab) becomePhone() error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(380, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
}
