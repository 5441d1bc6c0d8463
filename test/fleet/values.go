package fleet

import (
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	day = 24 * time.Hour
	// nameAlphabet is the one from which the API server completes a generateName.
	nameAlphabet = "bcdfghjklmnpqrstvwxz2456789"
	hexAlphabet  = "0123456789abcdef"
)

// values fills an object's placeholders. What it lacks comes from its owner.
type values struct {
	own   map[string]string
	owner *values
}

func (v *values) get(name string) string {
	for ; v != nil; v = v.owner {
		if value, found := v.own[name]; found {
			return value
		}
	}
	panic("fleet: no value for $" + name)
}

// dice gives each object its own stream of random numbers, so that the object
// comes out the same whenever, and in whatever order, it is asked for.
type dice struct{ *rand.Rand }

type stream uint64

const (
	clusterStream stream = iota
	poolStream
	machineStream
	nodePoolStream
	nodeClaimStream
	nameStream
	nodeStream
	messageStream
)

func (f *Fleet) dice(s stream, index int) dice {
	return dice{rand.New(rand.NewPCG(f.options.Seed<<8|uint64(s), uint64(index)))}
}

func (d dice) text(alphabet string, length int) string {
	out := make([]byte, length)
	for i := range out {
		out[i] = alphabet[d.IntN(len(alphabet))]
	}
	return string(out)
}

func (d dice) pick(words ...string) string { return words[d.IntN(len(words))] }

func (d dice) uid() string {
	h := d.text(hexAlphabet, 30)
	return h[:8] + "-" + h[8:12] + "-4" + h[12:15] + "-a" + h[15:18] + "-" + h[18:]
}

func (d dice) awsID() string { return "0" + d.text(hexAlphabet, 16) }

func (d dice) between(low, high time.Duration) time.Duration {
	return low + time.Duration(d.Int64N(int64(high-low)))
}

// born starts the values of a new object of the given kinds: its uids, and the
// times at which it passed each stage of coming up.
func (f *Fleet) born(d dice, owner *values, minAge, maxAge time.Duration, kinds ...string) *values {
	v := &values{own: make(map[string]string, 24), owner: owner}
	for _, kind := range kinds {
		v.own[kind+"UID"] = d.uid()
	}
	at := f.options.Now.Add(-d.between(minAge, maxAge))
	v.own["created"] = timestamp(at)
	for _, stage := range []struct {
		name    string
		longest time.Duration
	}{
		{"accepted", 4 * time.Second}, {"launched", 45 * time.Second}, {"joined", 2 * time.Minute},
		{"ready", 40 * time.Second}, {"checked", 10 * time.Minute}, {"settled", minAge / 2},
	} {
		at = at.Add(d.between(stage.longest/3, stage.longest))
		v.own[stage.name] = timestamp(at)
	}
	return v
}

func (d dice) addInstance(v *values) {
	third, fourth := 64+d.IntN(192), 4+d.IntN(250)
	v.own["ip"] = fmt.Sprintf("10.0.%d.%d", third, fourth)
	v.own["node"] = fmt.Sprintf("ip-10-0-%d-%d.eu-west-1.compute.internal", third, fourth)
	v.own["zone"] = d.pick("eu-west-1a", "eu-west-1b", "eu-west-1c")
	v.own["instance"] = "i-" + d.awsID()
}

func timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
