package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/prometheus/prometheus/model/labels"
	"github.com/prometheus/prometheus/model/textparse"
)

// Sample is one series of a scrape.
type Sample struct {
	Name   string
	Labels map[string]string
	Value  float64
}

// String writes the sample with its labels in order.
func (s Sample) String() string {
	return fmt.Sprintf("%s%s %v", s.Name, labels.FromMap(s.Labels), s.Value)
}

// Scrape is a list of samples.
type Scrape []Sample

// ParseScrape reads an exposition with Prometheus' own parser. A series that
// appears twice is an error, as Prometheus would drop a sample.
func ParseScrape(text string) (Scrape, error) {
	var scrape Scrape
	seen := map[string]bool{}
	parser := textparse.NewPromParser([]byte(text), labels.NewSymbolTable(), false)
	for {
		entry, err := parser.Next()
		if errors.Is(err, io.EOF) {
			return scrape, nil
		}
		if err != nil {
			return nil, fmt.Errorf("parsing the scrape: %w", err)
		}
		if entry != textparse.EntrySeries {
			continue
		}
		var series labels.Labels
		parser.Labels(&series)
		id := string(series.Bytes(nil))
		if seen[id] {
			return nil, fmt.Errorf("the scrape has %s twice", series)
		}
		seen[id] = true
		sample := Sample{Name: series.Get("__name__"), Labels: series.Map()}
		delete(sample.Labels, "__name__")
		_, _, sample.Value = parser.Series()
		scrape = append(scrape, sample)
	}
}

// Select returns the samples of a metric that have the given labels, which are
// pairs of name and value: Select("up", "job", "node").
func (s Scrape) Select(name string, pairs ...string) Scrape {
	var selected Scrape
	for _, sample := range s {
		matches := sample.Name == name
		for i := 0; matches && i < len(pairs); i += 2 {
			matches = sample.Labels[pairs[i]] == pairs[i+1]
		}
		if matches {
			selected = append(selected, sample)
		}
	}
	return selected
}

// Sum adds up the samples' values.
func (s Scrape) Sum() float64 {
	var sum float64
	for _, sample := range s {
		sum += sample.Value
	}
	return sum
}

// Lines returns the samples as sorted text, for comparing two scrapes.
func (s Scrape) Lines() []string {
	lines := make([]string, len(s))
	for i, sample := range s {
		lines[i] = sample.String()
	}
	slices.Sort(lines)
	return lines
}

// String writes a sample on each line.
func (s Scrape) String() string { return strings.Join(s.Lines(), "\n") }

// ScrapeAPIServer returns the API server's own metrics, which tell what it was asked.
func (c *Cluster) ScrapeAPIServer(ctx context.Context) (Scrape, error) {
	text, err := c.Client.Discovery().RESTClient().Get().AbsPath("/metrics").DoRaw(ctx)
	if err != nil {
		return nil, err
	}
	return ParseScrape(string(text))
}
