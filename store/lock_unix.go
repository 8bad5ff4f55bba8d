//go:build unix

package store

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// locked reports whether bbolt has the file open for writing.
func locked(file *os.File) bool {
	err := unix.Flock(int(file.Fd()), unix.LOCK_SH|unix.LOCK_NB)
	_ = unix.Flock(int(file.Fd()), unix.LOCK_UN)
	return errors.Is(err, unix.EWOULDBLOCK)
}
