package diff

import (
	"strings"
	"testing"
)

func TestShow(t *testing.T) {
	long := strings.Repeat("num(1),", 20)
	for _, c := range []struct{ before, after, want string }{
		{"0 137 137", "0 136 137", "0 [-137-]{+136+} 137"},
		{"a 3", "a inc(3)", "a {+inc(+}3{+)+}"},
		{"1\nx", "1", "1[- / x-]"},
		{long + "5", long + "6", "…1),num(1),num(1),num(1),[-5-]{+6+}"},
	} {
		if got := Show(c.before, c.after, false); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
