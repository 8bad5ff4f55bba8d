package report

import (
	"testing"
)

func TestMarkersOfUnknownEffectComeLast(t *testing.T) {
	markers := []Marker{{Name: "unknown"}, {Name: "unsure", Effect: 5, Margin: 40, Points: make([]Point, 2)}}
	if first := ByEffect(markers)[0].Name; first != "unsure" {
		t.Errorf("%s comes first", first)
	}
}
