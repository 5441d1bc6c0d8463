package resource

import (
	"bytes"
	"hash/fnv"
	"math"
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

// pair reads a member whose value is a string.
func pair[D any](set func(d *D, key, value []byte)) func(*D, []byte, *jx.Decoder) error {
	return func(d *D, key []byte, json *jx.Decoder) error {
		if json.Next() != jx.String {
			return json.Skip()
		}
		value, err := json.StrBytes()
		if err == nil {
			set(d, key, value)
		}
		return err
	}
}

// text passes on a string's bytes, which last as long as the JSON does.
func text[D any](set func(*D, []byte)) reader[D] {
	return scalar(jx.String, (*jx.Decoder).StrBytes, set)
}

// The API server writes booleans and integers one way, but a saved file may have
// been through a tool or an editor that wrote "true", "3" or 3.0.

func boolean[D any](set func(*D, bool)) reader[D] {
	return literal(func(text []byte) (bool, error) { return strconv.ParseBool(string(text)) }, set)
}

func integer[D any](set func(*D, int64)) reader[D] {
	return literal(func(text []byte) (int64, error) {
		n, err := strconv.ParseInt(string(text), 10, 64)
		if err != nil {
			if f, notFloat := strconv.ParseFloat(string(text), 64); notFloat == nil && f == math.Trunc(f) && math.Abs(f) < 1<<53 {
				return int64(f), nil
			}
		}
		return n, err
	}, set)
}

// literal reads a value with or without quotes. A draft that counts malformed fields is told of one that does not parse.
func literal[D, V any](parse func([]byte) (V, error), set func(*D, V)) reader[D] {
	return func(d *D, json *jx.Decoder) error {
		if kind := json.Next(); kind != jx.Number && kind != jx.Bool && kind != jx.String {
			return json.Skip()
		}
		raw, err := json.Raw()
		if err != nil {
			return err
		}
		if value, err := parse(bytes.Trim(raw, "\" \t\r\n")); err == nil {
			set(d, value)
		} else {
			noteMalformed(d)
		}
		return nil
	}
}

func noteMalformed[D any](d *D) {
	if counter, counts := any(d).(interface{ malformed() }); counts {
		counter.malformed()
	}
}

func (d *draft) malformed() { d.malformedFields++ }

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
		if t, readable := parseTime(value); !readable {
			noteMalformed(draft)
		} else if t > 0 {
			set(draft, t)
		}
	})
}

func parseTime(value []byte) (Time, bool) {
	var t time.Time
	err := t.UnmarshalText(value)
	// Python's client puts a space before the time, and strftime no colon in the zone.
	for _, layout := range [...]string{"2006-01-02 15:04:05Z07:00", "2006-01-02T15:04:05Z0700"} {
		if err != nil {
			t, err = time.Parse(layout, string(value))
		}
	}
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
