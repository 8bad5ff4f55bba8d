package jsmath

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
)

// Each line of node20.txt is x, y, Math.pow(x, y) and Math.log(x) from Node 20.
func TestBitsAreNodes(t *testing.T) {
	data, err := os.ReadFile("testdata/node20.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var v [4]float64
		for i, field := range strings.Fields(line) {
			if v[i], err = strconv.ParseFloat(field, 64); err != nil {
				t.Fatal(err)
			}
		}
		same := func(call string, got, want float64) {
			if got != want && (!math.IsNaN(got) || !math.IsNaN(want)) {
				t.Errorf("%s = %v, want %v", call, got, want)
			}
		}
		same(fmt.Sprintf("Pow(%v, %v)", v[0], v[1]), Pow(v[0], v[1]), v[2])
		same(fmt.Sprintf("Log(%v)", v[0]), Log(v[0]), v[3])
	}
}

func TestLastBitDecides(t *testing.T) {
	if got := Log(196) / Log(14); got != 2.0000000000000004 {
		t.Errorf("log(14,196) = %v", got)
	}
}
