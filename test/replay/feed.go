package replay

import (
	"fmt"

	"github.com/go-faster/jx"

	"kube-condition-exporter/exporter/watch"
	"kube-condition-exporter/test/story"
)

// feed stands in for one list and watch.
type feed struct {
	watch.Health
	topic   topic
	replace func([]story.Change) error
	pass    func(story.Change) error

	// While a list is on its way, backlog holds the writes that its watch will bring after it.
	listing bool
	backlog []story.Change
}

func newFeed[T any](about topic, sink watch.Feed[T], decode func(*jx.Decoder) (T, string, error)) *feed {
	read := func(c story.Change) (T, error) {
		record, _, err := decode(jx.DecodeBytes(c.Object))
		if err != nil {
			err = fmt.Errorf("%s: %w", c.Key, err)
		}
		return record, err
	}
	f := &feed{Health: sink, topic: about}
	f.replace = func(objects []story.Change) (err error) {
		records := make([]T, len(objects))
		for i, object := range objects {
			if records[i], err = read(object); err != nil {
				return err
			}
		}
		sink.Replace(records)
		return nil
	}
	f.pass = func(c story.Change) error {
		record, err := read(c)
		switch {
		case err != nil:
		case c.Action == story.Delete:
			sink.Delete(record)
		default:
			sink.Apply(record)
		}
		return err
	}
	return f
}

func (f *feed) write(c story.Change) error {
	if f.listing {
		f.backlog = append(f.backlog, c)
		return nil
	}
	return f.pass(c)
}

func (f *feed) beginList() {
	f.listing, f.backlog = true, nil
}

// endList delivers the objects as they were when the list began, and then what has been written since.
func (f *feed) endList(objects []story.Change) error {
	if err := f.replace(objects); err != nil {
		return err
	}
	f.Up()
	f.listing = false
	for _, c := range f.backlog {
		if err := f.pass(c); err != nil {
			return err
		}
	}
	return nil
}
