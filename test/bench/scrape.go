package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/klauspost/compress/gzip"
)

// prometheusAccept is what Prometheus 3 sends by default (scrape/scrape.go).
const prometheusAccept = "application/openmetrics-text;version=1.0.0;escaping=allow-utf-8;q=0.7," +
	"application/openmetrics-text;version=0.0.1;q=0.6,text/plain;version=1.0.0;escaping=allow-utf-8;q=0.5," +
	"text/plain;version=0.0.4;q=0.4,*/*;q=0.3"

// The values of Accept-Encoding.
const (
	gzipped = "gzip"
	plain   = "identity"
)

// scraper keeps its connection between scrapes, as Prometheus does.
type scraper struct {
	url    string
	client *http.Client
}

func newScraper(url string) *scraper {
	return &scraper{url, &http.Client{Transport: &http.Transport{DisableCompression: true}}}
}

// scrapeCost is that of the whole response, up to its last byte.
type scrapeCost struct {
	read      time.Duration
	wireBytes int64
}

// scrape hands the text to consume, which must read all of it. With no consume, it only measures.
func (s *scraper) scrape(ctx context.Context, encoding string, consume func(io.Reader) error) (cost scrapeCost, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return cost, err
	}
	request.Header.Set("Accept", prometheusAccept)
	request.Header.Set("Accept-Encoding", encoding)
	request.Header.Set("X-Prometheus-Scrape-Timeout-Seconds", "10")
	start := time.Now()
	response, err := s.client.Do(request)
	if err != nil {
		return cost, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return cost, fmt.Errorf("%s answers %s", s.url, response.Status)
	}
	if consume == nil {
		// io.Discard reads 8 kB at a time, which would slow a long response.
		cost.wireBytes, err = io.CopyBuffer(struct{ io.Writer }{io.Discard}, response.Body, make([]byte, 256<<10))
		cost.read = time.Since(start)
		return cost, err
	}
	var text io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == gzipped {
		if text, err = gzip.NewReader(text); err != nil {
			return cost, err
		}
	}
	return cost, consume(text)
}

// census is what one scrape holds. It is taken line by line, as the largest
// scrapes have millions.
type census struct {
	series, bytes int
	count         map[string]int     // series by family
	sum           map[string]float64 // values by family
	marked        map[string]bool    // as in contents
	attempts      map[int]int        // messages, by the attempt that they speak of
}

func (s *scraper) census(ctx context.Context) (c census, err error) {
	_, err = s.scrape(ctx, gzipped, func(text io.Reader) (err error) {
		c, err = takeCensus(text)
		return err
	})
	return c, err
}

func takeCensus(r io.Reader) (census, error) {
	c := census{count: map[string]int{}, sum: map[string]float64{}, marked: map[string]bool{}, attempts: map[int]int{}}
	name := regexp.MustCompile(`[{,]name="([^"]*)"`)
	attempt := regexp.MustCompile(`attempt (\d+) failed`)
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 256<<10), 256<<10)
	for lines.Scan() {
		line := lines.Bytes()
		c.bytes += len(line) + 1
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		end := bytes.IndexAny(line, "{ ")
		value, err := strconv.ParseFloat(string(line[bytes.LastIndexByte(line, ' ')+1:]), 64)
		if end < 0 || err != nil {
			return c, fmt.Errorf("the scrape has a line that is no sample: %q", line)
		}
		family := string(line[:end])
		c.series++
		c.count[family]++
		c.sum[family] += value
		if family == "kube_condition_finding_info" {
			if match := attempt.FindSubmatch(line); match != nil {
				number, _ := strconv.Atoi(string(match[1]))
				c.attempts[number]++
			}
		}
		if value == 1 && bytes.Contains(line, []byte(`reason="`+marker+`"`)) && bytes.Contains(line, []byte(`status="False"`)) {
			if match := name.FindSubmatch(line); match != nil {
				c.marked[string(match[1])] = true
			}
		}
	}
	return c, lines.Err()
}

func (c census) hasUpdates(want contents) error {
	if !maps.Equal(c.marked, want.marked) {
		return fmt.Errorf("the %d Machines that the scrape shows as changed are not the %d that are", len(c.marked), len(want.marked))
	}
	return nil
}

func expect(what string, got, want int) error {
	if got != want {
		return fmt.Errorf("the scrape has %d %s, not %d", got, what, want)
	}
	return nil
}
