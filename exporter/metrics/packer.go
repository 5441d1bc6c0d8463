package metrics

import (
	"bufio"
	"bytes"
	"io"
	"net"

	"github.com/klauspost/compress/gzip"
)

// member is some whole lines as a gzip member. Its bytes are never written to,
// so a scrape can send them while the next one replaces them.
type member struct {
	gzipped []byte
	fresh   bool
}

// Scrape is one complete exposition. It is safe to send at any later time.
type Scrape struct{ members [][]byte }

// GzipSize returns the number of bytes that WriteGzip writes.
func (s Scrape) GzipSize() (size int) {
	for _, m := range s.members {
		size += len(m)
	}
	return size
}

// WriteGzip writes the exposition as one gzip stream.
func (s Scrape) WriteGzip(w io.Writer) error {
	buffered := bufio.NewWriterSize(w, 64<<10) // members are small, and each write is a system call
	for _, m := range s.members {
		if _, err := buffered.Write(m); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

// WriteText writes the exposition uncompressed.
func (s Scrape) WriteText(w io.Writer) error {
	members := append(net.Buffers(nil), s.members...) // reading consumes it
	plain, err := gzip.NewReader(&members)
	if err != nil {
		return err
	}
	_, err = plain.WriteTo(w)
	return err
}

// packer gathers the members of one scrape. Its buffers serve the next one too.
type packer struct {
	members    [][]byte
	pending    text // lines that are rendered at every scrape, and not yet packed
	scratch    text
	compressed bytes.Buffer
	compressor *gzip.Writer
}

// compressionLevel is hardly slower on such repetitive text than the lowest, and a sixth smaller.
const compressionLevel = 6

// maxPending bounds the text that is held uncompressed.
const maxPending = 256 << 10

func newPacker() *packer {
	compressor, _ := gzip.NewWriterLevel(nil, compressionLevel) // the level is valid
	return &packer{compressor: compressor}
}

func (p *packer) header(f family) { p.live(p.pending.header(f)) }

// live takes pending, with more lines appended.
func (p *packer) live(pending text) {
	if p.pending = pending; len(pending) >= maxPending {
		p.flush()
	}
}

// Write takes text from client_golang's encoder.
func (p *packer) Write(lines []byte) (int, error) {
	p.live(append(p.pending, lines...))
	return len(lines), nil
}

// cached adds a member, and renders it first if it is stale.
func (p *packer) cached(m *member, render func(text) text) {
	if !m.fresh {
		p.scratch = render(p.scratch[:0])
		*m = member{p.compress(p.scratch), true}
	}
	if m.gzipped != nil {
		p.flush()
		p.members = append(p.members, m.gzipped)
	}
}

func (p *packer) flush() {
	if len(p.pending) > 0 {
		p.members = append(p.members, p.compress(p.pending))
		p.pending = p.pending[:0]
	}
}

func (p *packer) compress(lines text) []byte {
	if len(lines) == 0 {
		return nil
	}
	p.compressed.Reset()
	p.compressor.Reset(&p.compressed)
	_, _ = p.compressor.Write(lines) // a bytes.Buffer does not fail
	_ = p.compressor.Close()
	return bytes.Clone(p.compressed.Bytes())
}

func (p *packer) finish() Scrape {
	p.flush()
	scrape := Scrape{p.members}
	p.members = make([][]byte, 0, len(scrape.members)+8)
	return scrape
}
