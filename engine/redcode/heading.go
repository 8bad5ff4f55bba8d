package redcode

import (
	"regexp"
	"strings"

	"brood/engine/internal/source"
)

// headings has the hills that a ;redcode line may mean, the likeliest first. A bare one is that of the '88 hill,
// but many warriors for later hills have it too.
var headings = map[string][]string{
	"": {"88", "94nop", "94"}, "88": {"88"},
	"94": {"94"}, "94b": {"94"}, "b": {"94"}, "94m": {"94"}, "94nop": {"94nop"}, "nop": {"94nop"},
	"tiny": {"tiny"}, "94tiny": {"tiny"}, "nano": {"nano"}, "94nano": {"nano"},
	"lp": {"lp"}, "94lp": {"lp"}, "94x": {"94x"}, "x": {"94x"}, "94xm": {"94x"},
}

// headingName finds the name in a heading's comment, and what follows it, such as "verbose".
var headingName = regexp.MustCompile(`^(?i)redcode(?:-(\w*))?(.*)`)

// Heading returns a file's ;redcode line, or "", and the standard hills that it may mean, the likeliest first.
func Heading(src []byte) (line string, hills []string) {
	file, _ := source.Lines(src) // One that is not text has none.
	before, _, _ := split(file)
	if len(before) == 0 {
		return "", nil
	}
	name := headingName.FindStringSubmatch(before[len(before)-1].Comment)[1]
	return strings.TrimSuffix(";redcode-"+name, "-"), headings[strings.ToLower(name)]
}
