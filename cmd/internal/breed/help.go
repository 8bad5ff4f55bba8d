package breed

import (
	"brood/cmd/internal/terminal"
)

// flagGroups sort the help of run, tune and resume.
func (c commands) flagGroups() []terminal.FlagGroup {
	rules := "game"
	for _, o := range c.load.Games.Options() {
		rules += " " + o.Name
	}
	return []terminal.FlagGroup{
		{Heading: "THE RUN"},
		{Heading: "WHEN TO STOP", Flags: "time generations battles until-stalled"},
		{Heading: "OPPONENTS", Flags: "hill add-hill drop-hill weight at-least holdout coevolve skip-bad"},
		{Heading: "WHAT TO BREED FROM", Flags: "init init-only parts design avoid add"},
		{Heading: "THE GAME AND ITS RULES", Flags: rules},
		{Heading: "THE SEARCH", Flags: "population children mutations crossover points fitness without"},
		{Heading: "THE WORKBENCH", Flags: "serve listen"},
		{Heading: "A CLUSTER", Flags: "hub nats creds nkey user password token tlsca tlscert tlskey tlsfirst"},
	}
}
