package watch

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/go-faster/jx"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

// pageSize bounds what the API server reads from etcd at once. Its own cache may ignore it.
const pageSize = 500

// list makes a plain LIST at a resourceVersion, page by page, and returns the
// version that it got. again says whether to ask once more for a page that failed.
// client-go's pager will not do: it drops the limit when a list has expired.
func (s *source[T]) list(ctx context.Context, client rest.Interface, version string, again func(error) bool) ([]T, string, error) {
	var all []T
	for options := (metav1.ListOptions{ResourceVersion: version, Limit: pageSize}); ; {
		var p page[T]
		err := retry(ctx, again, func() error {
			response, err := open(ctx, s.request(client, options), silenceLimit, func() { again(errNoCredentials) })
			if err != nil {
				return err
			}
			defer response.Close()
			if p, err = s.readPage(jx.Decode(response, 64<<10)); err != nil {
				return response.cause(garbled{err})
			}
			return nil
		})
		if all = append(all, p.records...); err != nil || p.Continue == "" {
			return all, p.ResourceVersion, err
		}
		options.ResourceVersion, options.Continue = "", p.Continue
	}
}

type page[T any] struct {
	metav1.ListMeta
	records []T
}

// readPage decodes an object at a time, since a page can be a whole kind.
func (s *source[T]) readPage(stream *jx.Decoder) (page[T], error) {
	var (
		p        page[T]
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
			return json.Unmarshal(raw, &p.ListMeta)
		case key == "items" && stream.Next() == jx.Array:
			hasItems = true
			return stream.Arr(func(stream *jx.Decoder) error {
				raw, err := stream.Raw()
				if err != nil {
					return err
				}
				one.ResetBytes(raw)
				record, _, err := s.decode(&one)
				if err == nil && s.wants(record) {
					p.records = append(p.records, record)
				}
				s.feed.Progress()
				return err
			})
		}
		hasItems = hasItems || key == "items" && stream.Next() == jx.Null
		return stream.Skip()
	})
	// Any other JSON would read as an empty list, and wipe what is known.
	if err == nil && (!hasItems || p.ResourceVersion == "") {
		err = errors.New("it is not a list of objects")
	}
	return p, err
}
