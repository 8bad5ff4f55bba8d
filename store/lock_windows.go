package store

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// locked reports whether bbolt has the file open for writing. It locks the last
// byte that a file could have.
func locked(file *os.File) bool {
	handle, last := windows.Handle(file.Fd()), windows.Overlapped{Offset: math.MaxUint32, OffsetHigh: math.MaxUint32}
	err := windows.LockFileEx(handle, windows.LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &last)
	_ = windows.UnlockFileEx(handle, 0, 1, 0, &last)
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
