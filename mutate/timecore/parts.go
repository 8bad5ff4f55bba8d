package timecore

import (
	"embed"

	"brood/mutate/parts"
)

//go:embed parts
var partFiles embed.FS

// Grammar has loops that bomb or scan, and trips that bring them more threads.
func (s *genetics) Grammar() *parts.Grammar {
	return parts.Embedded(partFiles, "parts", s.Dialect(), parts.Parsing(s.game, s))
}
