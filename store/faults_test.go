package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"unsafe"

	bolt "go.etcd.io/bbolt"
)

// writeFunc returns the function through which bbolt writes every page.
func writeFunc(db *bolt.DB) *func([]byte, int64) (int, error) {
	field := reflect.ValueOf(db).Elem().FieldByName("ops").FieldByName("writeAt")
	return (*func([]byte, int64) (int, error))(unsafe.Pointer(field.UnsafeAddr()))
}

// Each write of a commit fails in turn, after none, some or all of its bytes.
// What is left is also what a crash at that instant would leave.
func TestAFailedWriteLosesOnlyItsCommit(t *testing.T) {
	_, generations := bred()
	whole, full := write(t, 60, 60), errors.New("no space left")
	for step, failed := 0, true; failed; step++ {
		path := write(t, 30, 10)
		w := must(Resume(path, games))
		original, writes := *writeFunc(w.db), 0
		*writeFunc(w.db) = func(page []byte, offset int64) (int, error) {
			if writes++; writes <= step/3 {
				return original(page, offset)
			}
			n, _ := original(page[:[]int{0, 50, len(page)}[step%3]], offset)
			return n, full
		}
		err := w.Commit(generations[31:45]...)
		if failed = err != nil; failed && !errors.Is(err, full) || !failed && step < 9 {
			t.Fatalf("step %d: %v", step, err)
		}
		if err := w.Close(); err != nil {
			t.Fatal(err)
		}
		finish(t, path, 60, 60)
		sameRun(t, path, whole)
	}
}

func TestDamageIsAnErrorOrHarmless(t *testing.T) {
	sound := write(t, 40, 4)
	want, original := must(everything(sound)), must(os.ReadFile(sound))
	original = original[:(len(bytes.TrimRight(original, "\x00"))/4096+1)*4096]
	rng, path, noticed := rand.New(rand.NewPCG(1, 2)), filepath.Join(t.TempDir(), "damaged.db"), 0
	for i := range 400 {
		damaged, page := bytes.Clone(original), 4096*rng.IntN(len(original)/4096)
		switch i % 8 {
		case 0:
			damaged = damaged[:rng.IntN(len(damaged))]
		case 1:
			clear(damaged[page : page+4096])
		case 2:
			damaged[rng.IntN(len(damaged))] ^= 1 << rng.IntN(8)
		case 3:
			copy(damaged[page+8:page+4096], original[4096*rng.IntN(len(original)/4096)+8:])
		default: // A page's header and first elements steer the reader.
			damaged[page+rng.IntN(16<<(i%4))] ^= 1 << rng.IntN(8)
		}
		if err := os.WriteFile(path, damaged, 0o666); err != nil {
			t.Fatal(err)
		}
		got, err := everything(path)
		if err == nil && got != want {
			t.Fatalf("copy %d, damaged at page %d, reads wrongly", i, page/4096)
		}
		w, err := Resume(path, games)
		if err == nil { // Then it must be safe to write to.
			_, generations := bred()
			if err := errors.Join(w.Commit(generations[41:]...), w.Close()); err != nil {
				t.Fatalf("copy %d: %v", i, err)
			}
			if _, err := everything(path); err != nil {
				t.Fatalf("copy %d, resumed: %v", i, err)
			}
			continue
		}
		if noticed++; !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrForeign) || !bytes.Equal(must(os.ReadFile(path)), damaged) {
			t.Fatalf("copy %d was changed, or got the error %v", i, err)
		}
	}
	if t.Log(noticed, "of 400 were refused"); noticed < 80 {
		t.Error("the damage hardly ever fell on data")
	}
}

func TestForeignAndNewerFiles(t *testing.T) {
	edit := func(path string, change func(*bolt.Tx) error) string {
		db := must(bolt.Open(path, 0o666, &bolt.Options{PageSize: 4096}))
		if err := errors.Join(db.Update(change), db.Close()); err != nil {
			t.Fatal(err)
		}
		return path
	}
	folder := t.TempDir()
	empty := filepath.Join(folder, "empty")
	if err := os.WriteFile(empty, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]error{
		empty: ErrForeign, folder: ErrForeign, "store.go": ErrForeign, filepath.Join(folder, "absent"): os.ErrNotExist,
		edit(filepath.Join(folder, "other"), func(tx *bolt.Tx) error { return put(tx, []byte("users"), formatKey, nil) }): ErrForeign,
		edit(write(t, 1, 1), func(tx *bolt.Tx) error { return put(tx, runBucket, formatKey, []byte("4")) }):               ErrNewer,
	} {
		before, _ := os.ReadFile(path)
		_, err := Resume(path, games)
		if after, _ := os.ReadFile(path); !errors.Is(err, want) || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v, want %v and no change", path, err, want)
		}
	}
}
