package main

import (
	"testing"

	"brood/seeds/catalog"
	"brood/seeds/catalog/gametest"
)

func TestContract(t *testing.T) {
	game, err := catalog.BuiltIn().With(blotto).Open("blotto", nil)
	if err != nil {
		t.Fatal(err)
	}
	gametest.Check(t, game)
}
