package app

import (
	"os"
	"regexp"
	"strconv"
	"strings"

	"brood/evolve/cluster"
)

var (
	// secretFlag matches a flag whose value may be a secret, with any value joined to it.
	secretFlag = regexp.MustCompile(`(?s)^(--?(?:token|password|user|creds|nkey|tlskey))(?:[= :](.+))?$`)
	// userInfo matches what comes before the host, in an argument that may be an address.
	userInfo = regexp.MustCompile(`(?s)^(?:--?[\w-]+=)?(?:\w+://)?(.+)@`)
	// hostAndPort tells an address from a file with @ in its name.
	hostAndPort = regexp.MustCompile(`@[^@/\s]+:\d+(?:[/,]|$)`)
)

// hideSecrets takes the secrets of a command line out of an error's text. It goes by the
// arguments, since a slip can put a secret in any place that an error quotes.
func hideSecrets(text, command string, args []string) string {
	hide := func(secret, mask string) {
		quoted := strconv.Quote(secret)
		text = strings.ReplaceAll(text, quoted[1:len(quoted)-1], mask)
		text = strings.ReplaceAll(text, secret, mask)
	}
	// A value may be as short as a word of the text, so it is hidden only where quoted whole.
	values := []string{os.Getenv("NATS_TOKEN"), os.Getenv("NATS_PASSWORD")}
	takesFiles := command != "" && command != "worker"
	for i, arg := range args {
		flag := secretFlag.FindStringSubmatch(arg)
		if flag != nil && flag[2] != "" {
			hide(strings.TrimLeft(arg, "-"), strings.TrimLeft(flag[1], "-")+"=***")
		} else if flag != nil && i+1 < len(args) {
			values = append(values, args[i+1])
		}
		address := userInfo.FindStringSubmatch(arg)
		if address != nil && (!takesFiles || hostAndPort.MatchString(arg)) {
			hide(address[1]+"@", "***@")
		}
	}
	for _, value := range values {
		if value != "" {
			text = strings.ReplaceAll(text, strconv.Quote(value), `"***"`)
		}
	}
	return cluster.Redact(text)
}
