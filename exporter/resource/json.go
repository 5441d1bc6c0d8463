package resource

import (
	"hash/fnv"
	"regexp"
	"strconv"
	"time"

	"github.com/go-faster/jx"
)

// A reader consumes one JSON value into a draft. A value of the wrong type is
// skipped as if absent, so one bad field never costs the rest of an object. An
// error means that the JSON itself is broken.
type reader[D any] func(*D, *jx.Decoder) error

// fields says which keys of a JSON object are wanted.
type fields[D any] map[string]reader[D]

func object[D any](wanted fields[D]) reader[D] {
	return members(func(draft *D, key []byte, json *jx.Decoder) error {
		if read, ok := wanted[string(key)]; ok {
			return read(draft, json)
		}
		return json.Skip()
	})
}

func members[D any](read func(*D, []byte, *jx.Decoder) error) reader[D] {
	return func(draft *D, json *jx.Decoder) error {
		if json.Next() != jx.Object {
			return json.Skip()
		}
		iter, err := json.ObjIter()
		for err == nil && iter.Next() {
			err = read(draft, iter.Key(), json)
		}
		if err != nil {
			return err
		}
		return iter.Err()
	}
}

// list reads each item, then calls done, if given.
func list[D any](item reader[D], done func(*D)) reader[D] {
	return func(draft *D, json *jx.Decoder) error {
		if json.Next() != jx.Array {
			return json.Skip()
		}
		iter, err := json.ArrIter()
		for err == nil && iter.Next() {
			if err = item(draft, json); err == nil && done != nil {
				done(draft)
			}
		}
		if err != nil {
			return err
		}
		return iter.Err()
	}
}

// text passes on a string's bytes, which last as long as the JSON does.
func text[D any](set func(*D, []byte)) reader[D] {
	return scalar(jx.String, (*jx.Decoder).StrBytes, set)
}

func boolean[D any](set func(*D, bool)) reader[D] {
	return scalar(jx.Bool, (*jx.Decoder).Bool, set)
}

func integer[D any](set func(*D, int64)) reader[D] {
	return scalar(jx.Number, (*jx.Decoder).Raw, func(draft *D, raw jx.Raw) {
		if n, err := strconv.ParseInt(string(raw), 10, 64); err == nil {
			set(draft, n)
		}
	})
}

func scalar[D, V any](want jx.Type, get func(*jx.Decoder) (V, error), set func(*D, V)) reader[D] {
	return func(draft *D, json *jx.Decoder) error {
		if json.Next() != want {
			return json.Skip()
		}
		value, err := get(json)
		if err == nil {
			set(draft, value)
		}
		return err
	}
}

func timestamp[D any](set func(*D, Time)) reader[D] {
	return text(func(draft *D, value []byte) {
		if t, _ := parseTime(value); t > 0 {
			set(draft, t)
		}
	})
}

func parseTime(value []byte) (Time, bool) {
	var t time.Time
	err := t.UnmarshalText(value)
	return TimeOf(t), err == nil
}

func duration[D any](set func(*D, time.Duration)) reader[D] {
	return text(func(draft *D, value []byte) {
		if d, err := time.ParseDuration(string(value)); err == nil && d > 0 {
			set(draft, d)
		}
	})
}

func hash(value []byte) uint64 {
	h := fnv.New64a()
	h.Write(value)
	return h.Sum64()
}

var majorMinor = regexp.MustCompile(`^v?(\d{1,3})\.(\d{1,3})`)

// ParseMinor reads a version such as 1.34 or v1.33.7-eks-4f2d9aa; 0 if it is none.
func ParseMinor(version string) Minor {
	parts := majorMinor.FindStringSubmatch(version)
	if parts == nil {
		return 0
	}
	major, _ := strconv.Atoi(parts[1])
	minor, _ := strconv.Atoi(parts[2])
	return Minor(major*1000 + minor)
}

func (m Minor) String() string { return strconv.Itoa(int(m/1000)) + "." + strconv.Itoa(int(m%1000)) }
