package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"kube-condition-exporter/test/cluster"
	"kube-condition-exporter/test/fleet"
)

// churn changes a fleet at random, keeping its size. Names, uids, reasons and
// messages are never used twice, so whatever the exporter fails to forget piles up.
type churn struct {
	fleet *fleet.Fleet
	dice  *rand.Rand
	// lives counts how often each machine was replaced.
	lives []int
	// draining marks the machines whose next change is their replacement.
	draining         []bool
	writes, replaced int
}

func newChurn(machines int, seed uint64) (*churn, error) {
	f, err := fleet.New(fleet.Options{Machines: machines, Seed: seed, Now: time.Now()})
	if err != nil {
		return nil, err
	}
	return &churn{fleet: f, dice: rand.New(rand.NewPCG(seed, 0)), lives: make([]int, machines), draining: make([]bool, machines)}, nil
}

func (ch *churn) load(ctx context.Context, c *cluster.Cluster) error {
	if err := c.InstallCRDs(ctx, cluster.SmallCRDs(2026)...); err != nil {
		return err
	}
	var objects [][]byte
	for object := range ch.fleet.Objects() {
		objects = append(objects, object.JSON)
	}
	return c.Load(ctx, objects)
}

func (ch *churn) step(ctx context.Context, c *cluster.Cluster) error {
	i := ch.dice.IntN(len(ch.lives))
	members, err := ch.rename(i, ch.fleet.Members(i)...)
	if err != nil {
		return err
	}
	if ch.draining[i] {
		if err := c.Delete(ctx, members...); err != nil {
			return err
		}
		ch.lives[i]++
		ch.draining[i] = false
		ch.replaced++
		ch.writes += 2 * len(members)
		if members, err = ch.rename(i, ch.fleet.Members(i)...); err != nil {
			return err
		}
		return c.Put(ctx, members...)
	}

	states := []fleet.State{fleet.Recovered, fleet.Recovered, fleet.Recovered, fleet.Outdated, fleet.NodeNotReady, fleet.DrainBlocked}
	state := states[ch.dice.IntN(len(states))]
	ch.draining[i] = state == fleet.DrainBlocked
	since := time.Now().Add(-time.Duration(ch.dice.IntN(60)) * time.Minute)
	changed, err := ch.rename(i, ch.fleet.Machine(i, state, since))
	if err != nil {
		return err
	}
	ch.writes++
	machine := changed[0]
	for _, words := range []string{"NodeNotHealthy", "container runtime is down"} {
		machine = bytes.ReplaceAll(machine, []byte(words), fmt.Append(nil, words, ch.writes))
	}
	return c.Put(ctx, machine)
}

// rename gives objects of machine i the names and uids of its present life.
func (ch *churn) rename(i int, objects ...fleet.Object) ([][]byte, error) {
	texts := make([][]byte, len(objects))
	for n, object := range objects {
		texts[n] = object.JSON
	}
	if ch.lives[i] == 0 {
		return texts, nil
	}
	for _, member := range ch.fleet.Members(i) {
		var head struct{ Metadata struct{ Name, UID string } }
		if err := json.Unmarshal(member.JSON, &head); err != nil {
			return nil, err
		}
		for _, old := range []string{head.Metadata.Name, head.Metadata.UID} {
			for n := range texts {
				texts[n] = bytes.ReplaceAll(texts[n], fmt.Appendf(nil, "%q", old), fmt.Appendf(nil, `"%s-%d"`, old, ch.lives[i]))
			}
		}
	}
	return texts, nil
}
