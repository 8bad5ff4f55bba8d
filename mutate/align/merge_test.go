package align

import "testing"

func TestEditsAreMadeInAnotherVersion(t *testing.T) {
	for _, c := range []struct{ name, base, edited, version, want string }{
		{"apart", "mov $1, $2\njmp $-1", "add $1, $2\njmp $-1", "mov $1, $9\njmp $-1", "add $1, $9\njmp $-1"},
		{"one number", "jmp $10", "jmp $12", "jmp $100", "jmp $102"},
		{"one word", "mov $1", "add $1", "sub $1", "sub $1"},
		{"lines within a jump", "a x\nb y\njmp $-2", "a x\nnew q\nb y\njmp $-3", "a x\nb y\ngap z\ngap z\njmp $-4", "a x\nnew q\nb y\ngap z\ngap z\njmp $-5"},
		{"a dropped argument", "sum(a,num(4),7)", "sum(a,7)", "sum(b,num(4),9)", "sum(b,9)"},
		{"within a part that goes", "top\nf(a,b,c)\nend", "top\nf(a,new,b,c)\nend", "top\nend", "top\nend"},
	} {
		edits := Between(c.base, c.edited)
		if got := edits.ApplyTo(c.version); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if edits.ApplyTo(c.base) != c.edited || Between(c.base, c.base).ApplyTo(c.version) != c.version {
			t.Errorf("%s: a change on one side alone is not kept", c.name)
		}
	}
}
