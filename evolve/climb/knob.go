package climb

import (
	"os"
	"strconv"
)

func K(name string, usual float64) float64 {
	if v, err := strconv.ParseFloat(os.Getenv("K_"+name), 64); err == nil {
		return v
	}
	return usual
}
