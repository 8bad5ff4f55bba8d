package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	bolt "go.etcd.io/bbolt"
)

// A run file is built under a hidden name beside its own, and gets its name
// only when it is whole.

const draftSuffix = ".draft"

func draftPrefix(path string) string { return "." + filepath.Base(path) + "." }

// build makes a file, with the permissions of its original if it has one.
func build(path string, original os.FileInfo, publish func(draft, path string) error, fill func(*bolt.DB) error) error {
	sweep(path)
	draft := filepath.Join(filepath.Dir(path), draftPrefix(path)+rand.Text()+draftSuffix)
	mode := os.FileMode(0o666)
	if original != nil {
		mode = 0o600
	}
	err := func() error {
		file, err := os.OpenFile(draft, os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		if err := file.Close(); err != nil {
			return err
		}
		db, _, err := openBolt(draft)
		if err != nil {
			return err
		}
		db.AllocSize = 0 // The file gets no room to spare.
		if err = fill(db); err == nil {
			err = settle(db)
		}
		if err := errors.Join(err, db.Close()); err != nil {
			return err
		}
		if original != nil {
			_ = os.Chmod(draft, original.Mode().Perm()) // Some file systems have no modes.
		}
		return publish(draft, path)
	}()
	_ = os.Remove(draft) // After a rename it is gone already.
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, withoutPath(err))
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// withoutPath drops the draft's name, which would mean nothing to a user.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// publishNew names a draft, unless the name is taken.
func publishNew(draft, path string) error {
	if os.Link(draft, path) == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return os.ErrExist
	}
	return os.Rename(draft, path) // The file system has no links.
}

// syncFolder makes a new name survive a power cut, where the system can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// sweep removes the drafts of path that killed processes left. One that stays
// only takes up room, so errors do not matter.
func sweep(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		middle, ours := strings.CutPrefix(entry.Name(), draftPrefix(path))
		if !ours || !strings.HasSuffix(middle, draftSuffix) || strings.Count(middle, ".") != 1 {
			continue
		}
		draft := filepath.Join(filepath.Dir(path), entry.Name())
		file, err := os.Open(draft)
		if err != nil {
			continue
		}
		inUse := locked(file)
		if _ = file.Close(); !inUse {
			_ = os.Remove(draft)
		}
	}
}
