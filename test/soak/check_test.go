package main

import "testing"

func TestCheckFlatTellsALeakFromWarmingUp(t *testing.T) {
	for name, test := range map[string]struct {
		heap  func(scrape int) int
		leaks bool
	}{
		"warming up": {func(scrape int) int { return 100 + 10*min(scrape, 20) }, false},
		"a sawtooth": {func(scrape int) int { return 100 + 10*(scrape%6) }, false},
		"a leak":     {func(scrape int) int { return 300 + scrape }, true},
	} {
		var readings []reading
		for scrape := range 120 {
			readings = append(readings, reading{heapGoal: float64(test.heap(scrape))})
		}
		if err := checkFlat(readings); (err != nil) != test.leaks {
			t.Errorf("%s: %v", name, err)
		}
	}
}
