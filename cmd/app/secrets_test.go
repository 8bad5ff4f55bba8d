package app

import (
	"bytes"
	"strings"
	"testing"

	"brood/seeds/catalog"
)

func TestNoErrorQuotesASecret(t *testing.T) {
	t.Setenv("NATS_PASSWORD", "sesame2")
	// Each is refused before anything is connected to.
	for _, args := range [][]string{
		{"worker", "sesame@hub:4222"},
		{"worker", "sesame"},
		{"worker", "--workers", "sesame@hub"},
		{"worker", "--workers=open \"sesame\"@hub:4222"},
		{"worker", "--workers", "--token=sesame"},
		{"worker", "--token sesame"},
		{"worker", "--tlsfirst=sesame@hub:4222"},
		{"worker", "--nats", "--token=sesame"},
		{"worker", "--nats", "nats://me:sesame"},
		{"run", "sesame@hub"},
		{"run", "sesame2"},
		{"run", "--time", "sesame@hub:4222"},
		{"run", "--time", "--password", "sesame"},
		{"resume", "--user", "me", "sesame"},
		{"status", "sesame@hub:4222"},
		{"status", "--db", "sesame@hub:4222"},
		{"check", "sesame@hub:4222,sesame@other:4222"},
		{"help", "sesame@hub:4222"},
		{"sesame@hub"},
	} {
		var output bytes.Buffer
		status := exitStatus(catalog.BuiltIn(), append([]string{"brood"}, args...), nil, &output, &output)
		if status == 0 || strings.Contains(output.String(), "sesame") {
			t.Errorf("%q gives status %d and\n%s", args, status, &output)
		}
	}
	const plain = "me@2x.vna:1:3: bad"
	got := hideSecrets(plain, "check", []string{"check", "me@2x.vna"})
	if got != plain {
		t.Errorf("an error in a file becomes %q", got)
	}
}
