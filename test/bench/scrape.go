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
	"slices"
	"strconv"
	"time"

	"github.com/klauspost/compress/gzip"
)

// prometheusAccept is what Prometheus 3 sends by default (scrape/scrape.go).
const prometheusAccept = "application/openmetrics-text;version=1.0.0;escaping=allow-utf-8;q=0.7," +
	"application/openmetrics-text;version=0.0.1;q=0.6,text/plain;version=1.0.0;escaping=allow-utf-8;q=0.5," +
	"text/plain;version=0.0.4;q=0.4,*/*;q=0.3"

// scraper keeps its connection between scrapes, as Prometheus does.
type scraper struct {
	url, encoding string
	client        *http.Client
	compressed    bytes.Buffer
}

func newScraper(url string, acceptGzip bool) *scraper {
	s := &scraper{url: url, encoding: "identity", client: &http.Client{Transport: &http.Transport{DisableCompression: true}}}
	if acceptGzip {
		s.encoding = "gzip"
	}
	return s
}

type scrapeCost struct {
	// read ends with the response's last byte; decompress comes after it.
	read, decompress time.Duration
	wireBytes        int64
}

// scrape hands the exposition to consume, which must read all of it.
func (s *scraper) scrape(ctx context.Context, consume func(io.Reader) (int64, error)) (cost scrapeCost, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return cost, err
	}
	request.Header.Set("Accept", prometheusAccept)
	request.Header.Set("Accept-Encoding", s.encoding)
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
	if response.Header.Get("Content-Encoding") != "gzip" {
		cost.wireBytes, err = consume(response.Body)
		cost.read = time.Since(start)
		return cost, err
	}
	s.compressed.Reset()
	if cost.wireBytes, err = s.compressed.ReadFrom(response.Body); err != nil {
		return cost, err
	}
	cost.read = time.Since(start)
	text, err := gzip.NewReader(&s.compressed)
	if err != nil {
		return cost, err
	}
	_, err = consume(text)
	cost.decompress = time.Since(start) - cost.read
	return cost, err
}

// discard reads in large pieces: io.Discard's 8 kB would slow a long response.
func discard(r io.Reader) (int64, error) {
	return io.CopyBuffer(struct{ io.Writer }{io.Discard}, r, make([]byte, 256<<10))
}

// census is what one scrape holds. It is taken line by line, as the largest
// scrapes have millions.
type census struct {
	series, bytes int
	count         map[string]int     // series by family
	sum           map[string]float64 // values by family
	marked        map[string]bool    // as in contents
}

func (s *scraper) census(ctx context.Context) (c census, err error) {
	_, err = s.scrape(ctx, func(text io.Reader) (_ int64, err error) {
		c, err = takeCensus(text)
		return int64(c.bytes), err
	})
	return c, err
}

func takeCensus(r io.Reader) (census, error) {
	c := census{count: map[string]int{}, sum: map[string]float64{}, marked: map[string]bool{}}
	name := regexp.MustCompile(`[{,]name="([^"]*)"`)
	var reasons [][]byte
	for _, reason := range markers() {
		reasons = append(reasons, []byte(`reason="`+reason+`"`))
	}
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
		hasMarker := slices.ContainsFunc(reasons, func(reason []byte) bool { return bytes.Contains(line, reason) })
		if hasMarker && value == 1 && bytes.Contains(line, []byte(`status="False"`)) {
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
