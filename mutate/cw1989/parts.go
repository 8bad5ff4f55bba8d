package cw1989

import (
	"embed"

	"brood/mutate/parts"
)

//go:embed parts
var partFiles embed.FS

// Grammar has papers, stones and scanners.
func (s *genetics) Grammar() *parts.Grammar {
	return parts.Embedded(partFiles, "parts", s.Dialect(), parts.Parsing(s.game, s))
}
