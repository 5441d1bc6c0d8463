package resource

// A decoder's tables start afresh at these sizes, so that churn cannot grow them.
const (
	maxShared = 512
	maxTraits = 4096 // about one for each pool
)

// shared makes equal values once, so that records point to one copy.
type shared[V any] map[string]V

const maxKeyBytes = 400

func (s *shared[V]) get(key []byte, build func() V) V {
	if len(key) > maxKeyBytes {
		return build()
	}
	value, ok := (*s)[string(key)]
	if !ok {
		*s = withRoom(*s, maxShared)
		name := string(key) // before build, which may reuse the key's memory
		value = build()
		(*s)[name] = value
	}
	return value
}

// withRoom returns the table, or a new one if it is nil or full.
func withRoom[M ~map[K]V, K comparable, V any](table M, limit int) M {
	if table == nil || len(table) >= limit {
		return M{}
	}
	return table
}
