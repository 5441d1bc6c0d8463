package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// table is a Markdown table. Its first row is the header.
type table struct{ rows [][]string }

func newTable(header ...string) *table {
	return &table{rows: [][]string{header, slices.Repeat([]string{"---"}, len(header))}}
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (t *table) write(out io.Writer) {
	for _, row := range t.rows {
		fmt.Fprintf(out, "| %s |\n", strings.Join(row, " | "))
	}
	fmt.Fprintln(out)
}

// heading says what was measured, on what, and how.
func (b *bench) heading(title, setting string) {
	fmt.Fprintf(b.out, "## %s\n\n%s; %s.\n\n", title, setting, hardware())
}

func hardware() string {
	return fmt.Sprintf("%d cores, %s/%s", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH)
}

func verdict(holds bool) string {
	if holds {
		return "yes"
	}
	return "**no**"
}

func seconds(s float64) string {
	switch {
	case s < 0.001:
		return significant(s*1e6) + " µs"
	case s < 1:
		return significant(s*1e3) + " ms"
	default:
		return significant(s) + " s"
	}
}

func mebibytes(bytes float64) string {
	if bytes < 1<<20 {
		return significant(bytes/(1<<10)) + " KiB"
	}
	return significant(bytes/(1<<20)) + " MiB"
}

// significant keeps three digits, or all those before the point.
func significant(x float64) string {
	if x >= 100 {
		return count(x)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

func count(n float64) string {
	digits := strconv.FormatFloat(n, 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
