package terminal

import (
	"fmt"

	"github.com/urfave/cli/v2"
)

// A Command is one of brood's. Its flags fill in the variables that run reads.
type Command struct {
	Name, Usage, Description string
	// Args names its arguments. Without that it takes none.
	Args  string
	Flags []cli.Flag
	// Groups, if not nil, sort its flags in the help. Those that no group lists go in the first.
	Groups []FlagGroup
	Run    func(args []string) error
}

// A UsageError is a mistake on the command line, which ends in status 2.
type UsageError struct{ error }

// Usagef words a mistake on the command line.
func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// Usage marks an error as a mistake on the command line.
func Usage(err error) error { return UsageError{err} }
