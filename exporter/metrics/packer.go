package metrics

import (
	"bytes"
	"hash/maphash"

	"github.com/klauspost/compress/flate"
)

// chunk is some whole lines as deflate blocks that end on a byte, so that chunks
// can follow one another. Its bytes are never written to, so a scrape can send
// them while the next one replaces them.
type chunk struct {
	deflated []byte
	sum      checksum
}

// renderer appends lines. It runs outside the store's lock, so it reads only what nothing changes.
type renderer func(text) text

// part is the place of a cached chunk in a scrape.
type part struct {
	*chunk
	// render is set if the chunk is stale.
	render renderer
	// preceding, if set, gives the last lines before the chunk, which it may then refer back to.
	preceding renderer
}

// plan is the parts of a scrape, in order.
type plan []part

// header adds a family's header.
func (p *plan) header(f family) {
	*p = append(*p, part{chunk: &chunk{}, render: func(t text) text { return t.header(f) }})
}

// packer puts one scrape together at a time. Its buffers serve the next one too.
type packer struct {
	scrape Scrape
	// pending holds lines that are rendered at every scrape, and not yet packed.
	pending text
	// Such lines seldom change, so their chunks are kept for one more scrape, by a hash of the text.
	recent, older map[uint64]chunk
	seed          maphash.Seed

	lines, dictionary text
	compressed        bytes.Buffer
	compressor        *flate.Writer
}

// compressionLevel is hardly slower on such repetitive text than the lowest, and a sixth smaller.
const compressionLevel = 6

func newPacker() *packer {
	compressor, _ := flate.NewWriter(nil, compressionLevel) // the level is valid
	return &packer{compressor: compressor, recent: map[uint64]chunk{}, seed: maphash.MakeSeed()}
}

func (p *packer) header(f family) {
	p.flush()
	p.pending = p.pending.header(f)
}

const (
	// linesPerChunk is the average, and maxPending bounds the text that is held uncompressed.
	linesPerChunk = 128
	maxPending    = 256 << 10
)

// line takes pending with one more line, about the thing of the given name. Names
// decide where chunks end, so a line that comes or goes disturbs only its own chunk.
func (p *packer) line(name string, pending text) {
	if p.pending = pending; len(pending) >= maxPending || maphash.String(p.seed, name)%linesPerChunk == 0 {
		p.flush()
	}
}

func (p *packer) flush() {
	if len(p.pending) == 0 {
		return
	}
	key := maphash.Bytes(p.seed, p.pending)
	c, known := p.older[key]
	if !known {
		c = p.compress(p.pending, nil)
	}
	p.recent[key], p.pending = c, p.pending[:0]
	p.add(c)
}

// follow adds a plan's chunks, and first renders those that are stale.
func (p *packer) follow(parts plan) {
	p.flush()
	for _, part := range parts {
		if part.render != nil {
			if p.lines, p.dictionary = part.render(p.lines[:0]), p.dictionary[:0]; part.preceding != nil && len(p.lines) > 0 {
				p.dictionary = part.preceding(p.dictionary)
			}
			*part.chunk = p.compress(p.lines, p.dictionary)
		}
		p.add(*part.chunk)
	}
}

func (p *packer) add(c chunk) {
	if c.deflated != nil {
		p.scrape.deflated = append(p.scrape.deflated, c.deflated)
		p.scrape.sum.add(c.sum)
	}
}

func (p *packer) compress(lines, dictionary text) chunk {
	if len(lines) == 0 {
		return chunk{}
	}
	p.compressed.Reset()
	p.compressor.ResetDict(&p.compressed, dictionary)
	_, _ = p.compressor.Write(lines) // a bytes.Buffer does not fail
	_ = p.compressor.Flush()
	return chunk{bytes.Clone(p.compressed.Bytes()), checksumOf(lines)}
}

func (p *packer) finish() Scrape {
	p.flush()
	scrape := p.scrape
	p.scrape = Scrape{deflated: make([][]byte, 0, len(scrape.deflated)+64)}
	p.older, p.recent = p.recent, make(map[uint64]chunk, len(p.recent))
	return scrape
}
