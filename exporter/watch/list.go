package watch

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/go-faster/jx"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// list makes a plain LIST, which servers without streaming lists need. A whole
// kind comes in one response, so it is decoded an object at a time.
func (s *source[T]) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	s.beginList(false)
	response, err := open(ctx, s.request(options), silenceLimit)
	if err != nil {
		s.fail(ctx, err)
		return nil, err
	}
	defer response.Close()
	list, err := s.readList(jx.Decode(response, 256<<10))
	if err != nil {
		err = response.cause(garbled{err})
		s.fail(ctx, err)
		return nil, err
	}
	return list, nil
}

func (s *source[T]) readList(stream *jx.Decoder) (*metav1.List, error) {
	var (
		list     metav1.List
		hasItems bool
		one      jx.Decoder
	)
	err := stream.Obj(func(stream *jx.Decoder, key string) error {
		switch {
		case key == "metadata":
			raw, err := stream.Raw()
			if err != nil {
				return err
			}
			return json.Unmarshal(raw, &list.ListMeta)
		case key == "items" && stream.Next() == jx.Array:
			hasItems = true
			return stream.Arr(func(stream *jx.Decoder) error {
				raw, err := stream.Raw()
				if err != nil {
					return err
				}
				one.ResetBytes(raw)
				object, err := s.read(&one)
				list.Items = append(list.Items, runtime.RawExtension{Object: object})
				s.feed.Progress()
				return err
			})
		}
		hasItems = hasItems || key == "items" && stream.Next() == jx.Null
		return stream.Skip()
	})
	// Any other JSON would read as an empty list, and wipe what is known.
	if err == nil && (!hasItems || list.ResourceVersion == "") {
		err = errors.New("it is not a list of objects")
	}
	return &list, err
}
