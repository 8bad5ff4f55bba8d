package boltfile

import "bytes"

// Check tests all that bbolt takes on trust when it writes to a file of
// top-level buckets, and calls visit with every value.
func (s *Snapshot) Check(visit func(bucket, key, value []byte) error) error {
	used := make([]bool, s.pages)
	var walk func(p *page, bucket []byte, last *[]byte, depth int) error
	walk = func(p *page, bucket []byte, last *[]byte, depth int) error {
		if depth > maxDepth {
			return damaged("its pages form a loop")
		}
		if err := claim(used, p); err != nil {
			return err
		}
		for i := range p.count {
			key, value, flags := p.element(i)
			var child *page
			var err error
			switch {
			case bytes.Compare(key, *last) <= 0:
				err = damaged("its keys are out of order")
			case !p.leaf:
				if child, err = s.page(p.child(i)); err != nil {
					return err
				}
				if child.count == 0 || !bytes.Equal(child.key(0), key) {
					return damaged("page %d does not begin where its index says", p.child(i))
				}
				err = walk(child, bucket, last, depth+1)
			case bucket == nil && flags == bucketFlag:
				if child, err = s.bucketRoot(value); err != nil {
					return err
				}
				*last, err = key, walk(child, key, new([]byte), 0)
			case bucket != nil && flags == 0:
				*last, err = key, visit(bucket, key, value)
			default:
				err = damaged("a value has wrong flags")
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	root, err := s.page(s.root)
	if err != nil {
		return err
	}
	return walk(root, nil, new([]byte), 0)
}

// claim marks the pages that p covers. An inline page covers none, and has id 0.
func claim(used []bool, p *page) error {
	id := order.Uint64(p.data)
	if len(p.data) < PageSize {
		if id != 0 || order.Uint32(p.data[12:]) != 0 {
			return damaged("an inline bucket has a wrong header")
		}
		return nil
	}
	for i := range uint64(len(p.data) / PageSize) {
		if id+i >= uint64(len(used)) || used[id+i] {
			return damaged("page %d is used twice", id+i)
		}
		used[id+i] = true
	}
	return nil
}

// BothHeaders reports whether both of the file's headers are sound. With one,
// the snapshot is whole, but may be the commit before the last.
func (s *Snapshot) BothHeaders() bool { return s.metas == 2 }
