package load

import (
	"fmt"
	"os"
	"path/filepath"

	"brood/engine/source"
)

// Parts reads the player's own from folders, each of which has a subfolder for each kind. It returns their texts by their paths.
func (l Loader) Parts(folders []string) (map[string]string, error) {
	if folders == nil {
		return nil, nil
	}
	texts := map[string]string{}
	for _, folder := range folders {
		kinds, err := os.ReadDir(folder)
		if err != nil {
			return nil, fmt.Errorf("%w; --parts takes the folder that has a subfolder for each kind", pathError(folder, err))
		}
		before := len(texts)
		for _, kind := range kinds {
			if !IsClutter(kind.Name()) {
				if err := l.readKind(filepath.Join(folder, kind.Name()), texts); err != nil {
					return nil, err
				}
			}
		}
		if len(texts) == before {
			return nil, fmt.Errorf("%s has no parts; put each in a subfolder that is named for its kind, as in %s", folder, filepath.Join(folder, "paper", "mine.red"))
		}
	}
	return texts, nil
}

func (l Loader) readKind(folder string, texts map[string]string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is of no kind; --parts takes the folder above those that are named for kinds, such as mine for mine/paper/twin.red", folder)
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return pathError(folder, err)
	}
	for _, file := range files {
		if path := filepath.Join(folder, file.Name()); !IsClutter(file.Name()) {
			src, err := l.ReadText(path)
			if err != nil {
				return err
			}
			text := source.Plain(src)
			if text == "" {
				return fmt.Errorf("%s:1: it is empty, or is not a text file; write a part in it, or take it out", path)
			}
			texts[filepath.ToSlash(path)] = text
		}
	}
	return nil
}
