// Package safefile writes files whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"brood/store/draft"
)

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// A pending file becomes its target when it is whole.
type pending struct {
	*os.File
	target string
}

// begin returns no draft for a device or a pipe, which can only be written in place. A private draft is
// its owner's alone; any other has the permissions of its target.
func begin(path string, private bool) (*pending, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	info, err := os.Stat(path)
	switch {
	case path == "":
		return nil, errors.New("the file's name is empty")
	case os.IsPathSeparator(path[len(path)-1]), err == nil && info.IsDir():
		return nil, errors.New("that is a folder, and a file's name is needed")
	case err == nil && !info.Mode().IsRegular():
		return nil, nil
	case err == nil && info.Mode().Perm()&0o200 == 0:
		return nil, fs.ErrPermission
	}
	mode := fs.FileMode(0o666)
	if private {
		mode = 0o600
	}
	file, err := draft.Create(path, mode)
	if err != nil {
		return nil, err
	}
	if info != nil && !private {
		_ = file.Chmod(info.Mode().Perm()) // Some file systems have no modes.
	}
	return &pending{file, path}, nil
}

// Check reports why Write would fail, as far as that can be known beforehand.
func Check(path string) error {
	d, err := begin(path, false)
	if d != nil {
		err = errors.Join(d.Close(), os.Remove(d.Name()))
	}
	return cannotWrite(path, err)
}

// Write replaces a file's content. If it fails, the old content is still there.
func Write(path string, data []byte) error { return write(path, data, false) }

// WritePrivate is Write for a file that only its owner may read.
func WritePrivate(path string, data []byte) error { return write(path, data, true) }

func write(path string, data []byte, private bool) error {
	d, err := begin(path, private)
	if err != nil {
		return cannotWrite(path, err)
	}
	if d == nil {
		return cannotWrite(path, os.WriteFile(path, data, 0o666))
	}
	_, err = d.Write(data)
	if err = errors.Join(err, d.Sync(), d.Close()); err == nil {
		err = os.Rename(d.Name(), d.target)
	}
	if err != nil {
		_ = os.Remove(d.Name()) // The first error is the one to report.
	}
	return cannotWrite(path, err)
}

// CheckFolder reports why a folder could not be made or written to.
func CheckFolder(folder string) error {
	if folder == "" {
		return errors.New("the folder's name is empty")
	}
	nearest := folder
	for _, err := os.Stat(nearest); err != nil && nearest != filepath.Dir(nearest); _, err = os.Stat(nearest) {
		nearest = filepath.Dir(nearest)
	}
	return cannotWrite(folder, errors.Unwrap(Check(filepath.Join(nearest, "brood-check"))))
}

// WriteFolder adds files to a folder, by name: all of them or none. It replaces nothing.
func WriteFolder(folder string, files map[string]string) error {
	if err := CheckFolder(folder); err != nil {
		return err
	}
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if old, err := os.ReadFile(path); errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, name)
		} else if string(old) != files[name] {
			return fmt.Errorf("%s exists and differs, so nothing was written; remove it, or choose another folder", path)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(folder, err)
	}
	for i, name := range missing {
		if err := Write(filepath.Join(folder, name), []byte(files[name])); err != nil {
			for _, written := range missing[:i] {
				_ = os.Remove(filepath.Join(folder, written)) // The first error is the one to report.
			}
			return err
		}
	}
	return nil
}
